"""How far a class has come: a strip with a part for each lesson, as wide as that is long."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.engine.teaching.plans import Plan, in_minutes
from hairpin.host.messages.updates import LessonPlace
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel, write
from hairpin.words import _

_GAP = 3


class PlanProgress(QWidget):
    def __init__(self, plan: Plan, index: int) -> None:
        super().__init__()
        self._seconds, self._index, self._share = plan.seconds, index, 0.0
        self.setFixedHeight(18)

    def show_place(self, place: LessonPlace) -> None:
        self._share = (place.slide + 1) / place.slides
        now, *later = self._seconds[self._index :]
        sentence = _("Lesson {number} of {count} · {time} left").format(
            number=self._index + 1,
            count=len(self._seconds),
            time=in_minutes(now * (1 - place.slide / place.slides) + sum(later)),
        )
        self.setAccessibleName(sentence)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, font, room = theme.colours(), theme.font(13), QRectF(self.rect())
        left = 0.0
        scale = (room.width() - 260 - _GAP * len(self._seconds)) / sum(self._seconds)
        with painting(self) as painter:
            for index, seconds in enumerate(self._seconds):
                part = QRectF(left, 6, seconds * scale, 6)
                left = part.right() + _GAP
                panel(painter, part, 3, colours.outline)
                if index == self._index:
                    part.setWidth(part.width() * self._share)
                if index <= self._index:
                    panel(painter, part, 3, colours.accent)
            words, right = room.adjusted(left, 0, -4, 0), Qt.AlignmentFlag.AlignRight
            write(painter, words, self.accessibleName(), font, colours.muted, right)
