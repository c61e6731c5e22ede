"""The hazard tokens: on the road, in the pile, and discarded."""

from collections import Counter
from dataclasses import dataclass

from hairpin_vendeta.components.hexes import Space
from hairpin_vendeta.components.pieces import Hazard


@dataclass(slots=True)
class Hazards:
    """A face-down token has no kind until it is turned over.

    Each shuffle of the pile begins a batch, and `unseen` counts the kinds that each batch has yet
    to show. A token that was laid before a reshuffle is thus never one of the discards after it.
    """

    unseen: list[dict[Hazard, int]]
    pile: int
    face_down: dict[Space, int]
    """Each token's batch."""
    face_up: dict[Space, Hazard]
    discards: tuple[Hazard, ...]

    @classmethod
    def shuffled(cls, counts: dict[Hazard, int]) -> "Hazards":
        return cls([_in_order(counts)], sum(counts.values()), {}, {}, ())

    def copy(self) -> "Hazards":
        unseen = [dict(batch) for batch in self.unseen]
        return Hazards(unseen, self.pile, dict(self.face_down), dict(self.face_up), self.discards)

    def lay(self, space: Space) -> None:
        """Put a token face down, if the pile or the discards have one."""
        if not self.pile and self.discards:
            self.unseen.append(_in_order(Counter(self.discards)))
            self.pile, self.discards = len(self.discards), ()
        if self.pile:
            self.pile -= 1
            self.face_down[space] = len(self.unseen) - 1

    def could_be(self, space: Space) -> dict[Hazard, int]:
        """What the token on a space may be. The order is fixed, since seeded draws depend on it."""
        return _in_order(self.unseen[self.face_down[space]])

    def pick_up(self, space: Space, hazard: Hazard) -> None:
        """Take a face-down token off the road, now that it has been seen."""
        batch = self.unseen[self.face_down.pop(space)]
        # A real box may hold more of a kind than ours, and then it has fewer of another.
        batch[hazard if batch.get(hazard) else max(batch, key=batch.__getitem__)] -= 1

    def discard(self, hazard: Hazard) -> None:
        self.discards += (hazard,)

    def take_back(self, space: Space) -> None:
        """Take a token off the road unplayed. A face-down one goes back into the pile."""
        if space in self.face_up:
            self.discard(self.face_up.pop(space))
            return
        batch = self.unseen[self.face_down.pop(space)]
        kind = max(batch, key=batch.__getitem__)
        batch[kind] -= 1
        self.unseen[-1][kind] += 1
        self.pile += 1

    def count(self) -> Counter[Hazard]:
        """Every token, wherever it is."""
        return sum(map(Counter, self.unseen), Counter((*self.face_up.values(), *self.discards)))

    def adds_up(self) -> bool:
        """Whether each batch has as many kinds unseen as it has tokens face down."""
        tokens = Counter(self.face_down.values()) + Counter({len(self.unseen) - 1: self.pile})
        kinds = Counter({index: sum(batch.values()) for index, batch in enumerate(self.unseen)})
        counts = [self.pile, *(count for batch in self.unseen for count in batch.values())]
        return bool(self.unseen) and tokens == kinds and min(counts) >= 0


_KINDS = tuple(Hazard)


def _in_order(counts: dict[Hazard, int]) -> dict[Hazard, int]:
    return {kind: counts.get(kind, 0) for kind in _KINDS}
