"""The counters on a dashboard. A slot that an offer names is lit, and can be clicked."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from hairpin.api import Figure, Gauge, Slot
from hairpin.host.messages.updates import Offered
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, painting, panel, placed, text_width, write
from hairpin.ui.common.widgets import set_tip

_SLOTS_HEIGHT = 28
_CAPTION_HEIGHT = 16
_GAP = 10
_CLEAR_PITCH = 20
_LONG_CAPTION = 110


class Gauges(QWidget):
    """`pointed` and `clicked` carry the offer under the pointer, or None.

    A click on no offer is `tapped` instead, with its gauge and its place on the screen.
    """

    pointed = Signal(Offered)
    clicked = Signal(Offered)
    tapped = Signal(Gauge, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Sequence[Gauge]] = ()
        self._zoom = 1.0
        self._offers: dict[str, Offered] = {}
        self._under_pointer: Offered | None = None
        self._counters: Sequence[str] = ()
        self._pictures: dict[int, tuple[object, QPixmap]] = {}
        """Each row as it was last drawn, with all that its look depends on."""
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: Sequence[Sequence[Gauge]]) -> None:
        before, self._rows = self._rows, rows
        if list(map(_height, before)) != list(map(_height, rows)):
            self.enlarge(self._zoom)
            return
        top = 0
        for old, new in zip(before, rows, strict=True):
            if old != new:
                self.update(
                    0, int(top * self._zoom) - 2, self.width(), int(_height(new) * self._zoom) + 5
                )
            top += _height(new)

    @property
    def natural_height(self) -> int:
        return sum(map(_height, self._rows))

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(self.natural_height * zoom))
        self.update()

    def show_offers(self, offers: Sequence[Offered]) -> None:
        own = {slot.id for row in self._rows for gauge in row for slot in gauge.slots}
        named = {slot: offer for offer in reversed(offers) for slot in offer.slots if slot in own}
        if named or self._offers:
            self._offers, self._under_pointer = named, None
            self.update()

    def light_counters(self, counters: Sequence[str]) -> None:
        if counters != self._counters:
            self._counters = counters
            self.update()

    def lit_gauges(self) -> list[tuple[Gauge, QRectF]]:
        """For each counter, the gauge that names it most exactly."""
        lit = []
        for counter in self._counters:
            naming = [
                (len(name), gauge, room)
                for gauge, room, _pitch in self.rooms()
                for name in gauge.counts
                if f"{counter}-".startswith(f"{name}-")
            ]
            lit += [max(naming, key=lambda each: each[0])[1:]] if naming else []
        return lit

    def slots(self) -> Iterator[tuple[Slot, QRectF]]:
        for gauge, rect, pitch in self.rooms():
            yield from _places(gauge, rect, pitch)

    def rooms(self) -> Iterator[tuple[Gauge, QRectF, float]]:
        """Each gauge, with its room before the zoom and the size of its slots."""
        top = 0
        for row, measures in zip(self._rows, self._measure(), strict=True):
            for gauge, rect, pitch in self._arrange(row, *measures):
                yield gauge, rect.translated(0, top), pitch
            top += _height(row)

    @property
    def natural_width(self) -> float:
        """The room in which every caption is whole and every slot is easy to read."""
        rows = (_widths(slots, captions, _CLEAR_PITCH) for slots, captions in self._measure())
        return 4 + max((sum(row) + _GAP * (len(row) - 1) for row in rows), default=0)

    def _measure(self) -> list[tuple[Sequence[float], Sequence[float]]]:
        """Each row's slots and captions, by width. Rows of one shape line up as a table."""
        font = theme.font(12)
        shapes = [tuple(sum(slot.width for slot in g.slots) for g in row) for row in self._rows]
        columns: dict[tuple[float, ...], list[float]] = {}
        for row, shape in zip(self._rows, shapes, strict=True):
            own = [text_width(gauge.caption, font) for gauge in row]
            columns[shape] = list(map(max, own, columns.get(shape, own)))
        return [(shape, columns[shape]) for shape in shapes]

    def _arrange(
        self, row: Sequence[Gauge], slots: Sequence[float], captions: Sequence[float]
    ) -> Iterator[tuple[Gauge, QRectF, float]]:
        """Each gauge with its place in the row, and the largest size of slot that lets it fit."""
        for half_pixels in range(52, 15, -1):
            pitch = half_pixels / 2
            # Below a clear size, gaps and long captions give way along with the slots.
            squeeze = min(pitch / _CLEAR_PITCH, 1) ** 2
            longest = _LONG_CAPTION * squeeze if squeeze < 1 else self.width()
            widths = _widths(slots, [min(text, longest) for text in captions], pitch)
            spare = self.width() / self._zoom - 4 - sum(widths)
            if spare >= _GAP * squeeze * (len(row) - 1):
                break
        left = 2.0
        for gauge, width in zip(row, widths, strict=True):
            yield gauge, QRectF(left, 0, width, _height(row)), pitch
            left += width + spare / max(len(row) - 1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        density, stale, top = self.devicePixelRatioF(), event.rect(), 0
        with painting(self) as painter:
            for index, (row, measures) in enumerate(zip(self._rows, self._measure(), strict=True)):
                y, top = round(top * self._zoom), top + _height(row)
                if y > stale.bottom() or top * self._zoom < stale.top():
                    continue
                lit = [self._light(slot) for gauge in row for slot in gauge.slots]
                look = (row, lit, measures, self.width(), self._zoom, density, theme.colours())
                if index not in self._pictures or self._pictures[index][0] != look:
                    self._pictures[index] = look, self._picture(row, *measures)
                painter.drawPixmap(0, y, self._pictures[index][1])
            painter.scale(self._zoom, self._zoom)
            for _gauge, room in self.lit_gauges():
                ring = room.adjusted(-3, 1, 3, -1) & QRectF(
                    1, 0, self.width() / self._zoom - 2, top
                )
                panel(painter, ring, 6, QColor(255, 215, 94, 60), theme.colours().focus, 2)

    def _light(self, slot: Slot) -> float:
        """The width of the ring round it, if it can be clicked."""
        offer = self._offers.get(slot.id)
        if offer is None or offer.refusal or offer.quiet:
            return 0
        return 3 if offer is self._under_pointer else 1.8

    def _picture(
        self, row: Sequence[Gauge], slots: Sequence[float], captions: Sequence[float]
    ) -> QPixmap:
        colours, density = theme.colours(), self.devicePixelRatioF()
        picture = QPixmap(QSize(self.width(), round((_height(row) + 2) * self._zoom)) * density)
        picture.setDevicePixelRatio(density)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture, self._zoom) as painter:
            for gauge, room, pitch in self._arrange(row, slots, captions):
                if gauge.caption:
                    caption = room.adjusted(0, _SLOTS_HEIGHT - 2, 0, 0)
                    write(painter, caption, gauge.caption, theme.font(12), colours.muted)
                for slot, rect in _places(gauge, room, pitch):
                    ring = self._light(slot)
                    with placed(painter, rect.center(), rect.height() / (24 if ring else 21)):
                        _paint_slot(painter, slot)
                    if ring:
                        panel(painter, rect.adjusted(0, -0.5, 0, 0.5), 5, None, colours.focus, ring)
        return picture

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._slot_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        offer, gauge = self.offer_at(event.position()), self._gauge_at(event.position())
        if offer is None and gauge:
            self.tapped.emit(gauge, event.globalPosition().toPoint())
        else:
            self.clicked.emit(offer)

    def offer_at(self, at: QPointF) -> Offered | None:
        slot, gauge = self._slot_at(at), self._gauge_at(at)
        offer = self._offers.get(slot.id) if slot else None
        if offer is None and gauge and len(lit := self._lit_in(gauge)) == 1:
            return lit[0]
        return offer

    def figures_at(self, at: QPointF) -> Sequence[Figure]:
        offer = self.offer_at(at)
        return next((s.figures for s, _rect in self.slots() if offer and s.id in offer.slots), ())

    def _gauge_at(self, at: QPointF) -> Gauge | None:
        """A finger is not exact, so it takes the nearest gauge in its row."""
        x, y = at.x() / self._zoom, at.y() / self._zoom
        in_row = [(g, room) for g, room, _pitch in self.rooms() if room.top() <= y <= room.bottom()]
        return min(in_row, key=lambda each: _distance(each[1], x))[0] if in_row else None

    def _lit_in(self, gauge: Gauge) -> list[Offered]:
        """A gauge with a single slot that can be picked is all one target."""
        named = [slot for slot in gauge.slots if slot.id]
        return [self._offers[slot.id] for slot in named if len(named) == 1 and self._light(slot)]

    def _slot_at(self, at: QPointF) -> Slot | None:
        return next((slot for slot, rect in self.slots() if rect.contains(at / self._zoom)), None)

    def _point_at(self, slot: Slot | None) -> None:
        set_tip(self, slot.name if slot else "")
        offer = self._offers.get(slot.id) if slot else None
        if offer is not self._under_pointer:
            self._under_pointer = offer
            self.pointed.emit(offer)
            self.update()


