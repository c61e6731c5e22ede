"""Puts a game into one client's words and pictures."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from hairpin.api import Layer, Piece, Position, Scene, View
from hairpin.api.rules.questions import Aside
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By, Entry, Throw, UndoNote
from hairpin.engine.play.log import (
    LogLine,
    counts_of,
    items_backwards,
    log_line,
    tallies_of,
    verdict,
)
from hairpin.engine.play.luck import Luck, luck_of
from hairpin.engine.play.table_edits import LIGHT_HAND
from hairpin.host.lately import Lately
from hairpin.host.messages.updates import (
    Again,
    Award,
    Bar,
    DiceCount,
    Ended,
    Happening,
    Latest,
    Log,
    PastEvent,
    Peeked,
    Surroundings,
    ThrownDie,
)

_LONGEST_NAME = 20
"""A longer name is elided in sentences, so that it does not crowd out the rest."""
_LINES_IN_A_PAGE = 30
_MOST_OF_THE_LATEST = 60
_SAMPLES = 36
"""How many times the podium's chart takes the places."""


class Shown(NamedTuple):
    """A position to show, when the log held so many `entries`; and the one that led to it."""

    position: Position
    entries: int
    entry: Entry | None = None
    tumbles: bool = False

    @classmethod
    def now(cls, game: Game) -> "Shown":
        return cls(game.position, len(game.history.entries))

    @classmethod
    def after(cls, entry: Entry, game: Game) -> "Shown":
        """To be called as the entry is made."""
        tumbles = bool(entry.throws) and game.history.steps[-1].by is not By.REAL_DICE
        entries = len(game.history.entries)
        return cls(game.aftermaths[entries - 1], entries, entry, tumbles)


def thrown_dice(throws: Iterable[Throw], view: View[Any]) -> tuple[ThrownDie, ...]:
    dice: list[ThrownDie] = []
    for seat, die, faces in throws:
        sides = {side: view.face(die, side, seat) for side in set(die.faces)}
        dice += (ThrownDie(sides[face], tuple(map(sides.__getitem__, die.faces))) for face in faces)
    return tuple(dice)


def split_ground(pieces: Iterable[Piece]) -> tuple[tuple[Piece, ...], tuple[Piece, ...]]:
    """The pieces of the ground, and those above it."""
    ground: list[Piece] = []
    above: list[Piece] = []
    for piece in pieces:
        (ground if piece.layer is Layer.GROUND else above).append(piece)
    return tuple(ground), tuple(above)


