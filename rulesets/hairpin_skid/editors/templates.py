"""The editor of a template set: the sizes and the gear table, beside the templates drawn."""

from collections.abc import Callable, Iterator
from functools import partial

from hairpin.api import (
    N_,
    Button,
    Draft,
    Editor,
    FormField,
    Handle,
    Layer,
    Number,
    Outline,
    Piece,
    Pose,
    Problem,
    Rect,
    Remark,
    Row,
    Scene,
    Selection,
    Workbench,
    place,
)
from hairpin_skid import names
from hairpin_skid.content.templates import (
    FORBIDDEN,
    LENGTHS,
    MOST_PARTS,
    TOP_GEAR,
    WIDTHS,
    TemplateId,
    TemplateSet,
    TemplateShape,
)
from hairpin_skid.view import art
from hairpin_skid.view.stencils import Stencil, slide_figures, slide_outline
from hairpin_skid.words import _

_GAP = 16
_ABOVE = 12
"""A notch's handle is this far above it, so as not to hide the way that it points."""


class TemplatesEditor(Editor):
    kind = TemplateSet
    title = N_("Templates and gears")

    def __init__(self) -> None:
        self._shown = TemplateId.SHORT

    def describe(self, draft: Draft, selected: str) -> Workbench:
        self._shown = TemplateId(selected or self._shown)
        shapes = {
            name: TemplateShape.model_validate(draft["templates"][name]) for name in TemplateId
        }
        whole = TemplateSet.model_construct(
            name=draft["name"],
            width=draft["width"],
            slide_length=draft["slide_length"],
            templates=shapes,
        )
        stencils = {name: Stencil(whole.template(name)) for name in TemplateId}
        slide = whole.template(TemplateId.SHORT)
        poses, bounds = _spread(
            [*(each.outline for each in stencils.values()), slide_outline(slide)]
        )
        pieces = [
            Piece("slide", _("Slide"), Layer.MARKS, slide_figures(slide, "#ffd98f"), poses[-1])
        ]
        handles = {}
        for (name, stencil), pose in zip(stencils.items(), poses, strict=False):
            title, fill = _(names.TEMPLATES[name]), art.LIGHT if name is self._shown else "#b5dbff"
            figures = stencil.figures(title, shapes[name].gears, fill)
            pieces.append(Piece(f"art-{name}", title, Layer.MARKS, figures, pose))
            handles[name] = Handle(
                name.value,
                _("The notch of {name}").format(name=title),
                Pose(*place(pose._replace(y=pose.y - _ABOVE), stencil.notch)),
                partial(_move_notch, draft["templates"][name]["notch"], stencil, pose),
            )
        return Workbench(
            [*_size_fields(draft, self._shown), *_gear_table(draft)],
            Scene(bounds, art.FLOOR, tuple(pieces)),
            handles=list(handles.values()),
            problems=[
                Problem(text, handles[name].pose[:2] if name else bounds.centre)
                for name, text in whole.misfits()
            ],
        )


def _spread(outlines: list[Outline]) -> tuple[list[Pose], Rect]:
    """Where each lies, in rows, and the room that they all take."""
    boxes = [Rect.around(outline, _GAP / 2) for outline in outlines]
    width = 1.5 * max(box.width for box in boxes)
    poses, left, top, bottom = [], 0.0, _GAP / 2, 0.0
    for box in boxes:
        if left + box.width > width:
            left, top = 0, bottom
        poses.append(Pose(left - box.left, top - box.top))
        left, bottom = left + box.width, max(bottom, top + box.height)
    return poses, Rect(0, 0, width, bottom)


def _move_notch(notch: Draft, stencil: Stencil, lying: Pose, to: Pose) -> None:
    notch["at"] = stencil.along((to.x - lying.x, to.y + _ABOVE - lying.y))


def _length(
    name: str, title: str, holder: Draft, key: str, limits: tuple[int, int] = LENGTHS
) -> Number:
    return Number(name, title, holder[key], *limits, partial(holder.__setitem__, key), 1, _("mm"))


