"""How a class has done at its questions."""

from typing import NamedTuple


class Marks(NamedTuple):
    right: int
    votes: int


class Scorecard:
    """It outlasts a lesson. A question that is voted on again counts as it went the last time."""

    def __init__(self) -> None:
        self._marks: dict[tuple[int, int], Marks] = {}

    def note(self, lesson: int, slide: int, marks: Marks) -> None:
        if marks.votes:
            self._marks[lesson, slide] = marks

    def marks(self, lesson: int | None = None) -> Marks:
        """In one lesson, or in all."""
        kept = [marks for (where, _slide), marks in self._marks.items() if lesson in (None, where)]
        return Marks(sum(each.right for each in kept), sum(each.votes for each in kept))