class Describer:
    """Make it, and use it, in one language."""

    def __init__(self, game: Game) -> None:
        self.view = game.setup.view(_LONGEST_NAME)
        self.lately = Lately(game, self.view)
        self._game = game
        self._worded: dict[int, tuple[Entry | UndoNote, LogLine]] = {}
        """The last page of the log, by each item's identity, since the next is much the same."""

    def log(self, entries: int, skip: int = 0) -> Log:
        game, known = self._game, self._worded
        items = islice(items_backwards(game.history, entries), skip, skip + _LINES_IN_A_PAGE)
        self._worded = {
            id(item): known.get(id(item)) or (item, log_line(item, game.setup, self.view))
            for item in items
        }
        lines = tuple(line for _item, line in self._worded.values())
        return Log(game.history.lines_in(entries), skip, lines)

    def latest(self, entries: int) -> Latest:
        """The turn of the last answer or edit, and whatever has followed by itself."""
        game, history = self._game, self._game.history
        if not entries:
            return Latest()

        def is_routine(step: int) -> bool:
            return step >= 0 and history.steps[step].topic == LIGHT_HAND

        last = history.entries[entries - 1].step - 1
        while is_routine(last):
            last -= 1
        turn = bisect_right(history.turns, last, key=lambda each: each.steps) - 1
        since = history.entries[history.turns[turn].entries if turn >= 0 else 0 : entries]
        told = [
            entry
            for entry in since[-_MOST_OF_THE_LATEST:]
            if entry.listed and not (isinstance(entry.event, Aside) and is_routine(entry.step - 1))
        ]
        known = (self._worded.get(id(entry)) for entry in told)
        lines = (
            pair[1] if pair else log_line(entry, game.setup, self.view)
            for entry, pair in zip(told, known, strict=True)
        )
        weights = [(entry.event.momentous, entry.event.notable) for entry in told]
        ranking = sorted(range(len(told)), key=lambda index: (weights[index], index), reverse=True)
        return Latest(tuple(line.text for line in lines), tuple(ranking), sum(map(any, weights)))

    def surroundings(self, peeks: Iterable[Peeked]) -> Surroundings:
        notes = {each.offer: tuple(note.text for note in each.preview.notes) for each in peeks}
        return Surroundings(tuple(self.view.surroundings(self._game.position)), notes)

    def happening(self, shown: Shown) -> Happening | None:
        if (entry := shown.entry) is None:
            return None
        view, event = self.view, entry.event
        cues = () if isinstance(event, Aside) else view.cues(shown.position, event)
        story = log_line(entry, self._game.setup, view).text
        return Happening(story, view.step_of(event), tuple(cues), shown.tumbles, entry.listed)

    def again(self) -> Again:
        game, indices = self._game, self.lately.since_the_last_turn()

        ground_now, _pieces = split_ground(self.view.scene(game.position).pieces)

        def scene_of(position: Position) -> Scene:
            scene = self.view.scene(position)
            ground, pieces = split_ground(scene.pieces)
            return replace(scene, pieces=pieces) if ground == ground_now else scene

        events, start = [], game.position
        if indices:
            start = game.history.turns[game.history.turn_of(indices[0])].position
        for index in indices:
            entry, position = game.history.entries[index], game.aftermaths[index]
            happening = self.happening(Shown(position, index + 1, entry))
            assert happening
            dice = thrown_dice(entry.throws, self.view)
            events.append(PastEvent(entry.event.seat, happening, scene_of(position), dice))
        return Again(scene_of(start), tuple(events))

    def ending(self) -> Ended:
        game, seats = self._game, range(self._game.seats)
        outcome, turns = game.outcome, game.history.turns
        counts, tallies = counts_of(game), tallies_of(game, self.view)
        if game.setup.options.at_the_table:  # A column of noughts may only mean that nobody said.
            tallies = {heading: row for heading, row in tallies.items() if any(row)}
        sampled = turns[len(seats) + 1 :: max(len(turns) // _SAMPLES, 1)]
        course = [game.setup.ruleset.outcome(turn.position).places for turn in sampled]
        course = [*(course or [outcome.places]), outcome.places]
        awards, headings = [], {kind: heading for heading, kind in self.view.tallies().items()}
        for title, kind in self.view.awards().items():
            most, runner_up, *_rest = *sorted((counts[kind, s] for s in seats), reverse=True), 0
            if most > runner_up:
                feat = f"{headings[kind]}: {most}" if kind in headings else f"{most}×"
                awards.append(Award(title, max(seats, key=lambda s: counts[kind, s]), feat))
        mascots = tuple(tuple(self.view.mascot(game.position, seat)) for seat in seats)
        return Ended(
            verdict(game),
            outcome.winner,
            outcome.places,
            tallies,
            tuple(course),
            mascots,
            tuple(awards),
        )

    def dice_count(self) -> DiceCount:
        game = self._game
        by_seat = [luck_of(game.history, seat) for seat in range(len(game.setup.seats))]
        dice: dict[str, tuple[tuple[Bar, ...], ...]] = {}
        most_thrown = sorted(chain(*by_seat), key=lambda luck: -luck.rolled.total())
        for die in dict.fromkeys(luck.die for luck in most_thrown):
            name = self.view.die_name(die)
            dice[f"{name} ({die.id})" if name in dice else name] = tuple(
                tuple(bar for luck in own if luck.die == die for bar in self._bars(luck, seat))
                for seat, own in enumerate(by_seat)
            )
        return DiceCount(dice)

    def _bars(self, luck: Luck, seat: int) -> list[Bar]:
        return [
            Bar(self.view.face(luck.die, face, seat), luck.rolled[face], expected)
            for face, expected in luck.expected.items()
        ]
