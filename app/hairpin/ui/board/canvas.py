"""The board as a person uses it: zooming, panning, and turning a click into an offer."""

from collections.abc import Iterable, Sequence
from math import dist

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from hairpin.api import (
    Figure,
    Layer,
    Piece,
    Point,
    Preview,
    Scene,
    bearing,
    turn_between,
)
from hairpin.host.messages.updates import Offered, Slider
from hairpin.ui.board import picking
from hairpin.ui.board.surface import Surface
from hairpin.ui.common.widgets import CONFIRM_KEYS, announce, is_read_aloud

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Canvas(Surface):
    """`pointed` and `clicked` carry the offer under the pointer, or None; `dialled`, an angle.

    `attended` says that the keyboard has come to the board, or that it has new offers.
    """

    attended = Signal()
    pointed = Signal(Offered)
    clicked = Signal(Offered)
    dialled = Signal(int)

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._dialling = False
        self._previews: dict[Offered, Preview] = {}
        self._forecasts: dict[Offered, tuple[str, Preview]] = {}
        self._under_pointer: Offered | None = None
        self._announced: Offered | None = None
        self._press: tuple[QPointF, Offered | None] | None = None
        self._dragged_from: QPointF | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_offers(self, offers: Sequence[Offered], marks: Sequence[Piece] = ()) -> None:
        self._marks, self._slider, self._dialling = marks, None, False
        self.offers, self._under_pointer, self._previews, self.hint = offers, None, {}, ""
        self._forecasts, self._lights, self.pinned = {}, {}, ()
        if offers:
            self._frame_the_offers()
            self.attended.emit()
        self.unsetCursor()
        self.single_out(None)
        self._changed()

    def _frame_the_offers(self, marked: Offered | None = None) -> None:
        """A faint or a refused one is not worth making all the rest smaller for."""
        wanted = (o for o in self.offers if o is marked or not (o.faint or o.refusal))
        self.framing.keep_in_view(self.scene, [o.anchor for o in wanted if o.anchor])

    def show_forecast(self, offer: Offered, risks: str, preview: Preview) -> None:
        described = self.hint == self._describe(offer)
        self._forecasts[offer] = risks, preview
        if described:
            self.hint = self._describe(offer)
        if offer is self._singled_out:
            self.single_out(offer)

    def show_preview(self, offer: Offered, preview: Preview) -> None:
        self._previews[offer] = preview
        if offer is self._singled_out:
            self.single_out(offer)

    def show_dial(self, slider: Slider, preview: Preview) -> None:
        self._slider, self.preview = slider, preview
        self._changed()

    def single_out(self, offer: Offered | None) -> None:
        """Show what one offer would do."""
        if self._dial:
            return
        offer = offer if offer in self.offers else None
        before, self._singled_out = (self._singled_out, self.preview), offer
        self.preview = self._previews.get(offer, Preview()) if offer else Preview()
        if offer and offer in self._forecasts:
            own, more = self.preview, self._forecasts[offer][1]
            self.preview = Preview(own.pieces + more.pieces, own.notes + more.notes)
        if before != (offer, self.preview):
            self._changed()
            if is_read_aloud() and not self.hasFocus():
                self._announce_notes(offer)

    def spoken(self, offer: Offered, notes: Iterable[str]) -> str:
        """All that is known of an offer, with the notes that its preview pins to the board."""
        return " · ".join([self._describe(offer), *self._news(offer, notes)])

    def _news(self, offer: Offered, notes: Iterable[str]) -> list[str]:
        return [note for note in dict.fromkeys(notes) if note not in self._describe(offer)]

    def _notes_of(self, offer: Offered) -> list[str]:
        return [note.text for note in self._previews.get(offer, Preview()).notes]

    def _announce_notes(self, offer: Offered | None) -> None:
        """A button is read out by itself, but what it would meet may be only on the board."""
        if offer is None or offer is not self._announced:
            news = self._news(offer, self._notes_of(offer)) if offer else []
            self._announced = offer if news else None
            if news:
                announce(self, " · ".join(news))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.attended.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def pinch(self, factor: float, at: QPointF) -> None:
        self._press = None
        self.zoom(factor, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go from one lit place to the next or, with Shift or with none, pan."""
        way, marked = ARROWS.get(Qt.Key(event.key())), self._singled_out
        places = [offer for offer in self.offers if offer.places]
        if way and places and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._mark(picking.next_place(places, marked if marked in places else None, way))
        elif way:
            self.camera.pan(-60 * way[0], -60 * way[1])
            self.update()
        elif event.key() in CONFIRM_KEYS and marked in places and not event.isAutoRepeat():
            self.clicked.emit(marked)
        else:
            event.ignore()

    def _mark(self, offer: Offered) -> None:
        self.single_out(offer)
        self._frame_the_offers(offer)
        self.bring_into_view(picking.anchor(offer))
        self.hint = self._describe(offer)
        self.pointed.emit(offer)
        announce(self, self.spoken(offer, self._notes_of(offer)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dialling = self._grabs_dial(event.position())
        if self._dialling:
            self._drag_dial(event.position())
        else:
            self._press = event.position(), self.offer_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._dialling:
            self._drag_dial(at)
            return
        if self._press is None:
            self._point_at(at)
            return
        start = self._dragged_from or self._press[0]
        if self._dragged_from or (at - start).manhattanLength() >= QApplication.startDragDistance():
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.camera.pan(at.x() - start.x(), at.y() - start.y())
            self._dragged_from = at
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, dragged = self._press, self._dragged_from is not None
        self._press = self._dragged_from = None
        self._dialling = False
        self.unsetCursor()
        if press and not dragged and event.button() is Qt.MouseButton.LeftButton:
            # An offer counts only if it was there when the button went down, and still is.
            self.clicked.emit(press[1] if press[1] in self.offers else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, at: QPointF | None) -> None:
        offer, hint = (
            (None, "")
            if at is None
            else (self.offer_at(at), picking.name_at(self.scene, self._on_table(at)))
        )
        if offer and not offer.quiet:
            hint = self._describe(offer)
        self.show_hint(hint)
        if offer is not self._under_pointer:
            self._under_pointer = offer
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if offer else Qt.CursorShape.ArrowCursor
            )
            self.pointed.emit(offer)

    def offer_at(self, at: QPointF) -> Offered | None:
        return picking.offer_at(self.offers, self._on_table(at))

    def figures_at(self, at: QPointF) -> Sequence[Figure]:
        loose = (piece for piece in self.scene.pieces if piece.layer >= Layer.TOKENS)
        offer = self.offer_at(at)
        piece = picking.piece_at(loose, picking.anchor(offer) if offer else self._on_table(at))
        return piece.figures if piece else ()

    def _on_table(self, at: QPointF) -> Point:
        return self.camera.to_table((at.x(), at.y()))

    def _grabs_dial(self, at: QPointF) -> bool:
        dial = self._dial
        return (
            dial is not None
            and dist(self._on_table(at), dial.at) < dial.radius + 24 / self.camera.scale
        )

    def _drag_dial(self, at: QPointF) -> None:
        assert self._dial
        self.dialled.emit(
            round(turn_between(self._dial.zero, bearing(self._dial.at, self._on_table(at))))
        )

    def _describe(self, offer: Offered) -> str:
        if offer.refusal and not offer.quiet:
            return offer.refusal.reason
        risks = self._forecasts[offer][0] if offer in self._forecasts else ""
        return " · ".join(filter(None, (offer.label, offer.detail, risks)))
