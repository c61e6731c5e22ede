"""The options, in the form that the rules consult."""

from collections import Counter
from dataclasses import dataclass, replace

from hairpin_skid.choices import HANDS
from hairpin_skid.content.catalogue import Range, Trait, VehicleType, Weight, rule_id
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind, Layout, Table, Terrain
from hairpin_skid.content.templates import FORBIDDEN, TOP_GEAR, TemplateId
from hairpin_skid.content.vehicles import Build, Entry, Gun
from hairpin_skid.geometry.arcs import Reach
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.paths import Template
from hairpin_skid.geometry.shapes import Obstruction, TablePose
from hairpin_skid.options import RaceOptions, Scenario
from hairpin_skid.words import _

SPARES = 1000
_MARKS = ("II", "III", "IV")
TWINS = len(_MARKS)
"""How many spares of one kind a player can add."""
DRONES = 100_000
SCRAP = DRONES
"""The number of the car that a lobbed wreck is the wreck of."""
DRONES_EACH = 6
"""How many drones of one vehicle can be in play at once."""
ARMOURY = 100
"""The catalogue's weapons are numbered from this, for a part that lends a vehicle one."""
_FIRST_RULES = ("nitro", "ram", "roll-cage")
"""The parts that do anything under revision 1."""


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    options: RaceOptions
    revision: int
    is_plain: bool
    """Whether no vehicle has a part that acts, so that no moment need be asked about."""
    has_votes: bool
    armoury: dict[int, Gun]
    table: Table
    gates: tuple[TablePose, ...]
    """Empty in an arena. On a real table, only their number means anything."""
    grid: list[TablePose]
    builds: dict[int, Build]
    """By vehicle number: the teams' from 0, a real table's spares from `SPARES`, then `DRONES`."""
    owners: dict[int, int]
    seats: int
    terrain: dict[str, Terrain]
    obstacles: list[Obstruction]
    grounds: dict[Obstruction, Kind]
    """Each patch of bad ground, with its kind."""
    templates: dict[TemplateId, Template]
    permitted: dict[int, dict[str, str]]
    """For each gear, the template options with their letters in the gear table."""
    reaches: dict[Range, Reach]

    @classmethod
    def of(cls, options: RaceOptions, seats: int, revision: int) -> "Terms":
        """Every game of a batch has the very same options, so the latest terms are kept."""
        for terms in _latest:
            if terms.options is options and (terms.seats, terms.revision) == (seats, revision):
                return terms
        terms = cls._worked_out(options, seats, revision)
        _latest[:] = [terms]
        return terms

    @classmethod
    def _worked_out(cls, options: RaceOptions, seats: int, revision: int) -> "Terms":
        table, teams = options.table, options.builds(seats)
        fleet = dict(enumerate((seat, build) for seat, team in enumerate(teams) for build in team))
        grid = options.grid([build.body for _seat, build in fleet.values()])
        if options.at_the_table:
            fleet |= _spares(options, teams)
        sizes = Counter(seat for seat, _build in fleet.values())
        fleet = {
            number: (seat, _played(build, options, revision, has_friends=sizes[seat] > 1))
            for number, (seat, build) in fleet.items()
        }
        is_plain = not any(build.rules for _seat, build in fleet.values())
        if not is_plain:
            fleet |= _drones(options, fleet)
        is_sponsored = any(team.sponsor for team in options.teams(seats))
        terrain = {f"terrain-{index}": piece for index, piece in enumerate(table.terrain)}
        shapes = [(piece.obstruction(name), piece.kind) for name, piece in terrain.items()]
        templates = {name: options.templates.template(name) for name in TemplateId}
        gates = tuple(map(TablePose._make, table.gates)) if isinstance(table, Layout) else ()
        if gates and options.at_the_table:
            gates = (TablePose(0, 0, 0),) * (options.gates + 1)
        return cls(
            options,
            revision,
            is_plain,
            options.scenario is not Scenario.ARENA or is_sponsored,
            {} if is_plain else _armoury(options),
            table,
            gates,
            grid,
            {number: build for number, (_seat, build) in fleet.items()},
            {number: seat for number, (seat, _build) in fleet.items()},
            seats,
            terrain,
            [shape for shape, kind in shapes if kind not in GROUND_HAZARDS],
            {shape: kind for shape, kind in shapes if kind in GROUND_HAZARDS},
            templates,
            {gear: _permitted(options, templates, gear) for gear in range(1, TOP_GEAR + 1)},
            reaches(templates, options.templates.width),
        )

    def gun(self, vehicle: int, gun: int) -> Gun:
        return self.builds[vehicle].guns[gun] if gun < ARMOURY else self.armoury[gun]

    def hands(self, template: TemplateId) -> list[str]:
        """The options by which a template is laid."""
        return _hands(self.options, template, self.templates[template])


