"""Clients whose every message goes through JSON, and a clock that a test winds."""

from collections import deque

from hairpin.host.host import Host
from hairpin.host.messages import updates, wire
from hairpin.host.messages.commands import Choose, Enter, Prefer
from hairpin.host.sources.source import Source


class HandClock:
    def __init__(self):
        self._due, self.time = deque(), 0

    def now(self):
        return self.time

    def call_later(self, seconds, act):
        self._due.append(act)

    def run(self):
        while self._due:
            self._due.popleft()()


class Screen:
    """It keeps all that it is sent. `next` is what the game is waiting for."""

    def __init__(self, host, seats, **wishes):
        self.received, self.frame, self.next = [], None, None
        self._host = host
        self._client = host.join(self._receive, seats, Prefer(**wishes))

    def _receive(self, update):
        text = wire.encode(update)
        decoded = wire.decode_update(text)
        assert type(decoded) is type(update)
        assert isinstance(update, updates.Ask) or decoded == update
        self.received.append(decoded)
        if isinstance(decoded, updates.Frame):
            self.frame, self.next = decoded, None
        elif self.next is None and self.frame:
            self.next = decoded

    def of_kind(self, kind):
        return [each for each in self.received if isinstance(each, kind)]

    @property
    def ask(self):
        return self.next if isinstance(self.next, updates.Ask) else None

    def send(self, kind, *fields, question=None):
        """Gives the reason, if the command is refused."""
        before = len(self.of_kind(updates.Refused))
        command = kind(*fields, question=question or self.frame.question)
        self._host.handle(self._client, wire.decode_command(wire.encode(command)))
        return next((each.reason for each in self.of_kind(updates.Refused)[before:]), None)

    def give(self, option):
        if self.ask.slider or self.ask.to_enter:
            return self.send(Enter, option)
        giving = (each for each in leaves(self.ask.offers) if each.option == option)
        return self.send(Choose, min(giving, key=lambda o: (bool(o.refusal), len(o.plan))).id)


def leaves(offers):
    return [leaf for offer in offers for leaf in (leaves(offer.more) if offer.more else [offer])]


def hosted(game_or_source):
    clock = HandClock()
    source = game_or_source if isinstance(game_or_source, Source) else Source(game_or_source)
    return Host(source, clock), clock
