"""One phone, or other browser, that has been let in."""

from collections.abc import Callable

from hairpin.engine.files.invitations import Guest
from hairpin.host.client import Client
from hairpin.host.host import Host
from hairpin.host.messages.commands import Command, Prefer, Vote
from hairpin.host.messages.updates import Notice, Refused, Update
from hairpin.web.parts import Parts
from hairpin.web.requests import ReadRule
from hairpin.web.server import Line
from hairpin.web.showing import Commons, Showing
from hairpin.words import speaking


class Device:
    """It has a line for each page that it has open, and is a host's client while it has any.

    `changed` is called when it has something new to be shown.
    """

    def __init__(self, guest: Guest, changed: Callable[["Device"], object], now: float) -> None:
        self.token, self.name, self.seats = guest.token, guest.name, guest.seats
        self.language, self.last_seen = "en", now
        self.lines: set[Line] = set()
        self._changed = changed
        self._joined: tuple[Host, Client, Showing] | None = None
        self._own: dict[str, Parts] = {}
        self._notices = 0

    @property
    def guest(self) -> Guest:
        return Guest(token=self.token, name=self.name, seats=self.seats)

    @property
    def parts(self) -> dict[str, Parts]:
        return self._own | self._joined[2].parts if self._joined else self._own

    def join(self, host: Host, commons: Commons) -> None:
        """Afresh, with its present seats and language."""
        self.leave()
        showing = Showing(commons)

        def receive(update: Update) -> None:
            match update:
                case Refused(text) | Notice(text):
                    self.tell(text)
                case _:
                    showing.take(update)
                    self._changed(self)

        wishes, seats = (
            Prefer(self.language, odds=True),
            () if host.source.is_recorded else self.seats,
        )
        self._joined = host, host.join(receive, seats, wishes, remote=True), showing

    def leave(self) -> None:
        if self._joined:
            host, client, _showing = self._joined
            host.leave(client)
        self._joined = None
        self.tell("")

    def tell(self, text: str) -> None:
        """With no text, it is told only who it is."""
        self._notices += 1
        you = {"you": self.guest, "notice": {"number": self._notices, "text": text}}
        self._own = {"you": Parts(you)}
        self._changed(self)

    def ask(self, request: Command) -> None:
        if self._joined is None:
            return
        host, client, showing = self._joined
        if isinstance(request, ReadRule):
            with speaking(self.language):
                showing.turn_to(request.rule)
            self._changed(self)
        elif isinstance(request, Vote):
            host.handle(client, Vote(request.guess, self.token))
        else:
            host.handle(client, request)
