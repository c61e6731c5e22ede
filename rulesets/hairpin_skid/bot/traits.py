"""What a vehicle has for and against it, as named figures for `weights.py` to price."""

from collections import defaultdict
from math import dist, exp, log, sqrt, tanh
from typing import TypeAlias

from hairpin_skid.bot.outlook import Way, outlook_of
from hairpin_skid.bot.policy import CRUISING_GEAR
from hairpin_skid.bot.threats import firepower, schedule, threat
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.position import WIPEOUT, Race, Vehicle
from hairpin_skid.rules.verbs import wipeout_limit
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.scenarios.scenario import loot_of

Traits: TypeAlias = dict[str, float]

# Troubles are counted in moves.
HAZARDS = (0, 0.2, 0.4, 0.65, 0.95, 1.35, 1.9, 2.5, 3.2, 4.0)
"""By the number of tokens that it is heading for."""
A_BRINK = (0, 0, 0, 0.05, 0.15, 0.4, 1.3, 2.2, 3.0)
"""By the most that it would have on the way. Skid dice may yet save it from one too many."""
A_JOSTLE = (0, 0, 0.1, 0.3, 1, 1.2)
"""By its tokens now, with a rival alongside: a collision adds two."""
A_GATE = 3.0
"""From one gate to the next, where the table cannot be measured."""
PACE = {1: 2.4, 2: 2.8, 3: 3, 4: 3.7, 5: 4.0, 6: 4.0}
"""Moves a round from each gear, less what wide turns waste. A low gear is soon left."""
_HITS_A_DIE = 0.7
_A_MOVE = 160
"""In millimetres."""


def traits_of(race: Race, vehicle: Vehicle) -> Traits:
    way = min(_ways(race, vehicle), key=lambda way: _moves(race, vehicle, way) - way.haul)
    times = schedule(race, vehicle)
    traits = _driving(race, vehicle, way) | _fighting(race, vehicle, times)
    # Once the round is played out for everyone, it is the next that counts.
    is_played_out = race.phase and not any(
        race.is_due(v) or (v.in_play and v.gear > race.phase) for v in race.vehicles
    )
    left = vehicle.gear if is_played_out else sum(time < TOP_GEAR + 1 for time in times)
    traits["moves left"] = left
    if race.terms.gates:
        return _racing(race, vehicle, way, left, traits)
    if race.loot and _is_measured(race, vehicle):
        traits |= _gathering(race, vehicle, way)
    return traits


def _racing(race: Race, vehicle: Vehicle, way: Way, left: int, form: Traits) -> Traits:
    """As the finish comes near, its `form` matters less, and who moves first matters more."""
    exposure = min(max(way.moves - 1, 0) / 4, 1)
    later = way.moves - left
    return {name: exposure * amount for name, amount in form.items()} | {
        "far from home": exposure,
        "moves to go": sqrt(way.moves + 1),
        "rounds to go": later / (PACE[vehicle.gear] if later > 0 else PACE[3]),
        "home this round": (1 - exposure) ** 2 * tanh(0.5 - later),
        "moves first": (1 - exposure) * _is_next(race, vehicle),
    }


def _is_next(race: Race, vehicle: Vehicle) -> bool:
    time = schedule(race, vehicle)[0]
    return all(time < schedule(race, rival)[0] for rival in race.rivals(vehicle))


def awaiting_respawn(race: Race, vehicle: Vehicle) -> Traits:
    traits = {"wrecked": 1.0}
    if race.terms.gates:
        moves = _moves_from_last_gate(race, vehicle)
        traits |= {"moves to go": sqrt(moves + 1), "rounds to go": moves / PACE[3]}
    return traits


def _driving(race: Race, vehicle: Vehicle, way: Way) -> Traits:
    held = _hazards(race, vehicle)
    return {
        "gears to find": max(CRUISING_GEAR - vehicle.gear, 0),
        "gears to lose": max(vehicle.gear - CRUISING_GEAR, 0),
        "hazards": sqrt(max(held, 0) + 1),
        "hazards ahead": _read(HAZARDS, held + way.hazards),
        "brink ahead": _read(A_BRINK, held + way.most_hazards),
        "tolls": 0 if race.terms.gates or race.loot else way.moves,
    }


