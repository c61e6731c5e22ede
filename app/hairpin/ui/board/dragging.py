"""Lets pieces on a canvas be picked, dragged and turned, and new ones be put down."""

from collections.abc import Mapping
from math import dist

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent

from hairpin.api import Disc, Figure, Layer, Line, Piece, Point, Pose, Shape, bearing, place
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.overlays import LIGHT
from hairpin.ui.board.picking import piece_at

_KNOB = 10
"""Its radius, in pixels."""


class Dragging(QObject):
    """`moved` and `dropped` carry a piece's id and its new pose; the id is "" for a new piece.

    `picked` carries the id of the piece that is now selected, or "". `let_go` ends a stroke.
    """

    picked = Signal(str)
    moved = Signal(str, object)
    dropped = Signal(str, object)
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
        canvas.installEventFilter(self)

    def allow(self, turning: Mapping[str, bool]) -> None:
        """Name the pieces that may be dragged, each with whether it may be turned as well."""
        self._turning = turning
        self._held = self._held if self._held and self._held[0].id in turning else None
        self.selected = self.selected if self.selected in turning else ""
        self.mark()

    def mark(self) -> None:
        """Outline the pieces where the canvas now has them."""
        self._canvas.show_marks([self._marking(piece) for piece in self._pieces()])

    def knob_of(self, piece: Piece) -> Point:
        return place(piece.pose, (self._reach(piece), 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not (self._turning or self.putting):
            return False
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

    def _press(self, at: Point) -> bool:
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
