"""The form beside a table, from which all of it can be drawn without a pointer."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from hairpin.api import N_, Button, FormField, Number, Point, Rect, Remark, Row, Selection
from hairpin_skid import names
from hairpin_skid.content.layouts import SIDES
from hairpin_skid.editors import outlines
from hairpin_skid.editors.table_draft import (
    GRID,
    HAUNTS,
    SPOTS,
    TERRAIN,
    TURRETS,
    TableDraft,
    Thing,
)
from hairpin_skid.names import KINDS
from hairpin_skid.words import _

_EFFECTS = {
    TURRETS: N_("It fires at any vehicle that ends a move within its ring."),
    HAUNTS: N_("In Roadkill, the haunts share the zombies. Those of two players are shown."),
}


def size_field(table: TableDraft) -> Row:
    size = table.draft["size"]
    titles = _("Width"), _("Depth")
    return _pair(
        "size",
        _("Table size"),
        titles,
        table.size,
        SIDES,
        lambda *to: size.__setitem__(slice(2), to),
    )


def chosen_fields(table: TableDraft, selected: str) -> Iterator[FormField]:
    name, _slash, part = selected.partition("/")
    thing = table.things.get(name)
    titles = {"": _("Nothing")} | table.titles
    yield Selection("selected", _("Selected"), name if thing else "", titles, str)
    if thing is None:
        return
    pose = table.pose(thing)
    yield _place(
        "at", _("Position"), pose[:2], lambda x, y: table.move(thing, pose._replace(x=x, y=y))
    )
    if thing.key not in SPOTS:
        yield Number(
            "heading",
            _("Heading"),
            round(pose.heading) % 360,
            -360,
            360,
            lambda heading: table.move(thing, pose._replace(heading=heading)),
            unit="°",
        )
    if thing.key == TERRAIN:
        yield from _terrain_fields(table, thing)
    elif thing.key in SPOTS:
        yield Remark("effect", _(_EFFECTS[thing.key]))
    else:
        alike = {
            each.number: titles[each.id] for each in table.things.values() if each.key == thing.key
        }
        yield Selection("order", _("Order"), thing.number, alike, partial(table.reorder, thing))
    yield Row(
        "actions",
        "",
        (
            Button("duplicate", _("Duplicate"), partial(table.duplicate, thing)),
            Button("remove", _("Remove"), partial(table.remove, thing)),
        ),
    )
    if thing.key == GRID:
        yield Button("lay-grid", _("Lay the whole grid from here"), partial(table.lay_grid, pose))
    if thing.key == TERRAIN:
        yield from _corner_fields(table, thing, int(part) if part.isdigit() else -1)


def _terrain_fields(table: TableDraft, thing: Thing) -> Iterator[FormField]:
    box, kind = Rect.around(outlines.own(table.outline(thing))), table.terrain[thing.number].kind
    titles = _("Length"), _("Width")
    yield _pair("extent", _("Size"), titles, box[2:], outlines.SIZES, partial(table.resize, thing))
    kinds: Mapping[str, str] = {each.value: _(title) for each, title in KINDS.items()}
    entry = table.draft[TERRAIN][thing.number]
    yield Selection("kind", _("Terrain"), kind.value, kinds, partial(entry.__setitem__, "kind"))
    yield Remark("effect", _(names.TERRAINS[kind]))


def corner_title(corner: int) -> str:
    return _("Corner {number}").format(number=corner + 1)


def _corner_fields(table: TableDraft, thing: Thing, corner: int) -> Iterator[FormField]:
    outline = table.outline(thing)
    corners = {thing.id: _("Pick a corner")}
    corners |= {thing.corner_id(each): corner_title(each) for each in range(len(outline))}
    picked = 0 <= corner < len(outline)
    yield Selection(
        "corner", _("Reshape"), thing.corner_id(corner) if picked else thing.id, corners, str
    )
    if not picked:
        return
    yield _place(
        "corner-at", _("Corner"), outline[corner], lambda *to: table.move_corner(thing, corner, to)
    )
    yield Row(
        "corner-actions",
        "",
        (
            Button("add-corner", _("Add a corner"), partial(table.add_corner, thing, corner)),
            Button(
                "remove-corner", _("Remove corner"), partial(table.remove_corner, thing, corner)
            ),
        ),
    )


def _place(name: str, title: str, at: Point, change: Callable[[float, float], None]) -> Row:
    titles = _("From the left edge"), _("From the near edge")
    return _pair(name, title, titles, at, (0, SIDES[1]), change)


def _pair(
    name: str,
    title: str,
    titles: tuple[str, str],
    values: Point,
    limits: tuple[int, int],
    change: Callable[[float, float], None],
) -> Row:
    (x, y), unit = values, _("mm")
    return Row(
        name,
        title,
        (
            Number(f"{name}-x", titles[0], x, *limits, lambda to: change(to, y), unit=unit),
            Number(f"{name}-y", titles[1], y, *limits, lambda to: change(x, to), unit=unit),
        ),
    )