def _fighting(race: Race, vehicle: Vehicle, times: list[float]) -> Traits:
    """What it does to a rival is among the rival's traits. A plain car, unharmed, has about 0."""
    hull = max(vehicle.hull - 2 * vehicle.on_fire, 1)
    traits: Traits = defaultdict(float, hull=log((hull + 2) / 12), frailty=exp(-hull / 3))
    traits["firepower"] = log((firepower(race, vehicle) + 3) / 6)
    if not _is_measured(race, vehicle):
        return traits
    # It must close in, or it would never find a shot. With two pennants, its goal is its friend.
    is_meeting = not race.loot and 0 < vehicle.loot < loot_of(race, vehicle.seat)
    sights, goals = vehicle.pose.point(_A_MOVE), scenario_of(race).goals(race, vehicle)
    far = min((dist(sights, goal) for goal in goals), default=0) / 1000
    traits["way to a friend" if is_meeting else "way to a fight"] = 0 if race.loot else far
    brink = _read(A_JOSTLE, _hazards(race, vehicle))
    for rival in race.rivals(vehicle):
        dice, gap = threat(race, rival, vehicle), dist(rival.pose[:2], vehicle.pose[:2])
        free_moves = sum(time < times[0] for time in schedule(race, rival))
        nearness = exp(-((dist(rival.pose.point(_A_MOVE), vehicle.pose[:2]) / 280) ** 2))
        bite = 4 / (hull + 2)
        traits["stalked"] += bite * nearness
        traits["shot twice"] += bite * nearness * (free_moves > 1)
        traits["shot at" if free_moves else "aimed at"] += bite * dice
        traits["jostled"] += brink * exp(-gap / 250)
        if free_moves and dice:
            traits["finished off"] += _likely(_HITS_A_DIE * dice - hull)
    return traits


def _gathering(race: Race, vehicle: Vehicle, way: Way) -> Traits:
    outlook = outlook_of(race.terms, race.build(vehicle).body)
    rivals = race.rivals(vehicle)
    ours = [outlook.moves_to(vehicle.pose, at) for at in race.loot]
    theirs = [min((outlook.moves_to(r.pose, at) for r in rivals), default=9) for at in race.loot]
    scale = loot_scale(race)
    return {
        "haul": scale * way.haul,
        "haul next": scale * way.haul * _is_next(race, vehicle),
        "way to loot": scale * way.moves,
        "nearest loot": scale * min(ours),
        "nearer loot": scale * sum(_likely(b - a) for a, b in zip(ours, theirs, strict=True)),
        "gathering": scale,
    }


def loot_scale(race: Race) -> float:
    """The less there is on the table, the more each counts."""
    return 1 / sqrt(len(race.loot) + 1)


def _likely(margin: float) -> float:
    """A chance that rises smoothly from 0 to 1, and is even at a margin of 0."""
    return (1 + tanh(margin / 2)) / 2


def _ways(race: Race, vehicle: Vehicle) -> list[Way]:
    if not _is_measured(race, vehicle):
        return [Way(_moves_from_last_gate(race, vehicle), 0, 0)]
    outlook = outlook_of(race.terms, race.build(vehicle).body)
    return outlook.ways(vehicle.pose, vehicle.gear, vehicle.gates, race.loot)


def _hazards(race: Race, vehicle: Vehicle) -> int:
    """Counted so that it wipes out at the usual number."""
    return vehicle.hazards - (wipeout_limit(race, vehicle) - WIPEOUT)


def _moves(race: Race, vehicle: Vehicle, way: Way) -> float:
    """Its hazards included, unless it is one move from home."""
    if way.moves == 1 and way.hazards == -WIPEOUT:
        return 1
    held = _hazards(race, vehicle)
    return way.moves + _read(HAZARDS, held + way.hazards) + _read(A_BRINK, held + way.most_hazards)


def _read(scale: tuple[float, ...], hazards: int) -> float:
    return scale[min(max(hazards, 0), len(scale) - 1)]


def _moves_from_last_gate(race: Race, vehicle: Vehicle) -> float:
    terms, passed = race.terms, vehicle.gates
    if terms.options.at_the_table or not terms.gates:
        return A_GATE * (len(terms.gates) - passed)
    start = terms.gates[passed - 1] if passed else terms.grid[0]
    return outlook_of(terms, race.build(vehicle).body).to_go(start, passed)


def _is_measured(race: Race, vehicle: Vehicle) -> bool:
    return vehicle.in_play and not race.terms.options.at_the_table
