"""Players and vehicles that come and go during a game on a real table."""

from collections.abc import Iterator

from hairpin.api import Count, Counts
from hairpin_skid.options import RaceOptions
from hairpin_skid.position import Race, Status
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.terms import DRONES, SPARES, TWINS, Terms
from hairpin_skid.words import _

_NONE = 0


def join(race: Race, options: RaceOptions) -> None:
    """The team starts in gear 1, so it first moves in a gear phase 1."""
    seat = race.seats
    race.terms = Terms.of(options, seat + 1, race.terms.revision)
    race.votes = [*race.votes, 0]
    for number, owner in race.terms.owners.items():
        if owner == seat and number < SPARES:
            race.bring_on(number)
    scenario_of(race).welcome(race, seat)


def retire(race: Race, seat: int) -> None:
    if seat in race.retired or len(race.retired) >= race.seats - 2:
        raise ValueError(
            _("that player has retired already")
            if seat in race.retired
            else _("at least two players must still be in")
        )
    race.retired += (seat,)
    scenario_of(race).farewell(race, seat)
    for vehicle in (*race.fleet(seat), *race.team(seat)):
        vehicle.status = Status.GONE
    if race.acting is not None and race.vehicle(race.acting).seat == seat:
        race.leave_to_the_table(None)


def free_spares(race: Race, seat: int) -> list[int]:
    """The next of each kind."""
    taken, kinds = {vehicle.number for vehicle in race.vehicles}, dict[int, int]()
    for number, owner in race.terms.owners.items():
        if owner == seat and SPARES <= number < DRONES and number not in taken:
            kinds.setdefault(number % SPARES // TWINS, number)
    return list(kinds.values())


def spares(race: Race, counts: Counts, seat: int) -> Iterator[Count]:
    def bring_on(number: int) -> None:
        if number != _NONE:
            race.bring_on(number)

    names = {number: race.terms.builds[number].name for number in free_spares(race, seat)}
    yield counts.number("spare", _("Add a vehicle"), {_NONE: "–"} | names, _NONE, bring_on)
