"""The window as a client of a host that runs in its own event loop."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from hairpin.api import Words
from hairpin.host.host import Host
from hairpin.host.messages.commands import Command, Prefer, Proceed
from hairpin.host.messages.updates import Frame, Refused, Update, Welcome
from hairpin.host.sources.source import Source
from hairpin.ui.common.clock import QtClock
from hairpin.ui.common.preferences import Preferences

_SLOW_MOTION = 3.0
_UpdateT = TypeVar("_UpdateT", bound=Update)


class Link(QObject):
    """Widgets say what they listen for with `on`. Nothing is delivered until `open`.

    `outgrown` says that someone has joined or left, so that the table must be laid afresh. Nothing
    more is then delivered.
    """

    outgrown = Signal()

    def __init__(self, source: Source, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.slow_motion = False
        self._listeners: dict[type, list[Callable[[Any], object]]] = defaultdict(list)
        self._question = 0
        self._held: list[Update] | None = []
        self.host = Host(source, QtClock(self))
        self._client = self.host.join(self._receive, wishes=self._wishes())
        self.welcome = next(each for each in self._held or () if isinstance(each, Welcome))

    @property
    def stretch(self) -> float:
        """What every animation's time is multiplied by."""
        return _SLOW_MOTION if self.slow_motion else self.preferences.now.speed.stretch

    @property
    def glide(self) -> float:
        """The same for the camera, which jumps if motion is reduced."""
        return 0 if self.preferences.now.reduce_motion else self.stretch

    def on(self, kind: type[_UpdateT], listener: Callable[[_UpdateT], object]) -> None:
        self._listeners[kind].append(listener)

    def open(self) -> None:
        held, self._held = self._held or [], None
        for update in held:
            self._receive(update)
        self.preferences.changed.connect(self._preferences_changed)
        self.host.start()

    def send(self, command: Command) -> None:
        self.host.handle(self._client, replace(command, question=self._question))

    def attempt(self, command: Command) -> str:
        """Send it, and give the reason if it is refused. Nobody else is told of that."""
        reasons: list[Refused] = []
        listeners, self._listeners[Refused] = self._listeners[Refused], [reasons.append]
        self.send(command)
        self._listeners[Refused] = listeners
        return reasons[0].reason if reasons else ""

    def sending(self, command: Command) -> Callable[[], None]:
        return lambda: self.send(command)

    def slow_down(self, slow: bool) -> None:
        self.slow_motion = slow
        self.send(self._wishes())

    def close(self) -> None:
        self.preferences.changed.disconnect(self._preferences_changed)
        self.host.close()

    def _wishes(self) -> Prefer:
        settings = self.preferences.now
        return Prefer(Words.language, self.stretch, settings.odds, settings.click_to_throw)

    def _preferences_changed(self) -> None:
        self.send(self._wishes())
        self.send(Proceed(hurry=True))

    def _receive(self, update: Update) -> None:
        if (
            self._held is None
            and isinstance(update, Welcome)
            and _cast(update) != _cast(self.welcome)
        ):
            self._held = []
            QTimer.singleShot(0, self, self.outgrown.emit)
        if self._held is not None:
            self._held.append(update)
            return
        if isinstance(update, Frame):
            self._question = update.question
        for listener in self._listeners[type(update)]:
            listener(update)


def _cast(welcome: Welcome) -> list[tuple[str, str]]:
    return [(seat.name, seat.colour) for seat in welcome.seats]
