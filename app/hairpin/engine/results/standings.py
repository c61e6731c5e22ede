"""Who stands where in a championship."""

from typing import NamedTuple

from hairpin.api import Outcome
from hairpin.engine.results.championship import MOST_PLAYERS, Championship, Race
from hairpin.words import _


class Finish(NamedTuple):
    """`place` is among all who raced. `rank` leaves out the guests, and earns the `points`."""

    place: int
    rank: int = 0
    points: int = 0
    counts: bool = True


class Standing(NamedTuple):
    """`player` is an index into the championship's. A guest has none, and no `place`."""

    name: str
    player: int | None
    place: int
    points: int
    finishes: list[Finish | None]
    """By race: None where they were absent, or it is yet to be run."""

    @property
    def wins(self) -> int:
        return self.count_of(1)

    def count_of(self, rank: int) -> int:
        return sum(each is not None and each.rank == rank for each in self.finishes)


def standings(championship: Championship) -> list[Standing]:
    """From first to last, and then the guests.

    Equal points go to whoever has most wins, then most seconds, and so on.
    """
    races = [_finishes(championship, race) for race in championship.races]
    # At least one race counts, and a race that was missed is the first to be dropped.
    counted = max(championship.races_run - championship.dropped, 1)
    rows = []
    for index, seat in enumerate(championship.players):
        finishes = _dropping([race.get(seat.name.casefold()) for race in races], counted)
        points = sum(each.points for each in finishes if each and each.counts)
        rows.append(Standing(seat.name, index, 0, points, finishes))
    scores = [(row.points, *map(row.count_of, range(1, MOST_PLAYERS + 1))) for row in rows]
    places = Outcome.ranked(scores, None).places
    rows = [row._replace(place=place) for row, place in zip(rows, places, strict=True)]
    return sorted(rows, key=lambda row: row.place) + [
        Standing(name, None, 0, 0, [race.get(name.casefold()) for race in races])
        for name in guests_of(championship)
    ]


def progress(championship: Championship) -> str:
    """How far it has got, in a few words."""
    ahead = [row.name for row in standings(championship) if row.place == 1]
    run, count = championship.races_run, len(championship.races)
    if run == count:
        sentence = _("{name} is the champion!") if len(ahead) == 1 else _("The title is shared.")
    elif run and len(ahead) == 1:
        sentence = _("{name} leads after race {number} of {count}")
    else:
        sentence = _("Races run: {number} of {count}")
    return sentence.format(name=ahead[0] if ahead else "", number=run, count=count)


def guests_of(championship: Championship) -> list[str]:
    members = {seat.name.casefold() for seat in championship.players}
    names = {name.casefold(): name for race in championship.races for name in race.players}
    return [name for key, name in names.items() if key not in members]


def _finishes(championship: Championship, race: Race) -> dict[str, Finish]:
    """Players who tie both have that place's points. One with two seats has the better."""
    worst_first = sorted(zip(race.places, race.players, strict=False), reverse=True)
    places = {name.casefold(): place for place, name in worst_first}
    members = places.keys() & {seat.name.casefold() for seat in championship.players}
    finishes = {name: Finish(place) for name, place in places.items()}
    for name in members:
        ahead = sum(places[other] < places[name] for other in members)
        points = championship.points[ahead] if ahead < len(championship.points) else 0
        finishes[name] = Finish(places[name], ahead + 1, points)
    return finishes


def _dropping(finishes: list[Finish | None], counted: int) -> list[Finish | None]:
    best_first = sorted((-each.points, index) for index, each in enumerate(finishes) if each)
    kept = {index for _points, index in best_first[:counted]}
    return [each and each._replace(counts=index in kept) for index, each in enumerate(finishes)]
