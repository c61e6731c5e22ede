"""The editors of layouts and arenas."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from hairpin.api import (
    N_,
    Button,
    Content,
    Draft,
    Editor,
    FormField,
    Options,
    Point,
    Remark,
    Row,
    Selection,
    Tool,
    Workbench,
)
from hairpin_skid.board.placing import strew
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.layouts import Arena, Kind, Layout
from hairpin_skid.editors import table_form, table_picture
from hairpin_skid.editors.table_draft import HAUNTS, TURRETS, TableDraft
from hairpin_skid.editors.table_problems import CAR, blocked_places, obstacles, problems, turrets
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.names import KINDS, SCENARIOS
from hairpin_skid.options import TABLES, Scenario
from hairpin_skid.scenarios.roadkill import ZOMBIES_EACH, gathering
from hairpin_skid.view.table import spot
from hairpin_skid.words import _


class TableEditor(Editor):
    scenario: ClassVar[Scenario]

    def __init__(self) -> None:
        self._adding = Kind.WALL.value

    def describe(self, draft: Draft, selected: str) -> Workbench:
        table = TableDraft(draft)
        terrain, tools = obstacles(table), list(_tools(table))
        blocked = blocked_places(table, CAR, terrain)
        bodies = (kind.body for kind in Catalogue.shipped("usual").vehicles.values())
        largest = Body(*map(max, zip(*bodies, strict=True)))
        room = _("Room on the grid: {cars} with cars, {largest} with the largest vehicles.").format(
            cars=len(table.grid) - len(blocked),
            largest=len(table.grid) - len(blocked_places(table, largest, terrain + turrets(table))),
        )
        corner = _tool(
            "corner",
            _("Corner"),
            _("Click by an edge of some terrain to add a corner."),
            table.add_corner_near,
        )
        return Workbench(
            [
                table_form.size_field(table),
                Remark("room", room),
                *self._own_fields(table),
                self._adding_field(tools, spot(table.middle)),
                *table_form.chosen_fields(table, selected),
            ],
            table_picture.scene(table, blocked, selected, self._zombies(table)),
            [*tools, corner],
            list(table_picture.handles(table, selected)),
            list(problems(table, terrain, blocked)),
        )

    def use(self, content: Content, options: Options) -> Options:
        return _played_on(content, self.scenario, options)

    def _own_fields(self, table: TableDraft) -> list[FormField]:
        return []

    def _zombies(self, table: TableDraft) -> list[Point]:
        return []

    def _adding_field(self, tools: list[Tool], middle: Point) -> Row:
        def pick(tool: str) -> None:
            self._adding = tool

        titles = {tool.id: tool.title for tool in tools}
        use = next(tool.use for tool in tools if tool.id == self._adding)
        fields = (
            Selection("adding", _("What to add"), self._adding, titles, pick),
            Button("add", _("Add in the middle"), partial(use, middle)),
        )
        return Row("new", "", fields)


class LayoutEditor(TableEditor):
    kind = Layout
    title = N_("Race layout")
    scenario = Scenario.RACE

    def blank(self) -> Draft:
        gates = [[640, 240, 0], [400, 960, 180]]
        draft = _bare(_("New layout")) | {"grid": [], "gates": gates}
        TableDraft(draft).lay_grid(TablePose(390, 271, 0))
        return draft


class ArenaEditor(TableEditor):
    kind = Arena
    title = N_("Arena")
    scenario = Scenario.ARENA

    def __init__(self) -> None:
        super().__init__()
        self._picked: Scenario | None = None

    def use(self, content: Content, options: Options) -> Options:
        assert isinstance(content, Arena)
        return _played_on(content, self._scenario(content.haunts), options)

    def _scenario(self, haunts: Sequence[Point]) -> Scenario:
        return self._picked or (Scenario.ROADKILL if haunts else self.scenario)

    def _own_fields(self, table: TableDraft) -> list[FormField]:
        def pick(scenario: str) -> None:
            self._picked = Scenario(scenario)

        titles = {each.value: _(SCENARIOS[each]) for each in Scenario if each is not Scenario.RACE}
        picked = self._scenario(table.haunts).value
        return [Selection("scenario", _("Try it as"), picked, titles, pick)]

    def _zombies(self, table: TableDraft) -> list[Point]:
        """Those of a game for two."""
        if not table.haunts and self._picked is not Scenario.ROADKILL:
            return []
        around, spacing = gathering(table.size, table.haunts)
        solid = obstacles(table) + turrets(table)
        return strew(table.size, solid, around, 2 * ZOMBIES_EACH, spacing)

    def blank(self) -> Draft:
        centre = TablePose(600, 600, 0)
        places = (
            centre.turned(angle).moved(-460, lane)
            for lane in (0, 70, -70)
            for angle in (0, 180, 60, 240, 120, 300)
        )
        grid = [[round(part) for part in place] for place in places]
        return _bare(_("New arena")) | {"grid": grid, TURRETS: [], HAUNTS: []}


def _played_on(table: Content, scenario: Scenario, options: Options) -> Options:
    return options.model_copy(update={"scenario": scenario, TABLES[scenario]: table})


def _bare(name: str) -> Draft:
    return {"name": name, "about": "", "size": [1200, 1200], "terrain": []}


def _tools(table: TableDraft) -> Iterator[Tool]:
    hint = _("Click to put it down. Then pick Move to drag, turn, resize or reshape it.")
    for kind, title in KINDS.items():
        yield _tool(kind.value, _(title), hint, partial(table.add_terrain, kind))
    if table.is_race:
        hint = _("Click to add the next gate before the finish. Then pick Move to turn it.")
        yield _tool("gate", _("Gate"), hint, table.add_gate)
    else:
        hint = _("Click to set up a gun that belongs to nobody.")
        yield _tool("turret", _("Turret"), hint, partial(table.add_spot, TURRETS))
        hint = _("Click where zombies should gather.")
        yield _tool("haunt", _("Haunt"), hint, partial(table.add_spot, HAUNTS))
    yield _tool(
        "place", _("Starting place"), _("Click to add a place to the grid."), table.add_place
    )


def _tool(name: str, title: str, hint: str, add: Callable[[Point], str]) -> Tool:
    return Tool(name, title, hint, lambda at: add(spot(at)))
