"""What is cut out and laid on the table, all at full size."""

from collections.abc import Iterator

from hairpin.api import Disc, Figure, Label, Line, Player, Rect, Scene, Shape
from hairpin_skid import names
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.layouts import SENTRY
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.content.vehicles import Build
from hairpin_skid.geometry.gates import GATE_WIDTH
from hairpin_skid.geometry.paths import LEFT, RIGHT
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.kit.paper import cut_out
from hairpin_skid.options import RaceOptions, Scenario
from hairpin_skid.scenarios.roadkill import ZOMBIES_EACH
from hairpin_skid.terms import reaches
from hairpin_skid.view import art
from hairpin_skid.view.cards import RANGES
from hairpin_skid.view.stencils import CUT, Stencil, slide_figures, slide_outline
from hairpin_skid.words import _

_TOKEN = 7.4
"""A radius that puts ten in a row."""


def templates(options: RaceOptions) -> list[Scene]:
    """A bend is printed in both hands, since paper has its marks on one side only."""
    shapes = options.templates
    made = {name: shapes.template(name) for name in TemplateId}
    slide, items = made[TemplateId.SHORT], []
    items.append(cut_out(slide_outline(slide), slide_figures(slide)))
    for name, template in made.items():
        hands = {LEFT: _("{name} left"), RIGHT: _("{name} right")}
        for hand, title in ({LEFT: "{name}"} if template.is_straight else hands).items():
            stencil, title = Stencil(template, hand), title.format(name=_(names.TEMPLATES[name]))
            items.append(
                cut_out(stencil.outline, stencil.figures(title, shapes.templates[name].gears))
            )
    return sorted(items, key=lambda item: (round(item.bounds.height), item.bounds.width))


def bursts(options: RaceOptions) -> Iterator[Scene]:
    shapes = options.templates
    made = {name: shapes.template(name) for name in TemplateId}
    for burst in (Range.LARGE_BURST, Range.SMALL_BURST):
        outline = reaches(made, shapes.width)[burst].laid(TablePose(0, 0, 0))
        label = Label(_(RANGES[burst]), Rect.around(outline).centre, 4.4, art.INK, bold=True)
        yield cut_out(outline, (Shape(outline, None, art.INK, CUT), label))


def gates(options: RaceOptions) -> Iterator[Scene]:
    if options.scenario is not Scenario.RACE:
        return
    count = options.gates if options.at_the_table else len(options.layout.gates) - 1
    strip = Rect.centred(GATE_WIDTH, 14).corners
    for number in range(1, count + 2):
        title = _("Gate {gate}").format(gate=number) if number <= count else _("Finish")
        figures: list[Figure] = [
            Shape(strip, None, art.INK, CUT),
            Label(title, (0, 0), 7, art.INK, True, (50, 12)),
        ]
        figures += [
            Line(((x - 5, 3), (x, -3), (x + 5, 3)), art.INK, 1.2) for x in (-56, -36, 36, 56)
        ]
        for side in (-1, 1):
            post = GATE_WIDTH / 2 - 7
            if number <= count:
                figures += [
                    Disc((side * post, 0), 5.5, None, art.INK, 0.6),
                    Label(str(number), (side * post, 0), 6, art.INK, bold=True),
                ]
            else:
                squares = ((x, y) for x in range(4) for y in range(4) if (x + y) % 2)
                figures += [
                    Shape(Rect(side * post - 7 + 3.5 * x, 3.5 * y - 7, 3.5, 3.5).corners, art.INK)
                    for x, y in squares
                ]
        yield cut_out(strip, figures)


def _token(*figures: Figure) -> Scene:
    return cut_out(
        Rect.centred(2 * _TOKEN, 2 * _TOKEN).corners,
        (Disc((0, 0), _TOKEN, None, art.INK, CUT), *figures),
    )


def tokens() -> Iterator[Scene]:
    def worded(word: str, colour: str) -> Scene:
        return _token(
            Disc((0, 0), _TOKEN - 1, None, colour, 0.7),
            Label(word, (0, 0), 3.6, art.INK, True, (11, 8)),
        )

    yield from [_token(*art.warning((0, -0.8), 4.4))] * 36
    yield from [worded(_("Vote"), "#1d4f80")] * 17
    yield from [worded(_("Fire"), art.RED)] * 6
    yield worded(_("Pole"), art.GREEN)


def loot(options: RaceOptions) -> list[Scene]:
    """One player's share."""
    shares = {Scenario.ROADKILL: ["zombie"] * ZOMBIES_EACH, Scenario.PENNANTS: ["pennant"]}
    return [_token(*art.loot(kind, _TOKEN - 0.8)) for kind in shares.get(options.scenario, ())]


def sentry_guns(options: RaceOptions) -> Iterator[Scene]:
    """The table's own, numbered as Hairpin numbers them."""
    base = Rect.centred(*SENTRY)
    for number in range(1, options.turret_count + 1):
        figures = (
            Shape(base.corners, None, art.INK, CUT),
            art.picture("sentry", Rect.centred(18, 18), art.RED),
            Label(str(number), (7, 7), 4, art.INK, bold=True),
        )
        yield cut_out(base.corners, figures)


def vehicle(build: Build, seat: int, player: Player) -> Scene:
    length, width = build.body
    base = Rect.centred(length, width).corners
    front = ((length / 2 - 0.6, -width / 2), (length / 2 - 0.6, width / 2))
    figures = (
        Shape(base, None, art.INK, CUT),
        Line(front, art.INK, 1.2),
        art.picture(build.model, Rect.centred(length - 4, width - 2, (-1, 0)), player.colour),
        Disc((-4, 0), 4, art.WHITE, art.INK, 0.3),
        Label(str(seat + 1), (-4, 0), 5.5, art.INK, bold=True),
    )
    return cut_out(base, figures)
