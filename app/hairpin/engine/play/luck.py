"""How each player's dice have fallen, against how they should in the long run."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from hairpin.api import Die, Id
from hairpin.engine.play.history import History


@dataclass(frozen=True)
class Luck:
    """One player's throws of one kind of die."""

    die: Die[Id]
    rolled: Counter[Id]

    @property
    def expected(self) -> dict[Id, float]:
        sides = Counter(self.die.faces)
        return {face: self.rolled.total() * count / sides.total() for face, count in sides.items()}


def luck_of(history: History, seat: int) -> list[Luck]:
    """The most thrown die comes first."""
    rolled: dict[Die[Id], Counter[Id]] = defaultdict(Counter)
    for entry in history.entries:
        for throw in entry.throws:
            if throw.seat == seat:
                rolled[throw.die].update(throw.faces)
    return sorted(map(Luck, rolled, rolled.values()), key=lambda luck: -luck.rolled.total())
