"""The editor for a set of tiles."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial

from hairpin.api import (
    N_,
    Button,
    Content,
    Draft,
    Editor,
    FormField,
    Number,
    Options,
    Point,
    Problem,
    Remark,
    Row,
    Selection,
    Tool,
    Workbench,
    Writing,
)
from hairpin_vendeta.components.hexes import LANES, TILE_ROWS, Space, lane_and_row, space_at
from hairpin_vendeta.content.tiles import FEWEST_TILES, MOST_TILES, TileSet
from hairpin_vendeta.editors import sides, tile_scene
from hairpin_vendeta.view import names
from hairpin_vendeta.view.layout import FIRST_TILE, own_space_at
from hairpin_vendeta.view.tokens import EVERYONE
from hairpin_vendeta.words import _

_MARKS = {
    sides.NO_MARK: N_("No mark"),
    EVERYONE: N_("In every game"),
    3: N_("For 2 or 3 players"),
    2: N_("For 2 players"),
}


class TileEditor(Editor):
    kind = TileSet
    title = N_("Tiles")

    def __init__(self) -> None:
        self.in_view = 0
        self._cursor: Space = 0
        self._last_seen: list[Draft] = []

    def blank(self) -> Draft:
        draft: Draft = {"name": _("Our tiles"), "about": "", "tiles": []}
        for _tile in range(FEWEST_TILES):
            sides.add_tile(draft)
        return draft

    def use(self, content: Content, options: Options) -> Options:
        """The race starts on the side in view."""
        draft = content.model_dump(mode="json")
        draft["tiles"] = sides.starting_on(self.in_view, draft["tiles"])
        return super().use(TileSet.model_validate(draft), options)

    def describe(self, draft: Draft, selected: str) -> Workbench:
        every = sides.sides_of(draft)
        self._follow_undo(every)
        faults = sorted(sides.faults(every), key=lambda fault: fault[0] != self.in_view)
        return Workbench(
            [*self._side_fields(draft), *self._space_fields(every[self.in_view])],
            tile_scene.scene(every, self.in_view, self._cursor, dict(faults)),
            list(self._tools(every)),
            problems=[
                Problem(text, tile_scene.place_of(number, self.in_view, len(every)))
                for number, text in faults
            ],
        )

    def _follow_undo(self, every: list[Draft]) -> None:
        """A side that changes comes into view, so that nothing is undone unseen."""
        if len(every) == len(self._last_seen):
            changed = [n for n, side in enumerate(every) if side != self._last_seen[n]]
            if len(changed) == 1:
                self.in_view = changed[0]
        self.in_view = min(self.in_view, len(every) - 1)
        self._last_seen = deepcopy(every)

    def _show(self, number: int) -> None:
        self.in_view = number

    def _tools(self, every: list[Draft]) -> Iterator[Tool]:
        side = every[self.in_view]

        def click(change: Callable[[Space], None], point: Point) -> None:
            if (space := own_space_at(point)) is not None:
                self._cursor = space
                change(space)
            for number, card in tile_scene.cards(self.in_view, len(every)).items():
                if card.holds(point):
                    self._show(number)

        def toggle_mark(space: Space) -> None:
            sides.mark(side, space, sides.NO_MARK if space in sides.marks_of(side) else EVERYONE)

        hint = _("Click or drag to paint. Click a small picture to work on that side.")
        for terrain, title in names.GROUNDS.items():
            brush = partial(click, partial(sides.paint, side, terrain=terrain))
            yield Tool(terrain.value, _(title), hint, brush, paints=True, within=FIRST_TILE)
        hint = _("Click a space to add or remove a mark. A face-down token is laid on each.")
        yield Tool("mark", _("Hazard mark"), hint, partial(click, toggle_mark))

    def _side_fields(self, draft: Draft) -> Iterator[FormField]:
        tiles, side = draft["tiles"], sides.sides_of(draft)[self.in_view]

        def add() -> None:
            if len(tiles) >= MOST_TILES:
                raise ValueError(_("a set has at most {count} tiles").format(count=MOST_TILES))
            sides.add_tile(draft)
            self._show(2 * len(tiles) - 2)

        def remove() -> None:
            if len(tiles) <= FEWEST_TILES:
                raise ValueError(_("a set has at least {count} tiles").format(count=FEWEST_TILES))
            del tiles[self.in_view // 2]

        def start_here() -> None:
            draft["tiles"] = sides.starting_on(self.in_view, tiles)
            self._show(0)

        which = _("{code}: tile {number} of {count}")
        options = {
            number: which.format(
                code=names.side_code(number), number=number // 2 + 1, count=len(tiles)
            )
            for number in range(2 * len(tiles))
        }
        yield Remark("tiles", _("Tiles"), heading=True)
        yield Selection("side", _("Side"), self.in_view, options, self._show)
        yield Writing("side-name", _("Its name"), side["name"], partial(side.__setitem__, "name"))
        clear = Button("clear", _("Clear side"), partial(side.update, sides.straight_road()))
        yield Row("side-buttons", "", (clear, Button("start", _("Make it the start"), start_here)))
        buttons = Button("add", _("Add a tile"), add), Button("remove", _("Remove tile"), remove)
        yield Row("tile-buttons", "", buttons)

    def _space_fields(self, side: Draft) -> Iterator[FormField]:
        space = self._cursor
        lane, row = lane_and_row(space)

        def go_to(lane: int, row: int) -> None:
            self._cursor = space_at(lane, row)

        yield Remark("space", _("The outlined space"), heading=True)
        yield Number("lane", _("Lane"), lane + 1, 1, LANES, lambda shown: go_to(shown - 1, row))
        yield Number("row", _("Row"), row + 1, 1, TILE_ROWS, lambda shown: go_to(lane, shown - 1))
        grounds = {kind: _(title) for kind, title in names.GROUNDS.items()}
        terrain = sides.terrain_at(side, space)
        yield Selection(
            "terrain", _("Terrain"), terrain, grounds, partial(sides.paint, side, space)
        )
        marks = {up_to: _(title) for up_to, title in _MARKS.items()}
        up_to = sides.marks_of(side).get(space, sides.NO_MARK)
        yield Selection("mark", _("Hazard mark"), up_to, marks, partial(sides.mark, side, space))
