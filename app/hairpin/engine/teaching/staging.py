"""A lesson's answers, played through the real rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from hairpin.api import Amount, Choice, Draw, Question, Roll, RollForTotal
from hairpin.engine.errors import HairpinError, IllegalAnswerError, brief, unknown
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.lesson_file import Given, LessonFile, RefereeEdit, Total
from hairpin.words import _


class Slide(NamedTuple):
    """A caption that comes up after so many of a recording's steps."""

    at: int
    say: Callable[[], str]
    piece: str = ""

    @property
    def caption(self) -> str:
        return self.say()


@dataclass(frozen=True)
class Lesson:
    """Its texts are translated as they are read.

    `warning` says if it no longer shows a rule that it claims to.
    """

    file: LessonFile
    recording: Recording
    slides: tuple[Slide, ...]
    shown_at: Mapping[str, int]
    """For each rule that it claims and shows, the first slide at which that has been seen."""
    warning: str = ""

    @property
    def title(self) -> str:
        return self.recording.setup.ruleset.words.gettext(self.file.title)


def play_through(file: LessonFile) -> Lesson:
    game = Game(file.setup())
    ruleset, slides = game.setup.ruleset, []
    say = ruleset.words.gettext
    for rule in file.rules:
        if rule not in ruleset.rules:
            raise unknown(_("there is no rule “{word}” (there is: {known})"), rule, ruleset.rules)
    give(game, file.before, 0)
    seen = len(game.history.entries) if file.before else 0
    shown_at: dict[str, int] = {}
    for index, step in enumerate(file.steps):
        slides.append(Slide(len(game.history.steps), partial(say, step.caption), step.piece))
        cited = {entry.event.rule for entry in game.history.entries[seen:]}
        if set(file.rules) - cited - shown_at.keys():
            cited |= _refusals(game)
        shown_at = {rule: index for rule in file.rules if rule in cited} | shown_at
        seen = len(game.history.entries)
        give(game, step.answers, index + 1)
    if file.steps[-1].answers:
        raise HairpinError(_("its last step has answers, and no caption to follow them"))
    missing = [say(ruleset.rules[rule]) for rule in file.rules if rule not in shown_at]
    sentence = _("By today's rules, this lesson no longer shows: {rules}.")
    warning = sentence.format(rules=", ".join(missing)) if missing else ""
    return Lesson(file, Recording.of(game), tuple(slides), shown_at, warning)


def _refusals(game: Game) -> set[str]:
    """A rule that forbids something is seen in the reason on a button."""
    if not isinstance(game.question, Choice):
        return set()
    prompt = game.setup.view().prompt(game.position, game.question, game.moment.odds)
    return {offer.refusal.rule for offer in prompt.offers if offer.refusal}


def give(game: Game, answers: Sequence[Given], step: int) -> None:
    for given in answers:
        question = game.question
        try:
            if isinstance(given, RefereeEdit):
                game.edit(Edit(given.control, given.value))
            elif isinstance(question, RollForTotal) and isinstance(given, Total):
                game.answer(given.total, By.REAL_DICE)
            elif isinstance(given, Total):
                raise IllegalAnswerError(_("there is nothing to roll or draw"))
            elif isinstance(question, Roll):
                game.answer(given if isinstance(given, tuple) else (given,), By.CHANCE)
            else:
                game.answer(given, By.CHANCE if isinstance(question, Draw) else By.PERSON)
        except IllegalAnswerError as error:
            sentence = (
                _("step {step} does not fit the rules: {cause}")
                if step
                else _("the moves before its first step do not fit the rules: {cause}")
            )
            wanted = "" if isinstance(given, RefereeEdit) else _wanted(question)
            raise HairpinError(sentence.format(step=step, cause=error) + wanted) from error


def _wanted(question: Question | None) -> str:
    match question:
        case Choice(options=options) | Draw(accepted=options):
            return f" ({brief(', '.join(map(str, options)), 300)})"
        case Amount():
            return f" ({question.low}…{question.high})"
        case Roll():
            return f" ({question.count} × {', '.join(map(str, dict.fromkeys(question.die.faces)))})"
    return ""
