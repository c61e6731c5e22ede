"""A seat's chances, for the `search` bot: by the time to the finish, or by the fight left in it."""

from math import dist, exp, log

from hairpin_skid.bot.outlook import Way, outlook_of
from hairpin_skid.choices import PRICES, Favour
from hairpin_skid.moments import Effect, figure
from hairpin_skid.position import WIPEOUT, Race, Status, Vehicle
from hairpin_skid.rules.verbs import crew_of, wipeout_limit
from hairpin_skid.scenarios.in_play import scenario_of

# In a race, troubles are counted in moves.
HAZARDS = (0, 0.2, 0.4, 0.65, 0.95, 1.35, 1.9, 2.5, 3.2, 4.0)
"""By the number of tokens that it is heading for."""
A_BRINK = (0, 0, 0, 0.05, 0.15, 0.4, 1.3, 2.2, 3.0)
"""By the most that it would have on the way. Skid dice may yet save it from one too many."""
A_JOSTLE = (0, 0, 0.05, 0.15, 0.6, 0.8)
"""By its tokens now, with a rival alongside: a collision adds two."""
A_GEAR_CHANGE = {2: 0.05, 3: 0.1, 4: 0.4, 5: 0.7, 6: 0.9}
"""Up into each gear, besides the hazards. The higher ones need luck with the skid dice."""
A_WRECK = 7.0
A_VOTE = 0.2
A_GATE = 3.0
"""From one gate to the next, where the table cannot be measured."""
PACE = {1: 1, 2: 2, 3: 3, 4: 3.7, 5: 4.0, 6: 4.0}
"""Moves a round in each gear, less what its wide turns waste."""
USUAL_PACE = 3.3
A_CLEAR_LEAD = 0.8
"""In rounds: the lead that multiplies the odds by e."""
_A_MOVE = 160
"""In millimetres."""


def value(race: Race, seat: int) -> float:
    """The seats' values add up to 1."""
    seats = range(race.seats)
    if race.over:
        return 1 / len(seats) if race.winner is None else float(race.winner == seat)
    if race.terms.gates:
        times = [_team_time(race, each) for each in seats]
        weights = [exp((min(times) - time) / A_CLEAR_LEAD) for time in times]
    elif (scenario := scenario_of(race)).loot:
        leads = [scenario.lead(race, each) for each in seats]
        fights = [1 + _team_strength(race, each) for each in seats]
        weights = [exp(lead - max(leads)) * f**0.5 for lead, f in zip(leads, fights, strict=True)]
    else:
        # A side's power goes as the square of its strength: it both hits more and lasts longer.
        weights = [_team_strength(race, each) ** 2 for each in seats]
    return weights[seat] / sum(weights) if any(weights) else 1 / len(seats)


def _team_time(race: Race, seat: int) -> float:
    """One vehicle's finish is enough, but every other is a second chance."""
    team = race.fleet(seat)
    running = [
        v for v in team if v.status is not Status.GONE and figure(race, v, Effect.scores, True)
    ]
    if not running:
        # It gains 2 votes a round until it can respawn, and then starts from gear 1.
        wait = 1 if race.votes[seat] + 2 >= PRICES[Favour.RESPAWN] else 2
        return wait + (min(_moves_from_last_gate(race, v) for v in team) + A_WRECK) / USUAL_PACE
    times = [_time(race, vehicle) for vehicle in running]
    chances = sum(exp((min(times) - time) / A_CLEAR_LEAD) for time in times)
    return min(times) - A_CLEAR_LEAD * log(chances) - A_VOTE * race.votes[seat] / USUAL_PACE


def _time(race: Race, vehicle: Vehicle) -> float:
    """The rounds that it needs from the end of this one, by its best way and in its best gear."""
    ways = _ways(race, vehicle)
    # Danger matters less and less as the finish comes near.
    exposure = min((min(ways).moves - 1) / 4, 1)
    toll = exposure * (A_WRECK * _frailty(vehicle) + _jostling(race, vehicle))
    times = []
    for gear in range(vehicle.gear, race.build(vehicle).type.top_gear + 1):
        changes = gear - vehicle.gear
        toll += A_GEAR_CHANGE[gear] if changes else 0
        # A change costs a hazard, and a shift that could have cleared another.
        moves = toll + min(_moves(race, vehicle, way, 2 * changes) for way in ways)
        later = moves - _activations_left(race, vehicle, gear)
        times.append(later / (PACE[gear] if later > 0 else USUAL_PACE))
    return min(times)


