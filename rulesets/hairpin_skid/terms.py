"""The options, in the form that the rules consult."""

from dataclasses import dataclass, replace

from hairpin_skid.choices import HANDS
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind, Layout, Table, Terrain
from hairpin_skid.content.templates import FORBIDDEN, TOP_GEAR, TemplateId
from hairpin_skid.content.vehicles import Build, Entry
from hairpin_skid.geometry.arcs import Reach
from hairpin_skid.geometry.paths import Template
from hairpin_skid.geometry.shapes import Obstruction, TablePose
from hairpin_skid.options import RaceOptions
from hairpin_skid.words import _

SPARES = 1000
_MARKS = ("II", "III", "IV")
TWINS = len(_MARKS)
"""How many spares of one kind a player can add."""


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    options: RaceOptions
    table: Table
    gates: tuple[TablePose, ...]
    """Empty in an arena. On a real table, only their number means anything."""
    grid: list[TablePose]
    builds: dict[int, Build]
    """By vehicle number: the teams' from 0, and on a real table the spares from `SPARES`."""
    owners: dict[int, int]
    seats: int
    terrain: dict[str, Terrain]
    obstacles: list[Obstruction]
    grounds: list[tuple[Obstruction, Kind]]
    """Each patch of bad ground, with its kind."""
    templates: dict[TemplateId, Template]
    permitted: dict[int, dict[str, str]]
    """For each gear, the template options with their letters in the gear table."""
    reaches: dict[Range, Reach]

    @classmethod
    def of(cls, options: RaceOptions, seats: int) -> "Terms":
        table, teams = options.table, options.builds(seats)
        fleet = dict(enumerate((seat, build) for seat, team in enumerate(teams) for build in team))
        grid = options.grid([build.body for _seat, build in fleet.values()])
        if options.at_the_table:
            fleet |= _spares(options, teams)
        terrain = {f"terrain-{index}": piece for index, piece in enumerate(table.terrain)}
        shapes = [(piece.obstruction(name), piece.kind) for name, piece in terrain.items()]
        templates = {name: options.templates.template(name) for name in TemplateId}
        gates = tuple(map(TablePose._make, table.gates)) if isinstance(table, Layout) else ()
        if gates and options.at_the_table:
            gates = (TablePose(0, 0, 0),) * (options.gates + 1)
        return cls(
            options,
            table,
            gates,
            grid,
            {number: build for number, (_seat, build) in fleet.items()},
            {number: seat for number, (seat, _build) in fleet.items()},
            seats,
            terrain,
            [shape for shape, kind in shapes if kind not in GROUND_HAZARDS],
            [(shape, kind) for shape, kind in shapes if kind in GROUND_HAZARDS],
            templates,
            {gear: _permitted(options, templates, gear) for gear in range(1, TOP_GEAR + 1)},
            reaches(templates, options.templates.width),
        )


def _spares(options: RaceOptions, teams: list[list[Build]]) -> dict[int, tuple[int, Build]]:
    """What a player can add: more of the team's own vehicles, or plain ones of any type.

    A spare's number says all this, so it is the same whoever else has joined.
    """
    catalogue = options.catalogue
    plain = [Entry(name=t.name, type=key).build(catalogue) for key, t in catalogue.vehicles.items()]
    return {
        SPARES * (seat + 1) + TWINS * kind + twin: (seat, replace(build, name=name))
        for seat, team in enumerate(teams)
        for kind, build in enumerate((*team, *plain))
        for twin, name in enumerate(f"{_(build.name)} {mark}" for mark in _MARKS)
    }


def _permitted(
    options: RaceOptions, templates: dict[TemplateId, Template], gear: int
) -> dict[str, str]:
    return {
        option: letter
        for name, template in templates.items()
        if (letter := options.templates.templates[name].gears[gear - 1]) != FORBIDDEN
        for option in (
            [name.value]
            if template.is_straight or options.at_the_table
            else [f"{name}-{hand}" for hand in HANDS]
        )
    }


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
