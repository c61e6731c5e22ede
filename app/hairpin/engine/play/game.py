"""A game in progress: a set-up plus its answers, with undo and redo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hairpin.api import (
    Answer,
    Choice,
    Control,
    Draw,
    Event,
    Id,
    Outcome,
    Position,
    Question,
    Report,
    Roll,
)
from hairpin.api.rules.questions import Aside
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play import table_edits
from hairpin.engine.play.chance import SeededDice
from hairpin.engine.play.controller import TurnController, legal, overrules
from hairpin.engine.play.edits import Edit, apply, apply_late
from hairpin.engine.play.history import By, Entry, History, Step, Throw, Turn, UndoNote
from hairpin.engine.play.live_turn import LiveTurn
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.words import _

MAX_STEPS = 200_000
"""A game that gets so long is stopped, since no file may hold more."""

_AFTERMATHS_KEPT = 300
_CHOSEN = (By.PERSON, By.PLAN, By.REPORT)
_ENTERED = (By.REAL_DICE, By.REPORT, By.REFEREE)


class Game:
    """Live play, loading and redo all come through `answer`.

    `on_entry` is told of each new log entry while the position is still as the event left it.
    """

    position: Position
    _turn: LiveTurn
    _controller: TurnController

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.history = History()
        self.stopped = False
        self.on_entry: Callable[[Entry], None] | None = None
        self._verdict: Outcome | None = None
        """The places that the group has given."""
        self.aftermaths: dict[int, Position] = {}
        """By its place in the log, the position as each of the latest entries left it."""
        self._keeps_aftermaths = True
        self._dice = SeededDice(setup.seed)
        self._undone: list[list[Step]] = []
        self._throws: list[Throw] = []
        self._run_from(setup.first_position(), setup.rolls_before)

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, or None if it is over."""
        return None if self.stopped or self._verdict else self._controller.question

    @property
    def outcome(self) -> Outcome:
        """The result, or the standings if the game is not over."""
        return self._verdict or self.setup.ruleset.outcome(self.position)

    @property
    def can_be_edited(self) -> bool:
        """An edit takes up a game that was ended early. Any other end must be undone first."""
        return self._controller.question is not None and self._verdict is None

    @property
    def moment(self) -> Moment:
        setup, turn = self.setup, self._turn
        return Moment(setup.ruleset, turn.start, tuple(turn.given), setup.players())

    @property
    def active_seat(self) -> int | None:
        """Whose turn it is: the seat that its first question went to."""
        this_turn = self.history.this_turn()
        first = this_turn[0] if this_turn else self.question
        return first.seat if first else None

    @property
    def seats(self) -> int:
        """How many seats have joined."""
        return table_edits.seats_in(self.position, self.setup)

    def answer(self, answer: Answer, by: By = By.PERSON) -> None:
        """Answer the question. An illegal answer raises, and changes nothing.

        A person's answer to a chance step is what their real dice showed.
        """
        if by is By.PERSON and isinstance(self.question, Roll | Draw | Report):
            by = By.REPORT if isinstance(self.question, Report) else By.REAL_DICE
        self._play(answer, by)
        self._forget_the_undone()

    def follow(self, first: Answer, *plan: Id) -> None:
        """Give several answers as one decision. Any surprise stops the plan, and drops the rest."""
        turn = self.history.turns[-1]
        steps, index = self.history.steps, len(self.history.steps)
        self.answer(first)
        seat = steps[index].seat
        for answer in plan:
            question = self.question
            expected = (
                isinstance(question, Choice)
                and question.seat == seat
                and answer in question.options
            )
            if not expected or self.history.turns[-1] is not turn:
                return
            if isinstance(question, Report) and steps[index].by is By.PERSON:
                steps[index] = steps[index]._replace(by=By.REPORT)
            self.answer(answer, By.PLAN)

    def roll(self) -> None:
        """Answer a chance step from the seed."""
        question = self.question
        if not isinstance(question, Roll | Draw):
            raise IllegalAnswerError(_("there is nothing to roll or draw"))
        self.answer(self._dice.answer(question, self._rolls), By.CHANCE)

    def edit(self, edit: Edit) -> None:
        """Make a referee's change, or keep it for the turn's end. One that is refused raises."""
        self._edit(edit)
        self._forget_the_undone()

    def controls(self) -> tuple[list[Control], set[str]]:
        """All that can be changed, and the ids of what would wait for the turn's end."""
        if question := self._question_in_mid_turn:
            return self._turn.controls(self.setup, self.position, question)
        position = self.position_to_edit.copy()
        return list(self.setup.ruleset.controls(position, self.setup.players())), set()

    @property
    def position_to_edit(self) -> Position:
        """The position between turns that an edit is made on or, if it must wait, tried on."""
        if self._question_in_mid_turn:
            return self._turn.edited_start(self.setup)
        return self.history.turn_to_edit().position

    @property
    def seats_waiting(self) -> int:
        """How many will join when this turn ends."""
        return sum(each.edit.control == table_edits.JOIN for each in self._turn.waiting)

    def replay(self, step: Step) -> None:
        """Give a recorded answer, provided that the rules still ask its question."""
        if step.by is By.REFEREE:
            self._edit(Edit(step.topic, step.answer))
            return
        question = self.question
        if question and (question.seat, question.topic) != (step.seat, step.topic):
            raise IllegalAnswerError(
                _("the rules ask seat {seat} for “{topic}”, not seat {other} for “{found}”").format(
                    seat=question.seat,
                    topic=question.topic,
                    other=step.seat,
                    found=brief(step.topic),
                )
            )
        self._play(step.answer, step.by)

    def replay_all(self, steps: Sequence[Step], aftermaths: int = _AFTERMATHS_KEPT) -> None:
        try:
            for index, step in enumerate(steps):
                self._keeps_aftermaths = len(steps) - index <= aftermaths
                self.replay(step)
        finally:
            self._keeps_aftermaths = True

    def stop(self) -> None:
        """End the game early, as it stands. Undo takes it up again."""
        self.stopped = self._controller.question is not None and not self._verdict

    def reseat(self, index: int, seat: Seat) -> None:
        seats = list(self.setup.seats)
        seats[index] = seat
        self.setup = replace(self.setup, seats=tuple(seats))

    @property
    def can_undo(self) -> bool:
        return self._can_resume or self._last_decision() is not None

    @property
    def seat_to_undo(self) -> int | None:
        """Whose decision `undo` would take back. None if it is the referee's, or an early end."""
        index = None if self._can_resume else self._last_decision()
        step = None if index is None else self.history.steps[index]
        return step.seat if step and step.by is not By.REFEREE else None

    @property
    def can_go_back(self) -> bool:
        """Whether a person has just chosen in this turn, with nothing rolled or drawn since."""
        this_turn = self.history.this_turn() if self.question else []
        return bool(this_turn) and this_turn[-1].by in _CHOSEN and self.can_undo

    def undo(self) -> None:
        """Take back the last decision by a person, and all that followed from it."""
        if self._can_resume:
            self.stopped = False
        elif (index := self._last_decision()) is not None:
            undone = self.history.steps[index:]
            seen = self._entry_was_undone or any(step.by is By.CHANCE for step in undone)
            self.rewind(index)
            self._undone.append(undone)
            if seen and undone[0].by is By.PERSON:
                self._note(UndoNote(undone[0].seat, index))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.stopped

    def redo(self) -> None:
        if self.can_redo:
            self._replay_unwatched(self._undone.pop())

    def rewind(self, count: int) -> None:
        """Keep only the first `count` answers. It costs one turn, however long the game."""
        if count < len(self.history.steps):
            turn, kept = self.history.cut_back(count)
            self.stopped = False
            self._replay_unwatched(kept, turn)

    @property
    def _can_resume(self) -> bool:
        return self.stopped and len(self.history.steps) < MAX_STEPS

    def _stop_at_the_limit(self) -> None:
        if len(self.history.steps) >= MAX_STEPS:
            self.stop()

    @property
    def _entry_was_undone(self) -> bool:
        """Whether the last undo took back real dice, which everyone has seen all the same."""
        return bool(self._undone) and self._undone[-1][0].by is By.REAL_DICE

    def _note(self, note: UndoNote) -> None:
        if note not in self.history.notes:
            self.history.notes.append(note)

    def _last_decision(self) -> int | None:
        """A slip in what was entered of the real table can always be put right."""
        steps, seen = self.history.steps, self._entry_was_undone
        for index in reversed(range(len(steps))):
            step = steps[index]
            if step.by in _ENTERED and step.topic != table_edits.LIGHT_HAND:
                return index
            seen = seen or step.by is By.CHANCE
            # A seat that a bot has taken over would only decide again at once.
            if step.by is By.PERSON and self.setup.seats[step.seat].driver is Driver.PERSON:
                return None if seen and not self.setup.table.undo_after_roll else index
        return None

    def _forget_the_undone(self) -> None:
        """A late seat whose joining was undone goes with it."""
        self._undone.clear()
        if (seats := self.seats + self.seats_waiting) < len(self.setup.seats):
            self.setup = self.setup.with_seats(self.setup.seats[:seats])

    @property
    def _question_in_mid_turn(self) -> Question | None:
        question = self._controller.question
        return question if question and self.history.is_in_mid_turn else None

    def _edit(self, edit: Edit) -> None:
        if len(self.history.steps) >= MAX_STEPS:
            raise IllegalAnswerError(_("the game is already over"))
        if edit.control == table_edits.FINISH:
            self._verdict = table_edits.outcome_of(edit.value, self.seats)
            self._record(edit, Aside(self._verdict.winner, _the_table_gives_the_places))
        elif not self.can_be_edited:
            raise IllegalAnswerError(_("the game is already over"))
        elif edit.control == table_edits.TAKE_OVER:
            self.position, aside = apply(edit, self.setup, self.position)
            throws, self._throws = tuple(self._throws), []
            self._record(edit, aside, throws)
            self._end_the_turn()
        elif question := self._question_in_mid_turn:
            given = len(self._turn.given)
            self._record(edit, self._turn.edit(edit, self.setup, self.position, question))
            if len(self._turn.given) > given:
                self._controller.after_a_change()
                self._go_on()
        else:
            turn = self.history.turn_to_edit()
            self.position, aside = apply(edit, self.setup, turn.position)
            self.history.go_back_to(turn)
            self._record(edit, aside)
            self._run_from(self.position, turn.rolls)
        self._stop_at_the_limit()

    def _record(self, edit: Edit, aside: Aside, throws: tuple[Throw, ...] = ()) -> None:
        self.stopped = False
        self.history.steps.append(Step(aside.seat or 0, edit.control, edit.value, By.REFEREE))
        self._tell(aside, throws)

    def _replay_unwatched(self, steps: list[Step], turn: Turn | None = None) -> None:
        on_entry, self.on_entry = self.on_entry, None
        if turn:
            self._run_from(turn.position.copy(), turn.rolls)
        for step in steps:
            self.replay(step)
        self.on_entry = on_entry

    def _run_from(self, position: Position, rolls: int) -> None:
        self.position, self._rolls, self._verdict = position, rolls, None
        self._throws = []
        self._begin_a_turn()
        self._go_on()

    def _begin_a_turn(self) -> None:
        self._turn = LiveTurn(self.position)
        self._controller = TurnController(self.setup.ruleset, self.position, self, one_turn=True)

    def _go_on(self) -> None:
        """From a turn that has ended, up to the next question or the end of the game."""
        if self._controller.question is None:
            self._end_the_turn()

    def _end_the_turn(self) -> None:
        ruleset = self.setup.ruleset
        while True:
            if not ruleset.is_over(self.position):
                self.position = self._turn.settled(self.setup, self.position)
            for waiting in self._turn.waiting:
                self.position, aside = apply_late(waiting, self.setup, self.position)
                self._tell(aside, ())
            self._begin_a_turn()
            if self._controller.question or ruleset.is_over(self.position):
                return

    def _play(self, answer: Answer, by: By) -> None:
        question = self.question
        answer = legal(question, answer)
        assert question is not None
        if isinstance(question, Roll | Draw):
            by = by if by is By.REAL_DICE else By.CHANCE
            self._rolls += 1
        if isinstance(question, Roll) and isinstance(answer, tuple):
            self._throws.append(Throw(question.seat, question.die, answer))
        self.history.steps.append(Step(question.seat, question.topic, answer, by))
        if isinstance(question, Draw) and answer in question.run_out:
            self.happened(Aside(question.seat, _none_was_left), self.position)
        if overrules(question, answer):
            self._tell(Aside(question.seat, _the_table_overrules), ())
        self._turn.given.append(answer)
        try:
            self._controller.send(answer)
            self._go_on()
        except Exception:
            # A script that has raised cannot go on, so put the game back where it could.
            self.rewind(len(self.history.steps) - 1)
            raise
        self._stop_at_the_limit()

    def turn_begins(self, position: Position) -> None:
        history, self._turn.start = self.history, position.copy()
        history.turns.append(
            Turn(self._turn.start, len(history.steps), len(history.entries), self._rolls)
        )

    def happened(self, event: Event, position: Position) -> None:
        throws, self._throws = tuple(self._throws), []
        self._tell(event, throws)

    def _tell(self, event: Event, throws: tuple[Throw, ...]) -> None:
        entry = self.history.log(event, throws)
        index = len(self.history.entries) - 1
        self.aftermaths.pop(index - _AFTERMATHS_KEPT, None)
        self.aftermaths.pop(index, None)
        if self._keeps_aftermaths:
            self.aftermaths[index] = self.position.copy()
        if self.on_entry:
            self.on_entry(entry)


def _the_table_overrules() -> tuple[str, str]:
    return _("Overrule"), _("The rules refuse what follows, and the table overrules them.")


def _the_table_gives_the_places() -> tuple[str, str]:
    return _("Finish"), _("The table gives the places.")


def _none_was_left() -> tuple[str, str]:
    text = _("By Hairpin's count there was none of that kind left. Your box may differ.")
    return _("Real dice"), text
