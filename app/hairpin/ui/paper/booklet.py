"""Pages of a vector PDF, filled from the top down. Lengths are millimetres."""

from typing import Self

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter, QPen

from hairpin.api import Keyword, Scene
from hairpin.engine.errors import brief
from hairpin.ui.board.export import need_qt
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import placed
from hairpin.words import _

MARGIN = 12.0
_DOTS = 10
"""To a millimetre."""
_TYPE = 40
"""Text is set at this size, and scaled."""
_INK, _GREY = QColor("#16181d"), QColor("#555b66")
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class Paper(Keyword):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def usual(cls) -> "Paper":
        american = (
            QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
        )
        return cls.LETTER if american else cls.A4

    @property
    def size(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class Booklet:
    """Use it in a `with`, after which `data` is the file."""

    def __init__(self, title: str, paper: Paper, *, ruler: bool = False) -> None:
        need_qt()
        self._has_ruler = ruler
        self.data = b""
        self.room = QRectF(0, 0, *paper.size).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - 4)
        self.top = self.room.top()
        self.page = 1
        self._title, self._buffer = title, QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._pdf = QPdfWriter(self._buffer)
        self._pdf.setCreator("Hairpin")
        self._pdf.setTitle(title)
        self._pdf.setResolution(round(25.4 * _DOTS))
        ids = QPageSize.PageSizeId
        self._pdf.setPageSize(QPageSize(ids.A4 if paper is Paper.A4 else ids.Letter))
        self._pdf.setPageMargins(QMarginsF())

    def __enter__(self) -> Self:
        self.painter = QPainter(self._pdf)
        self.painter.scale(_DOTS, _DOTS)
        return self

    def __exit__(self, *error: object) -> None:
        self._foot()
        self.painter.end()
        self.data = bytes(self._buffer.data().data())

    def new_page(self) -> None:
        self._foot()
        self._pdf.newPage()
        self.page, self.top = self.page + 1, self.room.top()

    def need(self, height: float) -> None:
        """Turn the page, unless this much is left of it."""
        if self.top + height > self.room.bottom() + 0.01 and self.top > self.room.top():
            self.new_page()

    def heading(self, text: str, size: float) -> None:
        self.need(size * 1.5 + 48)
        self.top += self.write(text, self._rest(), size, bold=True) + 2

    def paragraph(self, text: str, size: float = 3.6) -> None:
        self.need(self.height_of(text, self.room.width(), size))
        self.top += self.write(text, self._rest(), size) + size

    def illustrated(
        self, title: str, text: str, note: str, scene: Scene | None, share: float = 0.38
    ) -> None:
        """Words on the left, and a picture that takes a share of the width on the right."""
        picture = self.room.width() * share if scene else 0
        width = self.room.width() - picture - 4
        parts = [(title, 4.2, True, _INK), (text, 3.6, False, _INK), (note, 3.2, False, _GREY)]
        words = sum(self.height_of(each, width, size, bold) + 1 for each, size, bold, _ink in parts)
        tall = picture * scene.bounds.height / scene.bounds.width if scene else 0
        self.need(max(words, tall))
        place = QRectF(self.room.left(), self.top, width, words)
        for each, size, bold, ink in parts:
            place.translate(0, self.write(each, place, size, bold=bold, ink=ink) + 1)
        if scene:
            paint_scene(
                self.painter, scene, QRectF(self.room.right() - picture, self.top, picture, tall)
            )
        self.top += max(words, tall) + 4

    def height_of(self, text: str, width: float, size: float, bold: bool = False) -> float:
        box = QRectF(0, 0, width * _TYPE / size, 1e6)
        taken = QFontMetricsF(theme.font(_TYPE, bold=bold), self._pdf).boundingRect(
            box, _WRAPPED, text
        )
        return taken.height() * size / _TYPE if text else 0

    def write(
        self, text: str, place: QRectF, size: float, *, bold: bool = False, ink: QColor = _INK
    ) -> float:
        """Plain text, wrapped to the width of `place`. Returns its height."""
        with placed(self.painter, place.topLeft(), size / _TYPE):
            self.painter.setFont(theme.font(_TYPE, bold=bold))
            self.painter.setPen(ink)
            self.painter.drawText(QRectF(0, 0, place.width() * _TYPE / size, 1e5), _WRAPPED, text)
        return self.height_of(text, place.width(), size, bold)

    def _rest(self) -> QRectF:
        return QRectF(self.room.left(), self.top, self.room.width(), self.room.bottom() - self.top)

    def _foot(self) -> None:
        line = QRectF(
            self.room.left(), self.room.bottom() + 3, self.room.width() - 110 * self._has_ruler, 5
        )
        self.write(f"{self.page} · {brief(self._title, 70)} · Hairpin", line, 2.6, ink=_GREY)
        if self._has_ruler:
            self._ruler(QPointF(self.room.right() - 100, self.room.bottom() + 2))

    def _ruler(self, start: QPointF) -> None:
        self.painter.setPen(QPen(_INK, 0.15))
        self.painter.drawLine(start, start + QPointF(100, 0))
        for mark in range(101):
            length = 2.6 if mark % 10 == 0 else 1.8 if mark % 5 == 0 else 1
            self.painter.drawLine(start + QPointF(mark, 0), start + QPointF(mark, length))
        caption = _("This ruler is 100 mm long. If it is not, print at 100%, not “fit to page”.")
        self.write(caption, QRectF(start.x(), start.y() + 2.8, 100, 4), 2.2, ink=_GREY)