_latest: list[Terms] = []


def drones_of(vehicle: int) -> range:
    first = DRONES + DRONES_EACH * (vehicle + 1)
    return range(first, first + DRONES_EACH)


def _played(build: Build, options: RaceOptions, revision: int, *, has_friends: bool) -> Build:
    if revision == 1:
        return replace(build, rules=tuple(rule for rule in _FIRST_RULES if rule in build.rules))
    rules = [*build.rules, *(gun.weapon.rule for gun in build.guns if gun.weapon.rule)]
    if options.scenario is Scenario.PENNANTS and has_friends:
        rules.append("hand-over")
    return replace(build, rules=tuple(rules))


def _armoury(options: RaceOptions) -> dict[int, Gun]:
    """Each is on a turret, or drops to the rear."""
    weapons = enumerate(options.catalogue.weapons.items(), ARMOURY)
    return {
        number: Gun(key, weapon, Edge.REAR if Trait.DROPPED in weapon.traits else None)
        for number, (key, weapon) in weapons
    }


def _drones(
    options: RaceOptions, fleet: dict[int, tuple[int, Build]]
) -> dict[int, tuple[int, Build]]:
    def built(kind: VehicleType) -> Build:
        catalogue = options.catalogue.model_copy(update={"vehicles": {rule_id(kind.name): kind}})
        return Entry(name=kind.name, type=kind.name).build(catalogue)

    drones = {SCRAP: (0, built(options.catalogue.stand_in(Weight.MIDDLE, 10)))}
    weapons = options.catalogue.weapons.values()
    if kind := next((weapon.sets_down for weapon in weapons if weapon.sets_down), None):
        drone = built(kind)
        drones |= {n: (seat, drone) for own, (seat, _b) in fleet.items() for n in drones_of(own)}
    return drones


def _spares(options: RaceOptions, teams: list[list[Build]]) -> dict[int, tuple[int, Build]]:
    """What a player can add: more of the team's own vehicles, or plain ones of any type.

    A spare's number says all this, so it is the same whoever else has joined.
    """
    catalogue = options.catalogue
    plain = [Entry(name=t.name, type=key).build(catalogue) for key, t in catalogue.vehicles.items()]

    def names(team: list[Build]) -> list[str]:
        own, stock = [_(build.name) for build in team], _("{vehicle} (stock)")
        taken = set(map(str.casefold, own))
        types = (_(build.name) for build in plain)
        return own + [stock.format(vehicle=t) if t.casefold() in taken else t for t in types]

    return {
        SPARES * (seat + 1) + TWINS * kind + twin: (seat, replace(build, name=f"{name} {mark}"))
        for seat, team in enumerate(teams)
        for kind, (build, name) in enumerate(zip((*team, *plain), names(team), strict=True))
        for twin, mark in enumerate(_MARKS)
    }


def _permitted(
    options: RaceOptions, templates: dict[TemplateId, Template], gear: int
) -> dict[str, str]:
    return {
        option: letter
        for name, template in templates.items()
        if (letter := options.templates.templates[name].gears[gear - 1]) != FORBIDDEN
        for option in _hands(options, name, template)
    }


def _hands(options: RaceOptions, name: TemplateId, template: Template) -> list[str]:
    if template.is_straight or options.at_the_table:
        return [name.value]
    return [f"{name}-{hand}" for hand in HANDS]


def reaches(templates: dict[TemplateId, Template], width: float) -> dict[Range, Reach]:
    short, medium, long = (
        templates[TemplateId(name)].length for name in ("short", "medium", "long")
    )
    return {
        Range.SHORT: Reach(short, width),
        Range.MEDIUM: Reach(medium, width),
        Range.LONG: Reach(long, width),
        Range.DOUBLE: Reach(medium + long, width),
        Range.SMALL_BURST: Reach(75, width, 50),
        Range.LARGE_BURST: Reach(150, width, 75),
    }
