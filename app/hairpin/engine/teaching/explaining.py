"""Words for a question's answers: what was thrown or chosen, what came of it, and what differs."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hairpin.api import Amount, Choice, Draw, Drive, Offer, Question, Roll
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.acts import Act, Beat
from hairpin.engine.teaching.lesson_file import Given
from hairpin.engine.teaching.staging import give
from hairpin.words import _

_LONGEST_STORY = 170


class _Answered(NamedTuple):
    question: Question | None
    name: str


def offers_of(game: Game) -> list[Offer]:
    if not isinstance(game.question, Choice):
        return []
    prompt = game.setup.view().prompt(game.position, game.question, game.moment.odds)
    return [leaf for offer in prompt.offers for leaf in offer.leaves()]


def name_of(game: Game, given: Given) -> str:
    """An answer to the present question, as the players see it. Some have no name."""
    view = game.setup.view()
    match question := game.question:
        case Roll() if isinstance(given, tuple | str | int):
            faces = given if isinstance(given, tuple) else (given,)
            return ", ".join(view.face(question.die, face, question.seat).name for face in faces)
        case Amount() if isinstance(given, int):
            return str(given)
        case Choice():
            offers = (each for each in offers_of(game) if each.option == given and not each.plan)
            return next((each.label for each in offers), "")
    return ""


def moves_of(act: Act, piece: str) -> list[Beat]:
    return [
        beat
        for beat in act.beats
        if any(isinstance(cue, Drive) and cue.piece == piece for cue in beat.cues)
    ]


def told(act: Act, essential: Collection[Beat]) -> str:
    """What is `essential`, with how it began and as much of its end as a caption holds."""
    stories, kept = act.stories, {beat.story for beat in essential}
    for story in [*stories[1:], *stories[:1]]:
        if story not in kept and len(stories) > 2 and len(" ".join(stories)) > _LONGEST_STORY:
            stories.remove(story)
    return " ".join(stories)


def difference(
    recording: Recording, at: int, right: Sequence[Given], wrong: Sequence[Given]
) -> str:
    """The dice, cards or choices by which the `wrong` answers part from the `right`, if named."""
    pairs: list[tuple[_Answered, _Answered]] = []
    every = zip(_named(recording, at, right), _named(recording, at, wrong), strict=False)
    for (given, other), answers in zip(every, zip(right, wrong, strict=False), strict=False):
        if pairs and not _is_a_throw_like(given.question, other.question):
            break
        if answers[0] != answers[1]:
            pairs.append((given, other))
            if not isinstance(given.question, Roll):
                break
    if not pairs or any(not a.name or not b.name or a.name == b.name for a, b in pairs):
        return ""
    match pairs[0][0].question:
        case Roll():
            sentence = _("To stop there, it would need the throw “{other}”, not “{given}”.")
        case Draw():
            sentence = _("To stop there, it would need another draw: {other}")
        case _:
            sentence = _("To stop there, it would need the choice “{other}”, not “{given}”.")
    names = [", ".join(each.name for each in side) for side in zip(*pairs, strict=True)]
    return sentence.format(given=names[0], other=names[1])


def _is_a_throw_like(one: Question | None, other: Question | None) -> bool:
    return isinstance(one, Roll) and isinstance(other, Roll) and one.die == other.die


def _named(recording: Recording, at: int, answers: Sequence[Given]) -> Iterator[_Answered]:
    game = recording.game(at)
    for given in answers:
        question, name = game.question, name_of(game, given)
        if isinstance(question, Draw):  # Only the log names what is drawn.
            act = Act.of(game, game.setup.view(), partial(give, game, (given,), 0))
            name = "".join(act.stories[:1])
        else:
            give(game, (given,), 0)
        yield _Answered(question, name)
