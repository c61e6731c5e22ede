"""Saved games: the `.hairpin` format, and opening one by replaying it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, StrictInt, StrictStr

from hairpin.api import Model
from hairpin.engine.errors import HairpinError, IllegalAnswerError
from hairpin.engine.files.captions import MAX_CAPTION, Captions
from hairpin.engine.files.documents import Document, blaming, read_document, to_json, write_file
from hairpin.engine.files.positions import contradicts, dump_position, position_in
from hairpin.engine.files.upgrades import newest_format, upgraded
from hairpin.engine.play.game import MAX_STEPS, Game
from hairpin.engine.play.history import By, Step, Turn, UndoNote
from hairpin.engine.play.setup import MAX_SEED, Seat, Setup, TableRules
from hairpin.engine.plugins import find_ruleset, revised
from hairpin.words import _

KIND = "game"
FORMAT = newest_format(KIND)
SUFFIX = ".hairpin"

_Id = StrictStr | StrictInt
_Caption = Annotated[str, Field(min_length=1, max_length=MAX_CAPTION)]
_Faces = Annotated[tuple[_Id, ...], Field(fail_fast=True)]


class _Checkpoint(Model):
    """The position at the start of the current turn, and how many steps came before it."""

    steps: NonNegativeInt
    position: dict[str, Any]


class _SavedCaptions(Model):
    title: Annotated[str, Field(max_length=80)]
    by_step: tuple[tuple[NonNegativeInt, _Caption], ...]


class SavedGame(Model):
    ruleset: str
    revision: Annotated[StrictInt, Field(ge=1)]
    seats: tuple[Seat, ...]
    late: NonNegativeInt = 0
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)]
    table: TableRules
    options: dict[str, Any]
    start: dict[str, Any] | None
    rolls_before: Annotated[int, Field(ge=0, le=MAX_STEPS)]
    over: bool
    stopped: bool
    undo_notes: tuple[tuple[NonNegativeInt, NonNegativeInt], ...]
    captions: _SavedCaptions | None
    turn: _Checkpoint
    steps: Annotated[
        tuple[tuple[NonNegativeInt, str, _Id | _Faces, By], ...],
        Field(fail_fast=True),
    ]

    @classmethod
    def parse(cls, document: Document) -> "SavedGame":
        if isinstance(steps := document.body.get("steps"), list) and len(steps) > MAX_STEPS:
            raise HairpinError(_("it has more than {limit} answers").format(limit=MAX_STEPS))
        return upgraded(document).parse(cls, KIND, FORMAT, long="steps")

    def setup(self) -> Setup:
        ruleset = revised(find_ruleset(self.ruleset), self.revision)
        options = ruleset.options.model_validate(self.options)
        setup = Setup(
            ruleset, options, self.seats, self.seed, self.table, None, self.rolls_before, self.late
        )
        if self.start is None:
            return setup
        return replace(setup, start=position_in(self.start, setup))

    def from_this_turn(self, setup: Setup) -> Setup:
        """The set-up of a game that starts where the current turn did."""
        rolls = sum(step[3].is_chance for step in self.steps[: self.turn.steps])
        start = position_in(self.turn.position, setup)
        return replace(setup, start=start, rolls_before=self.rolls_before + rolls)


@dataclass(frozen=True)
class Snapshot:
    """A game as it stands. It is cheap to take, and can be encoded on another thread."""

    setup: Setup
    steps: tuple[Step, ...]
    turn: Turn
    notes: tuple[UndoNote, ...]
    over: bool
    stopped: bool
    captions: Captions | None

    @classmethod
    def of(cls, game: Game, captions: Captions | None = None) -> "Snapshot":
        history = game.history
        turn = history.turns[-1] if history.turns else Turn(game.position, 0, 0, 0)
        over = game.question is None
        steps, notes = tuple(history.steps), tuple(history.notes)
        return cls(game.setup, steps, turn, notes, over, game.stopped, captions and captions.copy())

    def encode(self) -> bytes:
        setup, captions = self.setup, self.captions
        keys = {
            "format": FORMAT,
            "kind": KIND,
            "ruleset": setup.ruleset.id,
            "revision": setup.ruleset.revision,
            "seats": [seat.model_dump(mode="json") for seat in setup.seats],
            "late": setup.late,
            "seed": setup.seed,
            "table": setup.table.model_dump(mode="json"),
            "start": None if setup.start is None else dump_position(setup.start),
            "rolls_before": setup.rolls_before,
            "over": self.over,
            "stopped": self.stopped,
            "undo_notes": self.notes,
            "captions": captions
            and {"title": captions.title, "by_step": sorted(captions.by_step.items())},
            "turn": {"steps": self.turn.steps, "position": dump_position(self.turn.position)},
        }
        head = "".join(f' "{key}": {to_json(value)},\n' for key, value in keys.items())
        head += f' "options": {setup.options.model_dump_json()},\n'
        steps = ",\n".join(map(_encode_step, self.steps))
        return f'{{\n{head} "steps": [\n{steps}\n ]\n}}\n'.encode()


@lru_cache(maxsize=2**15)
def _encode_step(step: Step) -> str:
    return "  " + to_json(step)


def save_game(game: Game, path: Path) -> None:
    write_file(path, Snapshot.of(game).encode())


@dataclass(frozen=True)
class Opened:
    """`warning` says so if the game's past could not be replayed, and was left behind."""

    game: Game
    warning: str = ""
    captions: Captions | None = None


def open_game(path: Path) -> Opened:
    with blaming(path):
        return restore(SavedGame.parse(read_document(path)))


def restore(saved: SavedGame) -> Opened:
    setup = saved.setup()
    steps = [Step(*step) for step in saved.steps]
    if saved.turn.steps > len(steps):
        raise HairpinError(_("its current turn starts after its last step"))
    if any(seat >= len(setup.seats) for seat, _step in saved.undo_notes):
        raise HairpinError(_("a note in its log is about a seat that is not at the table"))
    if saved.captions and any(step > len(steps) for step, _text in saved.captions.by_step):
        raise HairpinError(_("one of its captions comes after its last step"))
    game = Game(setup)
    if _replay(game, steps) and not _misses_checkpoint(game, saved):
        game.history.notes = [UndoNote(*note) for note in saved.undo_notes]
        warning = ""
    else:
        game = Game(saved.from_this_turn(setup))
        _replay(game, steps[saved.turn.steps :])
        warning = _(
            "This game's earlier moves are damaged, or do not fit the rules, so it goes on from "
            "the start of its last turn, without them."
        )
    if saved.stopped:
        game.stop()
    if saved.captions and not warning:
        return Opened(game, captions=Captions(saved.captions.title, dict(saved.captions.by_step)))
    return Opened(game, warning)


def last_turn_of(saved: SavedGame) -> Game:
    """The game as it stands, but without its past. That is far quicker than `restore`."""
    with suppress(HairpinError):
        game = Game(saved.from_this_turn(saved.setup()))
        if _replay(game, [Step(*step) for step in saved.steps[saved.turn.steps :]]):
            if saved.stopped:
                game.stop()
            return game
    return restore(saved).game


def _replay(game: Game, steps: list[Step]) -> bool:
    """Play as many of the steps as fit, and say whether all did."""
    try:
        game.replay_all(steps)
    except IllegalAnswerError:
        return False
    return True


def _misses_checkpoint(game: Game, saved: SavedGame) -> bool:
    turn = Snapshot.of(game).turn
    return turn.steps != saved.turn.steps or contradicts(saved.turn.position, turn.position)