def _ways(race: Race, vehicle: Vehicle) -> list[Way]:
    if not _is_measured(race, vehicle):
        return [Way(_moves_from_last_gate(race, vehicle), 0, 0)]
    outlook = outlook_of(race.terms, race.build(vehicle).body)
    return outlook.ways(vehicle.pose, vehicle.gear, vehicle.gates)


def _moves(race: Race, vehicle: Vehicle, way: Way, more_hazards: int = 0) -> float:
    """Its hazards included, unless it is one move from home."""
    if way.moves == 1 and way.hazards == -WIPEOUT:
        return 1
    held = vehicle.hazards - (wipeout_limit(race, vehicle) - WIPEOUT)
    hazards = held + more_hazards
    most = held + way.most_hazards + more_hazards // 2
    return way.moves + _read(HAZARDS, hazards + way.hazards) + _read(A_BRINK, most)


def _read(scale: tuple[float, ...], hazards: int) -> float:
    return scale[min(max(hazards, 0), len(scale) - 1)]


def _jostling(race: Race, vehicle: Vehicle) -> float:
    if not _is_measured(race, vehicle):
        return 0
    gaps = (dist(vehicle.pose[:2], rival.pose[:2]) for rival in race.rivals(vehicle))
    return _read(A_JOSTLE, vehicle.hazards) * max((exp(-gap / 250) for gap in gaps), default=0)


def _moves_from_last_gate(race: Race, vehicle: Vehicle) -> float:
    return A_GATE * (len(race.terms.gates) - vehicle.gates)


def _is_measured(race: Race, vehicle: Vehicle) -> bool:
    return vehicle.in_play and not race.terms.options.at_the_table


def _activations_left(race: Race, vehicle: Vehicle, gear: int) -> int:
    """In this round. It needs one of them to change up to that gear."""
    due = race.is_due(vehicle)
    return due + gear - race.phase if due or vehicle.gear > race.phase else 0


def _frailty(vehicle: Vehicle) -> float:
    """About how likely it is to be wrecked before the finish."""
    return exp(-max(vehicle.hull - 2 * vehicle.on_fire, 0) / 4)


def _team_strength(race: Race, seat: int) -> float:
    team = (v for v in race.fleet(seat) if v.status is not Status.GONE)
    return sum(_strength(race, vehicle) for vehicle in team)


def _strength(race: Race, vehicle: Vehicle) -> float:
    """Its hull, for what it can shoot, how often it acts and how well it is placed."""
    hull, ways = float(vehicle.hull - vehicle.on_fire), _ways(race, vehicle)
    edge = 0.05 * min(vehicle.gear, 3) - 0.1 * min(_moves(race, vehicle, way) for way in ways)
    if _is_measured(race, vehicle):
        hull -= sum(_threat(race, rival, vehicle) for rival in race.rivals(vehicle))
        # It must close in, or it would never find a shot within one turn.
        sights = vehicle.pose.point(_A_MOVE)
        edge -= min((dist(sights, r.pose[:2]) for r in race.rivals(vehicle)), default=0) / 8000
    # The last point of hull is worth more than the others: the vehicle still fights.
    return max(hull + 2, 1) * (1 + _dice(race, vehicle) / 10) * exp(edge)


def _threat(race: Race, shooter: Vehicle, target: Vehicle) -> float:
    """The hits to be feared from its next activation, which counts for less if it must wait."""
    nearness = exp(-((dist(shooter.pose.point(_A_MOVE), target.pose[:2]) / 280) ** 2))
    return _dice(race, shooter) * nearness * (0.55 if race.is_due(shooter) else 0.4)


def _dice(race: Race, vehicle: Vehicle) -> int:
    """The most that its crew could roll in one attack step."""
    build = race.build(vehicle)
    loaded = (
        max(gun.weapon.dice.values())
        for gun, ammo in zip(build.guns, vehicle.ammo, strict=True)
        if ammo or gun.weapon.ammo is None
    )
    return sum(sorted(loaded, reverse=True)[: crew_of(race, vehicle)]) * race.terms.options.weapons
