"""Lets pieces on a canvas be picked, dragged and turned, and new ones be put down."""

from collections.abc import Mapping
from math import dist

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from hairpin.api import Disc, Figure, Layer, Line, Piece, Point, Pose, Shape, bearing, place
from hairpin.ui.board.canvas import ARROWS, Canvas
from hairpin.ui.board.overlays import LIGHT
from hairpin.ui.board.picking import piece_at
from hairpin.ui.common.widgets import CONFIRM_KEYS, announce

_KNOB = 10
"""Its radius, in pixels."""
_STRIDE = 12
"""How many pixels an arrow key goes."""
_PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Dragging(QObject):
    """`moved` and `dropped` carry a piece's id and its new pose; the id is "" for a new piece.

    `picked` carries the id of the piece that is now selected, or "". `let_go` ends a stroke.
    """

    picked = Signal(str)
    moved = Signal(str, Pose)
    dropped = Signal(str, Pose)
    let_go = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.selected = ""
        self.putting = False
        self.is_pressed = False
        self._canvas = canvas
        self._turning: Mapping[str, bool] = {}
        self._held: tuple[Piece, Point, bool] | None = None
        self._under_way = False
        self._carried: tuple[str, Pose] | None = None
        """What the arrow keys are moving, as `moved` names it, and where it has got to."""
        canvas.installEventFilter(self)

    def allow(self, turning: Mapping[str, bool]) -> None:
        """Name the pieces that may be dragged, each with whether it may be turned as well."""
        self._turning = turning
        self._held = self._held if self._held and self._held[0].id in turning else None
        self.selected = self.selected if self.selected in turning else ""
        if self._carried and (self._carried[0] or not self.putting):
            self._carried = None
        self.mark()

    def mark(self) -> None:
        """Outline the pieces where the canvas now has them."""
        marks = [self._marking(piece) for piece in self._pieces()]
        if self._carried and self.putting:
            marks.append(self._sight(self._carried[1]))
        self._canvas.show_marks(marks)

    def knob_of(self, piece: Piece) -> Point:
        return place(piece.pose, (self._reach(piece), 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent | QKeyEvent) or not (self._turning or self.putting):
            return False
        if isinstance(event, QKeyEvent):
            return event.type() is QEvent.Type.KeyPress and self._take_key(event)
        at = self._canvas.camera.to_table((event.position().x(), event.position().y()))
        left = event.button() is Qt.MouseButton.LeftButton
        match event.type():
            case QEvent.Type.MouseButtonPress | QEvent.Type.MouseButtonDblClick if left:
                return self._press(at)
            case QEvent.Type.MouseMove if event.buttons() in (
                Qt.MouseButton.NoButton,
                Qt.MouseButton.LeftButton,
            ):
                self.is_pressed = bool(event.buttons())
                return self._move(at)
            case QEvent.Type.MouseButtonRelease if left and self.putting:
                self.let_go.emit()
            case QEvent.Type.MouseButtonRelease if left and self._held:
                piece, pose = self._held[0], self._pose_for(at)
                self._held = None
                if self._under_way:
                    self.dropped.emit(piece.id, pose)
                return True
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        """Page Up and Page Down pick a piece, the arrows carry it, and Enter puts it down."""
        key = Qt.Key(event.key())
        if key in _PAGES and not (self.putting or self._carried):
            self._pick_next(_PAGES[key])
        elif key in ARROWS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._carry(ARROWS[key])
        elif key in CONFIRM_KEYS and self._carried:
            self.dropped.emit(*self._carried)
            self.let_go.emit()
        else:
            return False
        return True

    def _pick_next(self, way: int) -> None:
        if pieces := self._pieces():
            names = [piece.id for piece in pieces]
            index = names.index(self.selected) + way if self.selected in names else 0
            piece = pieces[index % len(pieces)]
            self.selected = piece.id
            self.picked.emit(piece.id)
            self._canvas.bring_into_view(piece.pose[:2])
            announce(self._canvas, piece.name)
            self.mark()

    def _carry(self, way: Point) -> None:
        canvas = self._canvas
        if self._carried:
            name, pose = self._carried
        elif self.putting:
            name, pose = (
                "",
                Pose(*canvas.camera.to_table((canvas.width() / 2, canvas.height() / 2))),
            )
        elif piece := next((each for each in self._pieces() if each.id == self.selected), None):
            name, pose = piece.id, piece.pose
        else:
            self._pick_next(1)
            return
        stride = _STRIDE / canvas.camera.scale
        pose = pose._replace(x=pose.x + way[0] * stride, y=pose.y + way[1] * stride)
        self._carried, self.is_pressed = (name, pose), False
        self.moved.emit(name, pose)
        canvas.bring_into_view(pose[:2])
        self.mark()

    def _press(self, at: Point) -> bool:
        self._carried = None
        if self.putting:
            self.dropped.emit("", Pose(*at))
            return True
        pieces, reach = self._pieces(), 1.6 * _KNOB / self._canvas.camera.scale
        knobbed = (p for p in pieces if p.id == self.selected and self._turning[p.id])
        turned = next((piece for piece in knobbed if dist(self.knob_of(piece), at) < reach), None)
        piece = turned or piece_at(pieces, at)
        self.selected, self._under_way = piece.id if piece else "", False
        self.picked.emit(self.selected)
        self._held = (piece, at, turned is not None) if piece else None
        self.mark()
        return piece is not None

    def _move(self, at: Point) -> bool:
        if self.putting:
            self.moved.emit("", Pose(*at))
        elif self._held:
            piece, start, _turned = self._held
            self._under_way |= dist(start, at) * self._canvas.camera.scale > 4
            if self._under_way:
                self.moved.emit(piece.id, self._pose_for(at))
        return self.putting or self._held is not None

    def _pose_for(self, at: Point) -> Pose:
        assert self._held
        piece, start, turned = self._held
        pose = piece.pose
        if turned:
            return pose._replace(angle=bearing(pose[:2], at))
        return pose._replace(x=pose.x + at[0] - start[0], y=pose.y + at[1] - start[1])

    def _pieces(self) -> list[Piece]:
        return [p for p in self._canvas.scene.pieces if p.id in self._turning and p.outline]

    def _pixel(self, piece: Piece) -> float:
        return 1 / (self._canvas.camera.scale * piece.pose.scale)

    def _reach(self, piece: Piece) -> float:
        return max(x for x, _y in piece.outline) + 34 * self._pixel(piece)

    def _sight(self, pose: Pose) -> Piece:
        """Stands in for the pointer."""
        pixel = 1 / self._canvas.camera.scale
        dot = Disc((0, 0), 6 * pixel, LIGHT.name(), "#16181d", 3 * pixel)
        return Piece("sight", "", Layer.SKY, (dot,), pose)

    def _marking(self, piece: Piece) -> Piece:
        pixel, light, selected = self._pixel(piece), LIGHT.name(), piece.id == self.selected
        figures: list[Figure] = [
            Shape(piece.outline, None, light, (3.5 if selected else 1.5) * pixel)
        ]
        if selected and self._turning[piece.id]:
            knob = (self._reach(piece), 0)
            figures += [
                Line(((knob[0] - 34 * pixel, 0), knob), light, 2 * pixel),
                Disc(knob, _KNOB * pixel, light, "#16181d", 2 * pixel),
            ]
        return Piece(f"grip-{piece.id}", "", Layer.SKY, tuple(figures), piece.pose)
