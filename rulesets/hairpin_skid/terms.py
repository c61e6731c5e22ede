"""The options, in the form that the rules consult."""

from dataclasses import dataclass

from hairpin_skid.choices import HANDS
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind, Layout, Table, Terrain
from hairpin_skid.content.templates import FORBIDDEN, TOP_GEAR, TemplateId
from hairpin_skid.content.vehicles import Build
from hairpin_skid.geometry.arcs import Reach
from hairpin_skid.geometry.paths import Template
from hairpin_skid.geometry.shapes import Obstruction, TablePose
from hairpin_skid.options import RaceOptions


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    options: RaceOptions
    table: Table
    gates: tuple[TablePose, ...]
    """Empty in an arena. On a real table, only their number means anything."""
    grid: list[TablePose]
    builds: list[Build]
    owners: list[int]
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
        builds = [build for team in teams for build in team]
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
            options.grid([build.body for build in builds]),
            builds,
            [seat for seat, team in enumerate(teams) for _build in team],
            terrain,
            [shape for shape, kind in shapes if kind not in GROUND_HAZARDS],
            [(shape, kind) for shape, kind in shapes if kind in GROUND_HAZARDS],
            templates,
            {gear: _permitted(options, templates, gear) for gear in range(1, TOP_GEAR + 1)},
            reaches(templates, options.templates.width),
        )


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
