"""Works out the offers' odds in slices between the window's events, so that it never waits."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from hairpin.api import Odds, Offer, Preview
from hairpin.engine.odds import Moment

_SLICE_SECONDS = 0.005


class Forecaster(QObject):
    """`worked_out` carries an offer, its risks in words, and what they add to its preview."""

    worked_out = Signal(object, str, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unstarted: dict[Offer, Iterator[Odds[Any] | None]] = {}
        self._queue: dict[Offer, Iterator[Odds[Any] | None]] = {}
        self._ticker = QTimer(self, interval=0)
        self._ticker.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def begin(self, moment: Moment, offers: Sequence[Offer]) -> None:
        """Offers with a button are worked out in turn; the others, only if pointed at."""
        self.stop()
        for offer in offers:
            if offer.forecast and not offer.refusal:
                reckoning = moment.reckon((offer.option, *offer.plan), offer.forecast.until)
                (self._queue if offer.listed else self._unstarted)[offer] = reckoning
        self._ticker.start()

    def attend(self, offer: Offer | None) -> None:
        """Put an offer first."""
        if offer and (
            reckoning := self._queue.pop(offer, None) or self._unstarted.pop(offer, None)
        ):
            self._queue = {offer: reckoning, **self._queue}
            self._ticker.start()

    def stop(self) -> None:
        self._unstarted, self._queue = {}, {}
        self._ticker.stop()

    def _work(self) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while self._queue and perf_counter() < deadline:
            offer, reckoning = next(iter(self._queue.items()))
            if (odds := next(reckoning)) is not None:
                del self._queue[offer]
                forecast = offer.forecast
                assert forecast
                preview = forecast.preview(odds) if forecast.preview else Preview()
                self.worked_out.emit(offer, forecast.words(odds), preview)
        if not self._queue:
            self._ticker.stop()
