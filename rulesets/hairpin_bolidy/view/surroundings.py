"""What lies within a throw of each car, for a screen reader."""

from collections.abc import Iterator, Sequence

from hairpin.api import Player
from hairpin_bolidy.board.screen import look_ahead, to_pit_entry
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.words import _, ngettext

_LONGEST_MOVE = 12


def road_ahead(race: Race, car: Car, players: Sequence[Player]) -> list[str]:
    lines = [
        ngettext("{count} square ahead: {things}", "{count} squares ahead: {things}", steps).format(
            count=steps, things=things
        )
        for steps in range(1, _LONGEST_MOVE + 1)
        if (things := ", ".join(_things(race, car, steps, players)))
    ]
    return lines or [_("The road ahead is clear")]


def _things(race: Race, car: Car, steps: int, players: Sequence[Player]) -> Iterator[str]:
    trip = look_ahead(race, car, steps)
    if trip.rams and trip.rival is not None:
        yield _("the nose of {name}’s car").format(name=players[trip.rival].name)
    if trip.square in race.terms.track.corners:
        yield _("a corner")
    if trip.square in race.terms.track.events:
        yield _("an event square")
    if not car.in_pit and steps == to_pit_entry(race.terms.track, car):
        yield _("the pit entry")
