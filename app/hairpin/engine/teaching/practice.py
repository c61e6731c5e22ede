"""Fresh questions, found in a game that is played from a seed by the rules of thumb."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from hairpin.api import Amount, Choice, Roll, Streak
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import log_line
from hairpin.engine.play.recording import Recording
from hairpin.engine.plugins import AnyRuleset, gives
from hairpin.engine.teaching.acts import Act
from hairpin.engine.teaching.counting import tally
from hairpin.engine.teaching.explaining import name_of, offers_of
from hairpin.engine.teaching.lesson_file import Asked, LessonFile, LessonStep, Mark
from hairpin.engine.teaching.lessons import Lesson, as_given, lesson_from, stage
from hairpin.words import _

_STEPS = 240
_GAMES_TRIED = 5
_PLACES_TRIED = 40
_LONGEST_RUN = 4


def practice(ruleset: AnyRuleset, seed: int) -> Lesson:
    """A lesson of one question. Seeds in a row take turns at the kinds that the game has."""
    rng, kinds = Random(seed), [_where, _chances, _allowed]
    for game in range(_GAMES_TRIED):
        recording = _played(ruleset, rng.getrandbits(32) if game else seed)
        places = range(len(recording.steps) - 1)
        for kind in kinds[seed % 3 :] + kinds[: seed % 3]:
            for at in rng.sample(places, min(len(places), _PLACES_TRIED)):
                for step in kind(recording, at, rng):
                    with suppress(HairpinError):
                        return _lesson(recording, at, step)
    raise HairpinError(_("no question could be found in this game"))


def _played(ruleset: AnyRuleset, seed: int) -> Recording:
    empty = LessonFile(
        ruleset=ruleset.id,
        revision=ruleset.revision,
        title="?",
        seats=min(max(3, ruleset.players[0]), ruleset.players[-1]),
        steps=(LessonStep(caption="?"),),
    )
    game = Game(replace(empty.setup(), seed=seed))
    while (question := game.question) and len(game.history.steps) < _STEPS:
        if not isinstance(question, Choice | Amount):
            game.roll()
        elif gives(ruleset, "policy"):
            game.answer(ruleset.policy(game.position, question))
        else:
            game.answer(question.default)
    return Recording.of(game)


def _lesson(recording: Recording, at: int, step: LessonStep) -> Lesson:
    last = LessonStep(caption=_("This is how the game went on."), piece=step.piece)
    file = lesson_from(recording, _("Practice"), {at: step.caption})
    return stage(file.model_copy(update={"steps": (step, last)}))


def _until_the_next_decision(recording: Recording, at: int) -> int:
    decisions = (n for n, step in enumerate(recording.steps) if n > at and not step.by.is_chance)
    return next(decisions, len(recording.steps))


def _step(recording: Recording, at: int, end: int, caption: str, ask: Asked) -> LessonStep:
    answers = tuple(as_given(step, ()) for step in recording.steps[at:end])
    return LessonStep(caption=caption, ask=ask, answers=answers)


def _chosen(game: Game, seat: int, label: str) -> str:
    return _("{name} chooses “{answer}”.").format(name=game.setup.seats[seat].name, answer=label)


def _where(recording: Recording, at: int, _rng: Random) -> Iterator[LessonStep]:
    """After a few answers of one turn, which hold all the dice of one whole move."""
    game, view, said = recording.game(at), recording.setup.view(), []
    history, turn = game.history, game.history.turns[-1]
    if any(isinstance(step.answer, tuple) for step in history.this_turn()[-1:]):
        return  # The die before belongs to the same throw.
    so_far = [entry for entry in history.entries[turn.entries :] if entry.listed]
    seen = len(history.entries)
    thrown = {throw.die for entry in so_far for throw in entry.throws}
    story = [log_line(entry, game.setup, view).text for entry in so_far[-1:]]
    for end, step in enumerate(recording.steps[at : at + _LONGEST_RUN], at + 1):
        roll = game.question
        if history.turns[-1] is not turn:
            return
        if isinstance(roll, Roll) and isinstance(step.answer, tuple) and roll.die not in thrown:
            shows = _("{die} shows {faces}.") if roll.count == 1 else _("The dice show {faces}.")
            said.append(shows.format(die=view.die_name(roll.die), faces=name_of(game, step.answer)))
        elif isinstance(roll, Choice) and (label := name_of(game, step.answer)):
            said.append(_chosen(game, step.seat, label))
        else:
            return
        act = Act.of(game, view, partial(game.replay, step))
        if any(isinstance(cue, Streak) for cue in act.cues):
            return  # Those dice were for a shot, and not for the move.
        if not act.drives:
            continue
        piece = act.drives[0].piece
        names = [each.name.partition(" · ")[0] for each in act.before.pieces if each.id == piece]
        has_dice = any(entry.throws for entry in history.entries[seen:])
        rest = partial(recording.wind, game, _until_the_next_decision(recording, end - 1))
        goes_on = any(drive.piece == piece for drive in Act.of(game, view, rest).drives)
        if names and has_dice and not goes_on:
            question = _("{vehicle}: where does it stop?").format(vehicle=names[0])
            caption = " ".join((*story, *said, question))
            asking = _step(recording, at, end, caption, Asked(kind="where"))
            marks = (Mark(kind="ring", at=piece),)
            yield asking.model_copy(update={"piece": piece, "marks": marks})
        return


def _chances(recording: Recording, at: int, rng: Random) -> Iterator[LessonStep]:
    """Of some rule that an option may set off, if a few dice alone decide that."""
    game, step, ruleset = recording.game(at), recording.steps[at], recording.setup.ruleset
    end = _until_the_next_decision(recording, at)
    offers = [each for each in offers_of(game) if each.option == step.answer and not each.plan]
    if (
        not offers
        or end == at + 1
        or not (odds := game.moment.odds(offers[0].option, budget=60, samples=0)).exact
    ):
        return
    cited = {event.rule for future in odds.futures for event in future.events}
    if rules := sorted(rule for rule in cited if 0.04 < odds.of(rule) < 0.9):
        rule = rng.choice(rules)
        game.replay(step)
        if not ((counted := tally(game, lambda event: event.rule == rule)) and counted.is_settled):
            return
        question = _("How likely is the rule “{rule}” to come into this turn?")
        question = question.format(rule=ruleset.words.gettext(ruleset.rules[rule]))
        caption = f"{_chosen(game, step.seat, offers[0].label)} {question}"
        asking = _step(recording, at, end, caption, Asked(kind="chances", of=rule))
        yield asking.model_copy(update={"dice": "sides"})


def _allowed(recording: Recording, at: int, rng: Random) -> Iterator[LessonStep]:
    """One option that is, and two that are not."""
    game, step = recording.game(at), recording.steps[at]
    offers = [each for each in offers_of(game) if each.listed and not each.plan]
    allowed = [each.option for each in offers if each.option == step.answer]
    refused = sorted({each.option for each in offers if each.refusal}, key=str)
    if allowed and len(refused) > 1 and len({each.label for each in offers}) == len(offers):
        options = rng.sample([allowed[0], *rng.sample(refused, 2)], 3)
        caption = _("{name} is to choose. Which of these is allowed?")
        caption = caption.format(name=game.setup.seats[step.seat].name)
        ask = Asked(kind="allowed", others=tuple((option,) for option in options))
        yield _step(recording, at, at + 1, caption, ask)
