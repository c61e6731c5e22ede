"""Makes every counter a control: opens the pad for what was tapped, and sends its changes."""

from typing import NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from hairpin.api import Gauge
from hairpin.host.messages.commands import Change, ReadCounters
from hairpin.host.messages.updates import Counter, Counters, Frame
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.side.counter_pad import CounterPad
from hairpin.words import _

_LARGEST_ZOOM = 1.7


class _Tap(NamedTuple):
    """With no seat, it is on the game's own counters. With no `counts`, on all of the seat's."""

    seat: int | None
    counts: tuple[str, ...]
    at: QPoint

    def opens(self, counter: Counter) -> bool:
        if not self.counts:
            return counter.seat == self.seat
        return any(f"{counter.id}-".startswith(f"{name}-") for name in self.counts)


class CountersView:
    """The pad lies `over` the table, or over a second screen's dashboards."""

    def __init__(self, table: TableLayout, link: Link, over: QWidget) -> None:
        self.pad = CounterPad(over)
        self._table, self._link, self._over = table, link, over
        self._tap: _Tap | None = None
        self._counters: list[Counter] = []
        self._is_a_card = False
        link.on(Counters, lambda update: self._show(update.counters))
        link.on(Frame, self._refresh)
        self.pad.changed.connect(self._change)
        self.pad.closed.connect(self._closed)

    def open(self, seat: int | None, gauge: Gauge | None, at: QPoint) -> None:
        """`at` is on the screen."""
        self._tap = _Tap(seat, gauge.counts if gauge else (), self._over.mapFromGlobal(at))
        self._refresh(self._table.shown)

    def _refresh(self, frame: Frame | None) -> None:
        if self._tap and frame and not frame.event:
            if frame.allowed.referee:
                self._link.send(ReadCounters())
            else:
                self._show(())

    def _show(self, counters: tuple[Counter, ...]) -> None:
        if not ((tap := self._tap) and (frame := self._table.shown)):
            return
        gauges = (g for each in frame.dashboards for row in each.rows for g in row if g.card)
        card = next(
            (gauge.card for gauge in gauges if tap.counts and gauge.counts == tap.counts), None
        )
        self._counters = [each for each in counters if tap.opens(each)]
        if not self._counters and not card:
            self._counters = [each for each in counters if each.seat == tap.seat]
        if not self._counters and not card:
            self._tap = None
            self.pad.hide()
            return
        groups = {each.group for each in self._counters}
        title = _("The game") if tap.seat is None else self._table.name_of(tap.seat)
        title = card.title if card else groups.pop() if len(groups) == 1 else title
        self._is_a_card = card is not None or not tap.counts
        zoom = min(self._table.zoom, _LARGEST_ZOOM)
        zoom = max(zoom * 0.85, 1) if self._is_a_card else max(zoom, 1)
        self.pad.show_counters(title, card, self._counters, tap.at, zoom)

    def _change(self, name: str, value: int) -> None:
        """A pad of a few counters has then done its job. A whole card stays open."""
        is_new = any(each.id == name and each.value != value for each in self._counters)
        if not self._is_a_card:
            self.pad.hide()
        self._link.send(Change(name, value) if is_new else ReadCounters())
        if is_new:
            self._refresh(self._table.shown)  # A refusal brings no frame.

    def _closed(self) -> None:
        self._tap = None
        self._table.panel.take_focus()
