"""Answers to chance steps: from a seed's stream, or all of them with their probabilities."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from random import Random

from hairpin.api import Answer, Chance, Id, Roll


class SeededDice:
    """A stream that can be read at any place, so that undoing a roll does not change it."""

    def __init__(self, seed: int) -> None:
        self._source = Random(seed)
        self._numbers: list[int] = []

    def answer(self, question: Chance, index: int) -> Answer:
        """The answer to `question`, as the game's chance step number `index`."""
        numbers = self._numbers
        while index >= len(numbers):
            numbers += map(self._source.getrandbits, [60] * 64)
        if type(question) is Roll and question.count == 1:  # Most of a play-out's steps.
            faces = question.die.faces
            return (faces[numbers[index] % len(faces)],)
        return answer_from(numbers[index], question)


def answer_from(number: int, question: Chance) -> Answer:
    """The answer that a random number of 60 bits stands for."""
    if isinstance(question, Roll):
        faces = question.die.faces
        if question.count == 1:
            return (faces[number % len(faces)],)
        return tuple(Random(number).choices(faces, k=question.count))
    totals = list(accumulate(question.unseen.values()))
    things: list[Id] = list(question.unseen)
    return things[bisect(totals, number % totals[-1])]


def count_outcomes(question: Chance) -> int:
    if isinstance(question, Roll):
        return comb(len(_sides(question)) + question.count - 1, question.count)
    return len(question.unseen)


def outcomes(question: Chance) -> Iterator[tuple[Answer, float]]:
    """Each answer with its probability. Throws that come to the same are one outcome."""
    if isinstance(question, Roll):
        sides = _sides(question)
        for throw in combinations_with_replacement(sides, question.count):
            yield throw, _ways(throw, sides) / sides.total() ** question.count
    else:
        total = sum(question.unseen.values())
        for thing, count in question.unseen.items():
            yield thing, count / total


def _sides(roll: Roll) -> Counter[Id]:
    """How many sides show each face, with one face standing for all those of its worth."""
    faces, worth = roll.die.faces, roll.worth
    if worth is None:
        return Counter(faces)
    standing_for = {worth(face): face for face in faces}
    return Counter(standing_for[worth(face)] for face in faces)


def _ways(throw: tuple[Id, ...], sides: Counter[Id]) -> int:
    orders = factorial(len(throw)) // prod(map(factorial, Counter(throw).values()))
    return orders * prod(sides[face] for face in throw)
