"""A game that is being shared on 127.0.0.1, and devices that call it."""

import pytest

from hairpin.engine.play.game import Game
from hairpin.web.sharing import Sharing
from tests.host.screens import hosted
from tests.support import setup_of
from tests.web.callers import Caller


class Evening:
    def __init__(self):
        self.sharing, self._callers = None, []

    def begin(self, setup=None):
        self.game = Game(setup or setup_of(names=("Ann", "Bob")))
        self.host, self.clock = hosted(self.game)
        self.sharing = Sharing.anew("127.0.0.1", 0, self.clock)
        self.sharing.share(self.host, ["tonight"])
        self.host.start()
        return self

    def call(self, link=None, **hello):
        self._callers.append(Caller(link or self.sharing.link, self.clock.run, **hello))
        return self._callers[-1]

    def seat_all(self):
        """The one who is asked comes first."""
        self.clock.run()
        first, seats = self.game.question.seat, range(self.game.seats)
        return [self.call().sit(seat) for seat in sorted(seats, key=lambda seat: seat != first)]

    def end(self):
        if self.sharing:
            self.sharing.close()
            self.host.close()
        for caller in self._callers:
            caller.socket.close()


@pytest.fixture
def evening():
    evening = Evening()
    yield evening
    evening.end()
