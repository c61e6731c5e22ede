"""A step's picture, on which a click puts a mark."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hairpin.api import Button, Layer, Piece, Point, Row, Scene, Selection
from hairpin.engine.teaching.editing import picture
from hairpin.engine.teaching.editing.draft import LessonDraft
from hairpin.engine.teaching.lesson_file import Mark, Spot
from hairpin.engine.teaching.marks import Marker
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.picking import piece_at
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.common.forms import Form
from hairpin.ui.common.widgets import Headline
from hairpin.words import _


class ClickedPicture(BoardPicture):
    """`clicked` carries a point of the board."""

    clicked = Signal(float, float)

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def camera(self) -> Camera:
        camera, scene = Camera(), self.scene
        camera.frame(scene.focus or scene.bounds, scene.bounds, self.width(), self.height())
        return camera

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.clicked.emit(*self.camera.to_table((event.position().x(), event.position().y())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It makes one mark, not two."""


class MarkingBoard(QWidget):
    """`marked` carries the function that makes the change."""

    marked = Signal(object)

    def __init__(self, draft: LessonDraft) -> None:
        super().__init__()
        self._draft = draft
        self._tool: picture.Tool = "label"
        self._tail: Spot | None = None
        self.tools, self.hint = Form(), Headline(size=13, role="muted", bold=False)
        self.picture = ClickedPicture(draft.still.scene)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.tools)
        column.addWidget(self.hint)
        column.addWidget(self.picture, 1)
        self.tools.changed.connect(self._run)
        self.picture.clicked.connect(lambda x, y: self._click((x, y)))

    def refresh(self) -> None:
        """An arrow that has only been begun is given up."""
        self._tail = None
        self.redraw()

    def _run(self, _name: str, act: Callable[[], object]) -> None:
        act()

    def redraw(self) -> None:
        draft, names = self._draft, picture.tool_names()
        if not picture.movers(draft):
            del names["stop"]
        self._tool = self._tool if self._tool in names else "label"
        tabs = [
            Button(tool, name, partial(self._pick, tool), tool == self._tool)
            for tool, name in names.items()
        ]
        loose = (piece for piece in picture.markable(draft) if piece.layer > Layer.GROUND)
        pieces = [*picture.landmarks(draft), *loose]
        menu = Selection("pieces", _("Piece…"), None, picture.names_of(pieces), self._use)
        self.tools.show_fields([Row("tools", "", (*tabs, menu))])
        hints = {
            "label": _("Click what you want to label."),
            "ring": _("Click what you want to ring."),
            "arrow": _("Click where the arrow ends.")
            if self._tail
            else _("Click where the arrow starts."),
            "stop": _("Click where the coming move is to stop."),
        }
        self.hint.setText(hints[self._tool])
        if (scene := self._with_the_tail(draft.still.scene, pieces)) is not self.picture.scene:
            self.picture.show_scene(scene)

    def _with_the_tail(self, scene: Scene, pieces: Sequence[Piece]) -> Scene:
        if self._tail is None:
            return scene
        marker, known = (
            Marker(scene.focus or scene.bounds, ()),
            {p.id: p for p in (*pieces, *scene.pieces)},
        )
        ring = tuple(marker.draw(Mark(kind="ring", at=self._tail), "", known))
        return replace(scene, pieces=(*scene.pieces, Piece("tail", "", Layer.SKY, ring)))

    def _pick(self, tool: picture.Tool) -> None:
        self._tool = tool
        self.refresh()

    def _click(self, point: Point) -> None:
        piece = piece_at(picture.markable(self._draft), point)
        self._use(picture.spot_at(self._draft, self._tool, point, piece))

    def _use(self, spot: Spot) -> None:
        if self._tool != "arrow":
            self.marked.emit(partial(picture.use, self._draft, self._tool, spot))
        elif self._tail in (None, spot):
            self._tail = None if self._tail else spot
            self.redraw()
        elif self._tail:
            self.marked.emit(partial(picture.use, self._draft, "arrow", self._tail, spot))
