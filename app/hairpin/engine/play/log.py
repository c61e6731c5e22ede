"""A game's log in words, for the window and the command line alike."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from typing import Any

from hairpin.api import Event, Face, View
from hairpin.api.rules.questions import Aside
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Entry, History, UndoNote
from hairpin.engine.play.setup import Setup
from hairpin.words import _


@dataclass(frozen=True, slots=True)
class LogLine:
    """`rule` is the title of the rule `cited`, and `faces` are the dice that led to the line.

    The lines of one `turn` belong together.
    """

    seat: int | None
    text: str
    rule: str
    faces: tuple[Face, ...] = ()
    cited: str = ""
    turn: int = -1
    momentous: bool = False


def lines_of(game: Game, view: View[Any]) -> list[LogLine]:
    items = items_backwards(game.history, len(game.history.entries))
    return [log_line(item, game.setup, view) for item in items][::-1]


def items_backwards(history: History, entries: int) -> Iterator[Entry | UndoNote]:
    """What the log listed when it held so many entries, newest first."""
    events = (history.entries[index] for index in reversed(range(entries)))
    notes = sorted(history.notes_by(entries), key=_step, reverse=True)
    listed: Iterator[Entry | UndoNote] = (entry for entry in events if entry.listed)
    return merge(notes, listed, key=_step, reverse=True)


def _step(item: Entry | UndoNote) -> int:
    return item.step


def log_line(item: Entry | UndoNote, setup: Setup, view: View[Any]) -> LogLine:
    if isinstance(item, UndoNote):
        text = _("{name} takes back a decision after seeing how it turned out.")
        return LogLine(item.seat, text.format(name=setup.seats[item.seat].name), _("Undo"))
    ruleset, event = setup.ruleset, item.event
    faces = tuple(view.face(t.die, face, t.seat) for t in item.throws for face in t.faces)
    if isinstance(event, Aside):
        title, text = event.words()
        return LogLine(event.seat, text, title, faces, turn=item.turn)
    rule = ruleset.words.gettext(ruleset.rules[event.rule])
    return LogLine(
        event.seat, view.tell(event), rule, faces, event.rule, item.turn, event.momentous
    )


def counts_of(game: Game) -> Counter[tuple[type[Event], int | None]]:
    """How many times each kind of event befell each seat."""
    return Counter((type(entry.event), entry.event.seat) for entry in game.history.entries)


def tallies_of(game: Game, view: View[Any]) -> dict[str, tuple[int, ...]]:
    """By heading, the podium's count for each seat."""
    counts = counts_of(game)
    return {
        heading: tuple(counts[kind, seat] for seat in range(game.seats))
        for heading, kind in view.tallies().items()
    }


def verdict(game: Game) -> str:
    """How the game ended, in a sentence."""
    winner = game.outcome.winner
    if winner is not None:
        return _("{name} wins!").format(name=game.setup.seats[winner].name)
    return _("The game was ended early.") if game.stopped else _("The game is a draw.")
