"""Has the board described, for a screen reader. With none, the host is never asked."""

from PySide6.QtCore import QTimer

from hairpin.host.messages.commands import LookAround
from hairpin.host.messages.updates import Frame, Offered, Risks, Surroundings
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.common.widgets import is_read_aloud
from hairpin.ui.table.link import Link
from hairpin.words import _

_MOST_OPTIONS = 24
_PAUSE_MILLISECONDS = 100
"""The click's answer is painted first, and a run of bots' moves is described once."""


class Narration(QTimer):
    def __init__(self, canvas: Canvas, link: Link) -> None:
        super().__init__(canvas, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._canvas, self._link = canvas, link
        self._is_moving = False
        self.timeout.connect(self._ask)
        canvas.attended.connect(self._ask_soon)
        link.on(Frame, self._take_frame)
        link.on(Risks, self._ask_soon)
        link.on(Surroundings, self._describe)

    def _take_frame(self, frame: Frame) -> None:
        self._is_moving = frame.event is not None
        self._ask_soon()

    def _ask_soon(self, _cause: Risks | None = None) -> None:
        if is_read_aloud():
            self.start()

    def _options(self) -> list[Offered]:
        offers = [each for each in self._canvas.offers if not (each.refusal or each.quiet)]
        return [each for each in offers if each.listed or each.places]

    def _ask(self) -> None:
        if self._canvas.isVisible() and not self._is_moving:
            self._link.send(LookAround(tuple(o.id for o in self._options()[:_MOST_OPTIONS])))

    def _describe(self, around: Surroundings) -> None:
        canvas, options = self._canvas, self._options()
        lines = [canvas.spoken(o, around.notes.get(o.id, ())) for o in options[:_MOST_OPTIONS]]
        if (more := len(options) - _MOST_OPTIONS) > 0:
            lines.append(_("And more: {count}").format(count=more))
        if lines:
            lines[0] = _("Options: {first}").format(first=lines[0])
        if around.vehicles:
            canvas.setAccessibleDescription(".\n".join([*around.vehicles, *lines]))