def _size_fields(draft: Draft, shown: TemplateId) -> Iterator[FormField]:
    width = _length("width", _("Width"), draft, "width", WIDTHS)
    slide = _length("slide", _("Slide length"), draft, "slide_length")
    yield Row("sizes", width.title, (width, Remark("slide-title", slide.title), slide))
    shape, titles = draft["templates"][shown], {n.value: _(t) for n, t in names.TEMPLATES.items()}
    path, notch = shape["path"], shape["notch"]
    yield Remark("how", _("Measure along the middle of the left-handed form."), heading=True)
    picker = Selection("template", _("Template"), shown.value, titles, str)
    more = Button("add-part", _("Add a part"), partial(path.append, _part(0)))
    yield Row("shown", _("Template"), (picker, more) if len(path) < MOST_PARTS else (picker,))
    for index in range(len(path)):
        yield _part_row(path, index)
    set_angle = partial(notch.__setitem__, "angle")
    fields = (
        Remark("notch-along", _("Distance")),
        _length("notch-at", _("Distance"), notch, "at"),
        Remark("notch-way", _("Slide, to the left")),
        Number("notch-angle", _("Slide, to the left"), notch["angle"], -90, 90, set_angle, 1, "°"),
    )
    yield Row("notch", _("Notch"), fields)


def _part(hand: int, like: Draft | None = None) -> Draft:
    """A straight, or a bend to the left (1) or the right (-1)."""
    like = like or {"radius": None, "degrees": 0}
    if not hand:
        return {"straight": like.get("straight") or 50, "radius": None, "degrees": 0}
    degrees = abs(like["degrees"]) if like["radius"] else 30
    return {"straight": None, "radius": like["radius"] or 100, "degrees": hand * degrees}


def _part_row(path: list[Draft], index: int) -> Row:
    part, name = path[index], f"part-{index}"
    hand = 0 if part["straight"] else 1 if part["degrees"] > 0 else -1

    def bend(to: int) -> None:
        path[index] = _part(to, part)

    def turn(degrees: float) -> None:
        part["degrees"] = hand * degrees

    ways = {0: _("Straight"), 1: _("Left, radius"), -1: _("Right, radius")}
    fields: list[Selection | Number | Button] = [
        Selection(f"{name}-way", _("Shape"), hand, ways, bend)
    ]
    if hand:
        fields.append(_length(f"{name}-radius", _("Radius"), part, "radius"))
        fields.append(
            Number(f"{name}-degrees", _("Angle"), abs(part["degrees"]), 1, 180, turn, 1, "°")
        )
    else:
        fields.append(_length(f"{name}-length", _("Length"), part, "straight"))
    if len(path) > 1:
        fields.append(Button(f"{name}-remove", _("Remove"), partial(path.pop, index)))
    return Row(name, _("Part {number}").format(number=index + 1), tuple(fields))


def _gear_table(draft: Draft) -> Iterator[FormField]:
    gears = [_("Gear {gear}").format(gear=gear + 1) for gear in range(TOP_GEAR)]
    letters = {letter: _(initial) for letter, initial in names.INITIALS.items()} | {FORBIDDEN: "–"}
    yield Remark("key", _("Gear table: T is trivial, P permitted and H hazardous."), heading=True)
    yield Row(
        "gears", _("Template"), tuple(Remark(f"gear-{n}", each) for n, each in enumerate(gears))
    )
    for name, title in names.TEMPLATES.items():
        shape = draft["templates"][name]
        cells = (
            Selection(f"{name}-{n + 1}", gears[n], letter, letters, _marker(shape, n))
            for n, letter in enumerate(shape["gears"])
        )
        yield Row(f"gears-{name}", _(title), tuple(cells))


def _marker(shape: Draft, index: int) -> Callable[[str], None]:
    def mark(letter: str) -> None:
        shape["gears"] = shape["gears"][:index] + letter + shape["gears"][index + 1 :]

    return mark