def _places(gauge: Gauge, room: QRectF, pitch: float) -> Iterator[tuple[Slot, QRectF]]:
    left, top = room.left(), room.top() + (_SLOTS_HEIGHT - pitch) / 2
    for slot in gauge.slots:
        yield slot, QRectF(left, top, slot.width * pitch, pitch)
        left += slot.width * pitch


def _distance(room: QRectF, x: float) -> float:
    return max(room.left() - x, x - room.right(), 0)


def _widths(slots: Sequence[float], captions: Sequence[float], pitch: float) -> list[float]:
    return [max(count * pitch, text) for count, text in zip(slots, captions, strict=True)]


def _height(row: Sequence[Gauge]) -> int:
    return _SLOTS_HEIGHT + _CAPTION_HEIGHT * any(gauge.caption for gauge in row)


def _paint_slot(painter: QPainter, slot: Slot) -> None:
    if slot.filled:
        painter.setOpacity(0.4 if slot.spent else 1)
        paint_figures(painter, slot.figures)
        return
    colours, rect = theme.colours(), QRectF(-8.5, -8.5, 17, 17)
    panel(painter, rect, 8.5 if slot.round else 3.5, None, colours.outline, 1.2)
    write(painter, rect, slot.letter, theme.font(11, bold=True), colours.muted, CENTRE)
