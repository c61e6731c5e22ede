"""The track editor's form, which does from the keyboard what the tools do on the board."""

from collections.abc import Callable, Iterator
from functools import partial

from hairpin.api import Button, Draft, FormField, Number, Remark, Row, Selection
from hairpin_bolidy.content.track import FEWEST_SQUARES, MOST_SQUARES, PitSide, Scenery
from hairpin_bolidy.editors.shape import ShapePoints, point_id
from hairpin_bolidy.view.scenery.landscapes import LANDSCAPES
from hairpin_bolidy.words import _

MARKS = ("events", "corners")


def scenery_field(draft: Draft, chosen: Scenery) -> FormField:
    names = {scenery.value: _(landscape.name) for scenery, landscape in LANDSCAPES.items()}
    return Selection("scenery", _("Scenery"), chosen.value, names, partial(put, draft, "scenery"))


def square_fields(draft: Draft, chosen: int, choose: Callable[[int], None]) -> Iterator[FormField]:
    def mark(wanted: tuple[str, ...]) -> None:
        for key in set(wanted) ^ set(marks):
            toggle(draft, key, chosen)

    def trim() -> None:
        for key in MARKS:
            draft[key] = [square for square in draft[key] if square < count]

    count = draft["squares"]
    marks = tuple(key for key in MARKS if chosen in draft[key])
    kinds = {
        (): _("Plain"),
        ("events",): _("Event square"),
        ("corners",): _("Corner"),
        MARKS: _("Both"),
    }
    yield Number(
        "squares",
        _("Squares"),
        count,
        FEWEST_SQUARES,
        MOST_SQUARES,
        partial(put, draft, "squares"),
    )
    yield Row(
        "marks",
        _("Mark a square"),
        (
            Number("square", _("Square"), chosen, 0, MOST_SQUARES - 1, choose),
            Selection("mark", _("Mark"), marks, kinds, mark),
        ),
    )
    for key, text in (
        ("events", _("Event squares: {squares}")),
        ("corners", _("Corners: {squares}")),
    ):
        yield Remark(key, text.format(squares=", ".join(map(str, draft[key])) or "–"))
    if any(square >= count for key in MARKS for square in draft[key]):
        yield Button("trim", _("Clear the marks beyond the end"), trim)


def pit_fields(draft: Draft) -> Iterator[FormField]:
    yield Remark("pits", _("Pit lane"), heading=True)
    for key, title in (("pit_entry", _("Pit entry")), ("pit_exit", _("Pit exit"))):
        yield Number(key, title, draft[key], 0, MOST_SQUARES - 1, partial(put, draft, key))
    sides = {PitSide.INSIDE.value: _("Inside"), PitSide.OUTSIDE.value: _("Outside")}
    yield Selection(
        "pit_side", _("Side"), draft["pit_side"], sides, partial(put, draft, "pit_side")
    )


def shape_fields(draft: Draft, shape: ShapePoints, selected: str) -> Iterator[FormField]:
    def at_the_point(change: Callable[[int], str]) -> str:
        ids = [point_id(index) for index in range(len(shape.points))]
        if selected not in ids:
            raise ValueError(_("pick a point first: click it, or press Page Down on the board"))
        return change(ids.index(selected))

    def reverse() -> str:
        """The marks and the pit lane keep their places, and so take new numbers."""

        def mirrored(square: int) -> int:
            return -square % count if square < count else square

        count: int = draft["squares"]
        shape.reverse()
        draft.update({key: sorted(map(mirrored, draft[key])) for key in MARKS})
        draft.update(pit_entry=mirrored(draft["pit_exit"]), pit_exit=mirrored(draft["pit_entry"]))
        return ""

    yield Remark("curve", _("Road"), heading=True)
    yield Button("add", _("Add a point after this one"), partial(at_the_point, shape.add_after))
    yield Button("start", _("Put START on this point"), partial(at_the_point, shape.start_at))
    yield Button("reverse", _("Drive the other way"), reverse)


def put(draft: Draft, key: str, value: object) -> None:
    draft[key] = value


def toggle(draft: Draft, key: str, square: int) -> None:
    draft[key] = sorted(set(draft[key]) ^ {square})
