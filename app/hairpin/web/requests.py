"""All that a device may ask."""

from dataclasses import dataclass
from typing import Literal

from hairpin.host.messages import commands, wire
from hairpin.host.messages.commands import Command


@dataclass(frozen=True)
class Hello(Command):
    """The first message. It shows a `token` from before, the link's `secret`, or a typed `code`."""

    token: str = ""
    secret: str = ""
    code: str = ""
    language: str = "en"
    kind: Literal["Android", "iPhone", "iPad", "TV", "PC"] = "PC"


@dataclass(frozen=True)
class Sit(Command):
    """Take these seats, and give up any others. With none, the device watches."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class ReadRule(Command):
    """Ask for a rule's diagram."""

    rule: str


_FOR_THE_HOST = (
    commands.Change,
    commands.Choose,
    commands.Enter,
    commands.Finish,
    commands.Hint,
    commands.Peek,
    commands.ReadCounters,
    commands.ReadLog,
    commands.Undo,
    commands.Vote,
)


def decode(text: str) -> Command:
    return wire.decode_command(text, (Hello, Sit, ReadRule, *_FOR_THE_HOST))
