"""Runs a lesson from slide to slide, and checks the moves that a learner makes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hairpin.api import Amount, Answer, Choice, Id
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.history import By, Step
from hairpin.engine.teaching.lessons import Lesson, Slide
from hairpin.engine.teaching.quizzes import Quiz
from hairpin.host.advice import Advice, lesson_advice
from hairpin.host.describing import Shown
from hairpin.host.messages.commands import Backwards, Forwards, Pick, StartAgain, WhatIf, Winding
from hairpin.host.messages.updates import Frame, LessonPlace, ThrownDie
from hairpin.host.sources.projector import Projector
from hairpin.host.sources.replay import Recorded
from hairpin.host.sources.scorecard import Marks
from hairpin.words import _, spoken

_NEAR_ENOUGH = 1 / 12
"""The share of a slider by which a learner may miss the lesson's number."""


class Tutor(Recorded):
    """With `what_if`, the game is live, and may stray from the lesson."""

    leaves_traces = False

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.recording, lesson.slides[0].at)
        self.lesson = lesson
        self.index = 0
        self.what_if = False
        self.on_marks: Callable[[int, Marks], object] = lambda _slide, _marks: None
        """Is told how a vote went, once it is over."""
        self._turning = False
        """Whether the next slide comes up once the goal is reached."""
        self._picked: int | None = None
        self._is_answered = False
        self._votes: dict[str, int] = {}
        self._has_just_arrived = False
        self._projectors: dict[str, Projector] = {}
        self._projector.still(0)

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self.index]

    @property
    def is_at_the_end(self) -> bool:
        return self.index == len(self.lesson.slides) - 1

    @property
    def is_live(self) -> bool:
        return self.what_if

    @property
    def _projector(self) -> Projector:
        if spoken() not in self._projectors:
            self._projectors[spoken()] = Projector(self.lesson)
        return self._projectors[spoken()]

    @property
    def _quiz(self) -> Quiz | None:
        return (
            None if self._is_under_way or self._turning else self._projector.still(self.index).quiz
        )

    def dressed(self, frame: Frame, shown: Shown) -> Frame:
        """A caption has its still. A move that was stopped goes on from there."""
        if self.what_if:
            return frame
        still, event = self._projector.still(self.index), frame.event
        stop = still.stop
        if event is None and not self._is_under_way:
            frame = replace(frame, scene=self._projector.scene(self.index, self._picked))
            if tray := still.tray:
                dice = tuple(ThrownDie(face, (face,)) for face in tray.faces)
                frame = replace(frame, dice=dice, thrower=tray.thrower)
            return frame
        if event and stop and shown.entries < stop.entries:
            held = self._projector.scene(self.index, None)
            return replace(frame, scene=held, event=replace(event, cues=()))
        if event and stop and shown.entries == stop.entries:
            event = replace(event, cues=stop.rest)
        return replace(frame, scene=replace(frame.scene, focus=still.scene.focus), event=event)

    def vote(self, voter: str, guess: int) -> None:
        if not (self._quiz and self._picked is None and guess in range(len(self._quiz.guesses))):
            raise HairpinError(_("The voting is over."))
        self._votes[voter] = guess

    def advice(self) -> Advice | None:
        if self.what_if or self._quiz or self._projector.still(self.index).stop:
            return None
        due = self._due()
        is_a_move = isinstance(self.game.question, Choice | Amount)
        if due and is_a_move and due[0].by is not By.REFEREE:
            return lesson_advice([step.answer for step in due])
        return None

    def answer(self, first: Answer, *plan: Id) -> None:
        """Play the learner's move, and on to their next one."""
        if self.what_if:
            super().answer(first, *plan)
            return
        due = self._due()
        if not self._is_near(first, due[0].answer):
            raise HairpinError(
                _("The lesson goes on with the marked move. To try another, press “What if?”.")
            )
        follows_the_plan = list(plan) == [step.answer for step in due[1 : 1 + len(plan)]]
        given = 1 + len(plan) if follows_the_plan else 1
        own = (
            n for n, step in enumerate(due) if step.seat == due[0].seat and not step.by.is_chance
        )
        self.goal = self.step + next((n for n in own if n >= given), len(due))
        self._turning = self.goal == self._end_of_slide

    def play_next(self) -> bool:
        played = super().play_next()
        if self._turning and not played:
            self._turn_to(self.index + 1)
            self._has_just_arrived = True
        return played

    def wind(self, command: Winding) -> bool:
        match command:
            case Forwards() if self._quiz and not self._is_answered:
                self._pick(self._quiz, self._quiz.right)
            case Pick(guess) if self._quiz and guess in range(len(self._quiz.guesses)):
                self._pick(self._quiz, guess)
                self._has_just_arrived = True
            case Backwards() if self._quiz and self._picked is not None:
                self._picked, self._is_answered, self._has_just_arrived = None, False, False
            case Forwards() if not self.what_if:
                self._has_just_arrived = False
                if not self.is_at_the_end:
                    self.goal, self._turning = self._end_of_slide, True
                return False
            case Forwards() | WhatIf():
                self.jump_to(self.goal)
                self.play_next()
                self._has_just_arrived = False
                self.what_if = isinstance(command, WhatIf) and command.asked
            case Backwards():
                self._go_to(self.index if self._is_under_way else max(self.index - 1, 0))
            case StartAgain():
                self._go_to(0)
            case _:
                return super().wind(command)
        return True

    def place(self) -> LessonPlace:
        lesson, index, picked, projector = self.lesson, self.index, self._picked, self._projector
        poll = projector.poll(index, picked, [*self._votes.values()], is_answered=self._is_answered)
        return LessonPlace(
            lesson.title,
            index,
            len(lesson.slides),
            self.slide.caption,
            self.what_if,
            can_go_back=self._is_under_way or index > 0 or picked is not None,
            lit=None if self.what_if else projector.still(index).lit,
            poll=poll if self._quiz else None,
            again=projector.arrival(index, picked) if self._has_just_arrived else None,
            is_labelled=bool(lesson.file.steps[index].marks) and not self._is_under_way,
            counters=() if self._is_under_way else self._lit_counters,
        )

    @property
    def _lit_counters(self) -> tuple[str, ...]:
        """One that is asked about is lit for the question, and for the step that follows it."""
        steps = self.lesson.file.steps[max(self.index - 1, 0) : self.index + 1]
        asked = (step.ask.of for step in steps if step.ask and step.ask.kind == "count")
        return *steps[-1].light, *asked

    @property
    def _is_under_way(self) -> bool:
        return self.what_if or self.step > self.slide.at

    @property
    def _end_of_slide(self) -> int:
        return self.lesson.slides[self.index + 1].at

    def _pick(self, quiz: Quiz, guess: int) -> None:
        self._picked = guess
        self._is_answered |= quiz.guesses[guess].is_right
        right = sum(quiz.guesses[vote].is_right for vote in self._votes.values())
        self.on_marks(self.index, Marks(right, len(self._votes)))

    def _due(self) -> Sequence[Step]:
        """The steps left to this slide."""
        return () if self.is_at_the_end else self.recording.steps[self.step : self._end_of_slide]

    def _is_near(self, given: Answer, wanted: Answer) -> bool:
        question = self.game.question
        if isinstance(question, Amount) and isinstance(given, int) and isinstance(wanted, int):
            return abs(given - wanted) <= (question.high - question.low) * _NEAR_ENOUGH
        return given == wanted

    def _go_to(self, index: int) -> None:
        self._turn_to(index)
        self.what_if = False
        self.jump_to(self.slide.at)

    def _turn_to(self, index: int) -> None:
        self.index, self._turning, self._has_just_arrived = index, False, False
        self._picked, self._is_answered, self._votes = None, False, {}
