"""Who is let in: whoever has the link's secret or, for a short while, a code to type."""

import secrets

from hairpin.engine.files.invitations import new_secret
from hairpin.host.clock import Clock
from hairpin.web.requests import Hello

CODE_MINUTES = 10
CODE_TRIES = 10


class Door:
    def __init__(self, secret: str, clock: Clock) -> None:
        self.secret, self._clock = secret, clock
        self._code, self._expires, self._tries = "", 0.0, 0

    @property
    def code(self) -> str:
        """Empty once it is too old, or there have been too many wrong tries."""
        return self._code if self._tries and self._clock.now() < self._expires else ""

    def new_code(self) -> None:
        self._code = f"{secrets.randbelow(10**6):06}"
        self._expires, self._tries = self._clock.now() + 60 * CODE_MINUTES, CODE_TRIES

    def change_the_lock(self) -> None:
        self.secret = new_secret()
        self.new_code()

    def admits(self, hello: Hello) -> bool:
        if matches(hello.secret, self.secret):
            return True
        if not (hello.code and self.code):
            return False
        is_right = matches("".join(hello.code.split()), self.code)
        self._tries -= not is_right
        return is_right


def matches(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
