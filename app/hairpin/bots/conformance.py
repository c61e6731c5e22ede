"""The conformance suite: what must hold of every ruleset, checked on seeded random games."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from hairpin.api import (
    Amount,
    Chance,
    Choice,
    Count,
    Decision,
    Draw,
    Offer,
    Position,
    Question,
    Report,
    Roll,
    View,
)
from hairpin.bots.simulate import Onlooker, PlayOut, play_out
from hairpin.engine.files.positions import dump_position, load_position
from hairpin.engine.files.saves import SUFFIX, open_game, save_game
from hairpin.engine.play.controller import legal
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By, Entry
from hairpin.engine.play.log import log_line
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.teaching.syllabus import Syllabus

_MOST_STEPS_KEPT = 5000


class ConformanceError(AssertionError):
    """A ruleset broke the plugin contract."""


def check_game(setup: Setup, folder: Path, close_looks: int = 25) -> None:
    """Play one game between the set-up's bots, and check every step of it.

    The slow checks (saving, undo, the view) are made at `close_looks` steps picked by the seed, and
    at the first of each kind of question and event. A game that fails is left in `folder`.
    """
    path = folder / f"{setup.ruleset.id}-{setup.seed}{SUFFIX}"
    played = _play_to_the_end(setup, path)
    game = Game(replace(setup, seats=Seat.row([Driver.PERSON] * len(setup.seats))))
    inspector = _Inspector(game, path)
    count = len(played.answers)
    picked = set(Random(setup.seed).sample(range(count), min(close_looks, count)))
    with inspector.keeping_evidence():
        for index, answer in enumerate(played.answers):
            inspector.check_step(closely=index in picked)
            game.answer(answer, By.CHANCE if isinstance(game.question, Roll | Draw) else By.PERSON)
        inspector.check_end()
        _require(game.outcome == played.outcome, "the same answers give the same result")


def _play_to_the_end(setup: Setup, path: Path) -> PlayOut:
    """If the rules raise or never end, the game is saved as far as it can be opened."""
    onlooker = Onlooker(setup.ruleset)
    try:
        played = play_out(setup, onlooker=onlooker)
        _require(played.outcome is not None, "the game ends")
    except Exception as error:
        with suppress(Exception):  # A game that fails as it starts leaves nothing to save.
            game = Game(replace(setup, seats=Seat.row([Driver.PERSON] * len(setup.seats))))
            for answer in onlooker.answers[:-1][:_MOST_STEPS_KEPT]:
                game.answer(answer, By.CHANCE if isinstance(game.question, Chance) else By.PERSON)
            save_game(game, path)
            error.add_note(f"The game is saved as {path}")
        raise
    return played


def _require(holds: object, promise: str) -> None:
    if not holds:
        raise ConformanceError(f"it must hold that {promise}")


class _Inspector:
    def __init__(self, game: Game, path: Path) -> None:
        self.game = game
        self.path = path
        self.ruleset = game.setup.ruleset
        self.view: View[Any] = game.setup.view()
        self.syllabus = Syllabus(self.ruleset)
        self.seen: set[object] = set()
        self.turns_checked = 0
        self.dice_unlogged = False
        game.on_entry = self.check_entry

    @contextmanager
    def keeping_evidence(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            save_game(self.game, self.path)
            error.add_note(f"The game is saved as {self.path}")
            raise
        self.path.unlink()

    def is_new(self, kind: object) -> bool:
        new = kind not in self.seen
        self.seen.add(kind)
        return new

    def check_step(self, *, closely: bool) -> None:
        question = self.game.question
        assert question is not None
        self.check_question(question)
        for turn in self.game.history.turns[self.turns_checked :]:
            turn.position.check()
        self.turns_checked = len(self.game.history.turns)
        if self.is_new(question.topic) or closely:
            self.check_view(self.game.position)
            if isinstance(question, Choice | Amount):
                self.check_prompt(question)
            else:
                self.check_entering(question)
            self.check_copies()
            self.check_saving()
            self.check_undo()
            self.check_controls()
        self.dice_unlogged |= isinstance(question, Roll)

    def check_end(self) -> None:
        game = self.game
        _require(game.question is None, "the same answers end the game")
        _require(not self.dice_unlogged, "an event follows every roll")
        places, winner = game.outcome.places, game.outcome.winner
        _require(len(places) == len(game.setup.seats), "every seat has a place")
        _require(winner is None or places[winner] == 1, "the winner is first")
        game.position.check()
        self.check_view(game.position)
        self.check_saving()
        self.check_undo()

    def check_question(self, question: Question) -> None:
        _require(question.seat in range(len(self.game.setup.seats)), "a question is for a seat")
        if self.ruleset.book and isinstance(question, Choice | Amount):
            _require(self.syllabus.rule_for(question), f"“{question.topic}” links to a rule")
        match question:
            case Choice(options=options):
                _require(question.default in options, "a choice has a legal default")
                _require(len(set(options)) == len(options), "a choice's options differ")
            case Amount():
                _require(question.low <= question.default <= question.high, "a default is legal")
            case Draw():
                _require(question.unseen, "there is something to draw")
            case Roll():
                _require(question.count > 0 and question.die.faces, "there is something to roll")
        if isinstance(question, Choice | Amount):
            _require(not self.dice_unlogged, "an event follows a roll before the next decision")

    def check_entry(self, entry: Entry) -> None:
        self.dice_unlogged = False
        event = entry.event
        _require(event.rule in self.ruleset.rules, f"the cited rule “{event.rule}” exists")
        line = log_line(entry, self.game.setup, self.view)
        _require(line.text and "{" not in line.text, f"{event} has words")
        _require(all(face.name for face in line.faces), "every face has a name")
        self.view.cues(self.game.position, event)
        if self.is_new(type(event)):
            self.check_view(self.game.position)

    def check_view(self, position: Position) -> None:
        pieces = self.view.scene(position).pieces
        _require(len({piece.id for piece in pieces}) == len(pieces), "pieces have distinct ids")
        _require(all(piece.name for piece in pieces if piece.outline), "pieces have names")
        _require(all(self.view.surroundings(position)), "what is near a vehicle has words")
        _require(self.view.heading(position), "the game has a heading")
        seats = range(len(self.game.setup.seats))
        _require(all(each.seat in seats for each in self.view.order(position)), "seats take turns")
        rows = [row for board in self.view.dashboards(position) for row in board.rows]
        _require(
            all(gauge.spoken for row in rows for gauge in row), "every gauge can be read aloud"
        )

    def check_prompt(self, question: Decision) -> None:
        position = self.game.position
        before = position.copy()
        prompt = self.view.prompt(position, question, self.game.moment.odds)
        _require(prompt.sentence, f"“{question.topic}” has a sentence")
        offers = [leaf for offer in prompt.offers for leaf in offer.leaves()]
        every = max(len(offers) // 6, 1)  # Previews of a whole board would take seconds.
        for index, offer in enumerate(offers):
            _require(offer.label, f"the option “{offer.option}” has a label")
            if offer.refusal:
                _require(offer.refusal.rule in self.ruleset.rules, "a refusal cites a rule")
            elif index % every == 0:
                self.check_preview(offer)
        if prompt.dial and isinstance(question, Amount):
            prompt.dial.preview(question.high)
        if isinstance(question, Choice):
            offered = {offer.option for offer in offers if not offer.refusal}
            _require(offered == set(question.options), "the offers are exactly the options")
        if not isinstance(question, Report):
            legal(question, self.ruleset.policy(position, question))
        _require(position == before, "the view and the policy leave the position alone")

    def check_preview(self, offer: Offer) -> None:
        offer.preview()
        if offer.forecast and self.is_new(("forecast", offer.label)):
            odds = self.game.moment.odds(offer.option, *offer.plan, budget=12, samples=2)
            _require("{" not in offer.forecast.words(odds), "a forecast has words")
            if offer.forecast.preview:
                offer.forecast.preview(odds)

    def check_entering(self, question: Chance) -> None:
        if isinstance(question, Roll):
            listed = self.ruleset.dice(self.game.setup.options)
            _require(not listed or question.die in listed, "every die is listed")
            _require(self.view.die_name(question.die), "every die has a name")
            return
        prompt = self.view.draw_prompt(question)
        offered = {leaf.option for offer in prompt.offers for leaf in offer.leaves()}
        _require(offered and offered <= set(question.accepted), "a draw can be entered by hand")

    def check_controls(self) -> None:
        start = self.game.moment.start
        position = start.copy()
        controls = self.ruleset.controls(position, self.game.setup.players())
        _require(len({each.id for each in controls}) == len(controls), "controls have distinct ids")
        counts = [control for control in controls if isinstance(control, Count)]
        _require(all(c.value in c.allowed for c in counts), "a count allows its own value")
        _require(position == start, "listing the controls leaves the position alone")

    def check_copies(self) -> None:
        start = self.game.moment.start
        saved = dump_position(start)
        _require(load_position(saved, start) == start, "a position round-trips through JSON")
        self.game.moment.odds(budget=0, samples=3)
        _require(dump_position(start) == saved, "playing on a copy leaves the original alone")

    def check_saving(self) -> None:
        save_game(self.game, self.path)
        opened = open_game(self.path)
        _require(not opened.warning, "a saved game replays")
        _require(_state(opened.game) == _state(self.game), "a saved game loads to an equal one")

    def check_undo(self) -> None:
        before = _state(self.game)
        self.game.undo()
        self.game.redo()
        _require(_state(self.game) == before, "undo and redo restore an equal game")


def _state(game: Game) -> object:
    return game.position.copy(), game.question, list(game.history.entries)
