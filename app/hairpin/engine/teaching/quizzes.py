"""A question for the class. Its answers, right and wrong, come from playing the real rules."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise
from math import dist, lcm
from random import Random
from typing import NamedTuple, TypeVar

from hairpin.api import (
    Amount,
    Choice,
    Count,
    Disc,
    Event,
    Label,
    Layer,
    Piece,
    Point,
    Pose,
    Question,
    Rect,
    Roll,
    as_ratio,
)
from hairpin.engine.errors import HairpinError, unknown
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.acts import Act, Beat, extent_of, middle_of, nose_of
from hairpin.engine.teaching.counting import tally
from hairpin.engine.teaching.explaining import difference, moves_of, offers_of, told
from hairpin.engine.teaching.lesson_file import Asked, Given, LessonStep
from hairpin.engine.teaching.marks import INK, LIGHT, Marker
from hairpin.engine.teaching.staging import give
from hairpin.words import _

_Number = TypeVar("_Number", int, float)
_MOST_TRIED = 24


@dataclass(frozen=True)
class Guess:
    """`why` explains it. One that is a place has a `ghost` there, and an `act` that leads to it."""

    text: str
    is_right: bool
    why: str
    ghost: Piece | None = None
    act: Act | None = None


@dataclass(frozen=True)
class Quiz:
    guesses: tuple[Guess, ...]

    @property
    def labels(self) -> tuple[str, ...]:
        """A place on the board has a letter."""
        return tuple(guess.text or letter(index) for index, guess in enumerate(self.guesses))

    @property
    def right(self) -> int:
        return next(index for index, guess in enumerate(self.guesses) if guess.is_right)

    @property
    def places(self) -> list[Point]:
        return [point for guess in self.guesses if guess.ghost for point in extent_of(guess.ghost)]

    def letters(self, marker: Marker) -> Iterator[Piece]:
        size = marker.size
        for index, guess in enumerate(self.guesses):
            if ghost := guess.ghost:
                disc = Disc((0, 0), size * 0.75, LIGHT, INK, size / 9)
                figures = disc, Label(letter(index), (0, 0), size, INK, bold=True)
                marker.avoid(extent_of(ghost))
                yield replace(ghost, id=f"guess-{index}", name="", opacity=0.5)
                at = nose_of(ghost) if ghost.figures else middle_of(ghost)
                marker.reserve(Rect.centred(size * 1.8, size * 1.8, at))
                yield Piece(f"letter-{index}", "", Layer.SKY, figures, Pose(*at))


class _Ending(NamedTuple):
    """Where some answers leave a piece, and the `moves` that take it there."""

    answers: Sequence[Given]
    ghost: Piece
    act: Act
    moves: list[Beat]

    @property
    def middle(self) -> Point:
        return middle_of(self.ghost)


def letter(index: int) -> str:
    return _("ABCDE")[index]


def quiz_at(recording: Recording, at: int, step: LessonStep) -> Quiz:
    asked = step.ask
    assert asked
    find = {"where": _where, "allowed": _allowed, "chances": _chances, "count": _count}[asked.kind]
    guesses = find(recording, at, step, asked)
    if len({guess.is_right for guess in guesses}) < 2:
        raise HairpinError(_("its question needs a right answer and a wrong one"))
    return Quiz(tuple(guesses))


def _played(recording: Recording, at: int, answers: Sequence[Given]) -> tuple[Game, Act]:
    game = recording.game(at)
    return game, Act.of(game, game.setup.view(), partial(give, game, answers, 0))


def _where(recording: Recording, at: int, step: LessonStep, asked: Asked) -> list[Guess]:
    name = asked.of or step.piece

    def ending(answers: Sequence[Given]) -> _Ending:
        _game, act = _played(recording, at, answers)
        seen = [piece for piece in act.pieces() if piece.id == name]
        if not seen:
            known = (piece.id for piece in act.after.pieces)
            raise unknown(_("there is no piece “{word}” (there is: {known})"), name, known)
        ghost, drives = seen[-1], [drive for drive in act.drives if drive.piece == name]
        if drives and ghost not in act.after.pieces:
            ghost = replace(ghost, pose=drives[-1].path[-1])
        return _Ending(answers, ghost, act, moves_of(act, name))

    def explained(end: _Ending) -> Guess:
        if end is right:
            return Guess("", True, told(end.act, end.moves), end.ghost, end.act)
        why = difference(recording, at, step.answers, end.answers)
        return Guess("", False, why, end.ghost, end.act)

    right, wrong = ending(step.answers), [ending(answers) for answers in asked.others]
    if not asked.others:
        for answers in islice(_variations(recording, at, step.answers), _MOST_TRIED):
            with suppress(HairpinError):
                # A vehicle that is still waiting to move has not stopped anywhere.
                if (end := ending(answers)).moves or not right.moves:
                    wrong.append(end)
        wrong.sort(key=lambda end: dist(end.middle, right.middle))
    apart = 0.5 if asked.others else 0.7
    apart *= max(*Rect.around(right.ghost.outline or ((0, 0),))[2:], 1) * right.ghost.pose.scale
    endings = [right]
    for end in wrong:
        is_apart = all(dist(end.middle, other.middle) > apart for other in endings)
        if is_apart and (asked.others or len(endings) < 3):
            endings.append(end)
    return [explained(end) for end in sorted(endings, key=lambda end: end.middle)]


def _variations(
    recording: Recording, at: int, answers: Sequence[Given]
) -> Iterator[tuple[Given, ...]]:
    """With one answer changed, the last first; and with or without those after it."""
    for index in reversed(range(len(answers))):
        game = recording.game(at + index)
        for other in _answers_to(game.question):
            if other not in (answers[index], (answers[index],)):
                yield (*answers[:index], other, *answers[index + 1 :])
                if index < len(answers) - 1 and isinstance(game.question, Roll):
                    yield (*answers[:index], other)


def _answers_to(question: Question | None) -> Sequence[Given]:
    match question:
        case Roll():
            return [(face,) * question.count for face in dict.fromkeys(question.die.faces)]
        case Choice():
            return question.options[:8]
        case Amount():
            return question.low, question.high
    return ()


def _allowed(recording: Recording, at: int, step: LessonStep, asked: Asked) -> list[Guess]:
    offers = {offer.option: offer for offer in offers_of(recording.game(at))[::-1]}
    guesses, refused = [], dict[str, list[str]]()
    for option, *_more in filter(None, asked.others):
        if not isinstance(option, str | int) or option not in offers:
            sentence = _("there is no option “{word}” (there is: {known})")
            raise unknown(sentence, str(option), map(str, offers))
        offer = offers[option]
        why = offer.refusal.reason if offer.refusal else ""
        if why:
            refused.setdefault(why, []).append(offer.label)
        place = offer.places[0] if offer.places and not offer.listed else ()
        ghost = Piece("", "", Layer.MARKS, (), outline=place) if place else None
        guesses.append(Guess("" if ghost else offer.label, not offer.refusal, why, ghost))
    reasons = (f"{', '.join(labels)}: {why.removesuffix('.')}." for why, labels in refused.items())
    others = " ".join(reasons)
    return [replace(guess, why=guess.why or others) for guess in guesses]


def _chances(recording: Recording, at: int, step: LessonStep, asked: Asked) -> list[Guess]:
    def counts(event: Event) -> bool:
        return asked.of in (event.rule, type(event).__name__)

    game = recording.game(at)
    while isinstance(game.question, Choice | Amount) and (
        (given := len(game.history.steps) - at) < len(step.answers)
    ):
        give(game, step.answers[given : given + 1], 0)
    odds = next(filter(None, game.moment.reckon((), counts)))
    if not 0 < (chance := odds.that(counts)) < 1 - 1e-9:
        raise HairpinError(_("“{word}” is not a matter of chance here").format(word=asked.of))
    words = as_ratio if odds.exact else odds.in_words
    why = _("Counting every way that the dice and cards can fall, it is {chance}.")
    why, counted = why.format(chance=words(chance)), tally(game, counts)
    shares = [chance / 6, chance / 3, chance / 2, chance * 2, chance * 3, chance * 4, 1 - chance]
    if counted and counted.is_settled:
        why, ways = counted.in_words, counted.ways
        shares += (chance + sixths / 6 for sixths in (-2, -1, 1, 2))
        parts = lcm(ways, 6)  # A wrong answer is one that such dice could have.
        shares = [each for each in shares if abs(each * parts - round(each * parts)) < 1e-6]
    elif counted:
        why = f"{counted.in_words} {why}"
    alike = (e for e in shares if 0.001 < e < 0.99 and ("%" in words(e)) == ("%" in words(chance)))
    others = {words(each): each for each in alike if abs(each - chance) > 0.03}
    return [Guess(words(e), e == chance, why) for e in _three(chance, others.values(), step)]


def _three(right: _Number, wrong: Iterable[_Number], step: LessonStep) -> list[_Number]:
    """In order. The right one is as likely to be first, in the middle or last."""
    every = list(wrong)
    every.append(right)
    every.sort()
    at = every.index(right)
    first = Random(step.caption).randint(max(at - 2, 0), max(min(at, len(every) - 3), 0))
    return every[first : first + 3]


def _count(recording: Recording, at: int, step: LessonStep, asked: Asked) -> list[Guess]:
    game, act = _played(recording, at, step.answers)
    counts = counts_in(game)
    if asked.of not in counts:
        raise unknown(_("there is no counter “{word}” (there is: {known})"), asked.of, counts)
    count = counts[asked.of]
    near = [value for value in count.allowed if 0 < abs(value - count.value) <= 2]
    values = _three(count.value, near, step)
    # The natural mistake is that nothing changes.
    was = counts_in(recording.game(at)).get(asked.of, count).value
    if was in count.allowed and was not in values:
        wrong = sorted((each for each in values if each != count.value), key=lambda e: abs(e - was))
        values = sorted((count.value, was, *wrong[1:]))
    changes = _changes(recording.game(at), step.answers, count)
    why = told(act, [beat for beat in act.beats if beat.entries in changes])
    if was != count.value and count.seat is not None and isinstance(count.allowed, range):
        sign = "+" if count.value > was else "\N{MINUS SIGN}"
        total = f"{was} {sign} {abs(count.value - was)} = {count.value}"
        why += f" {count.title}: " + total.replace(" ", "\N{NO-BREAK SPACE}") + "."
    return [
        Guess(f"{count.title}: {count.name_of(each)}", each == count.value, why) for each in values
    ]


def _changes(game: Game, answers: Sequence[Given], count: Count) -> set[int]:
    """The lengths of the log at which the counter has just changed."""
    values = {0: counts_in(game).get(count.id, count).value}

    def watch(_entry: object) -> None:
        values[len(game.history.entries)] = counts_in(game).get(count.id, count).value

    game.on_entry = watch
    give(game, answers, 0)
    return {now for before, now in pairwise(values) if values[before] != values[now]}


def counts_in(game: Game) -> dict[str, Count]:
    controls = game.setup.ruleset.controls(game.position.copy(), game.setup.players())
    return {each.id: each for each in controls if isinstance(each, Count)}
