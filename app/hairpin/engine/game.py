"""A game in progress: a set-up plus its answers, with undo and redo."""

from collections.abc import Callable
from dataclasses import replace

from hairpin.api import Answer, Choice, Draw, Event, Id, Outcome, Position, Question, Roll
from hairpin.api.words import _
from hairpin.engine.chance import SeededDice
from hairpin.engine.controller import TurnController, legal
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.history import By, Entry, History, Step, Throw, Turn, UndoNote
from hairpin.engine.odds import Moment
from hairpin.engine.setup import Driver, Seat, Setup


class Game:
    """Live play, loading and redo all come through `answer`.

    `on_entry` is told of each new log entry while the position is still as the event left it.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.history = History()
        self.stopped = False
        self.on_entry: Callable[[Entry], None] | None = None
        self._dice = SeededDice(setup.seed)
        self._undone: list[list[Step]] = []
        self._run_from(setup.first_position(), setup.rolls_before)

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, or None if it is over."""
        return None if self.stopped else self._controller.question

    @property
    def outcome(self) -> Outcome:
        """The result, or the standings if the game is not over."""
        return self.setup.ruleset.outcome(self.position)

    @property
    def moment(self) -> Moment:
        turn = self.history.turns[-1]
        answers = tuple(step.answer for step in self.history.this_turn())
        return Moment(self.setup.ruleset, turn.position, answers)

    @property
    def active_seat(self) -> int | None:
        """Whose turn it is: the seat that its first question went to."""
        this_turn = self.history.this_turn()
        first = this_turn[0] if this_turn else self.question
        return first.seat if first else None

    def answer(self, answer: Answer, by: By = By.PERSON) -> None:
        """Answer the question. An illegal answer raises, and changes nothing."""
        self._play(answer, by)
        self._undone.clear()

    def follow(self, first: Id, *plan: Id) -> None:
        """Give several answers as one decision. Any surprise stops the plan, and drops the rest."""
        turn = self.history.turns[-1]
        self.answer(first)
        seat = self.history.steps[-1].seat
        for answer in plan:
            question = self.question
            expected = (
                isinstance(question, Choice)
                and question.seat == seat
                and answer in question.options
            )
            if not expected or self.history.turns[-1] is not turn:
                return
            self.answer(answer, By.PLAN)

    def roll(self) -> None:
        """Answer a chance step from the seed."""
        question = self.question
        if not isinstance(question, Roll | Draw):
            raise IllegalAnswerError(_("there is nothing to roll or draw"))
        self.answer(self._dice.answer(question, self._rolls))

    def replay(self, step: Step) -> None:
        """Give a recorded answer, provided that the rules still ask its question."""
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

    def stop(self) -> None:
        """End the game early, as it stands. Undo takes it up again."""
        self.stopped = self._controller.question is not None

    def reseat(self, index: int, seat: Seat) -> None:
        seats = list(self.setup.seats)
        seats[index] = seat
        self.setup = replace(self.setup, seats=tuple(seats))

    @property
    def can_undo(self) -> bool:
        return self.stopped or self._last_decision() is not None

    @property
    def can_go_back(self) -> bool:
        """Whether a person has just chosen in this turn, with nothing rolled or drawn since."""
        this_turn = self.history.this_turn() if self.question else []
        return bool(this_turn) and this_turn[-1].by in (By.PERSON, By.PLAN) and self.can_undo

    def undo(self) -> None:
        """Take back the last decision by a person, and all that followed from it."""
        if self.stopped:
            self.stopped = False
        elif (index := self._last_decision()) is not None:
            undone = self.history.steps[index:]
            self.rewind(index)
            self._undone.append(undone)
            note = UndoNote(undone[0].seat, index)
            if any(step.by is By.CHANCE for step in undone) and note not in self.history.notes:
                self.history.notes.append(note)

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

    def _last_decision(self) -> int | None:
        steps = self.history.steps
        for index in reversed(range(len(steps))):
            step = steps[index]
            if step.by is By.CHANCE and not self.setup.table.undo_after_roll:
                return None
            # A seat that a bot has taken over would only decide again at once.
            if step.by is By.PERSON and self.setup.seats[step.seat].driver is Driver.PERSON:
                return index
        return None

    def _replay_unwatched(self, steps: list[Step], turn: Turn | None = None) -> None:
        on_entry, self.on_entry = self.on_entry, None
        if turn:
            self._run_from(turn.position.copy(), turn.rolls)
        for step in steps:
            self.replay(step)
        self.on_entry = on_entry

    def _run_from(self, position: Position, rolls: int) -> None:
        self.position = position
        self._rolls = rolls
        self._throws: list[Throw] = []
        self._controller = TurnController(self.setup.ruleset, position, self)

    def _play(self, answer: Answer, by: By) -> None:
        question = self.question
        answer = legal(question, answer)
        assert question is not None
        if isinstance(question, Roll | Draw):
            by = By.CHANCE
            self._rolls += 1
        if isinstance(question, Roll) and isinstance(answer, tuple):
            self._throws.append(Throw(question.seat, question.die, answer))
        self.history.steps.append(Step(question.seat, question.topic, answer, by))
        self._controller.send(answer)

    def turn_begins(self, position: Position) -> None:
        history = self.history
        history.turns.append(
            Turn(position.copy(), len(history.steps), len(history.entries), self._rolls)
        )

    def happened(self, event: Event, position: Position) -> None:
        entry = self.history.log(event, tuple(self._throws))
        self._throws.clear()
        if self.on_entry:
            self.on_entry(entry)
