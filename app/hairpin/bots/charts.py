"""A batch's results as charts. Import this only when one is wanted: matplotlib is slow to load."""

from collections.abc import Mapping
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from hairpin.bots.results import Results, Share
from hairpin.engine.errors import brief
from hairpin.engine.play.setup import Setup
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import _


class Inks(NamedTuple):
    paper: str = "#ffffff"
    text: str = "#1d2026"
    bar: str = "#56b4e9"


def chart(
    results: Results,
    setup: Setup,
    suffix: str,
    inks: Inks = Inks(),  # noqa: B008
    pixels: tuple[int, int] = (1200, 800),
    density: float = 1,
) -> bytes:
    """The contents of a `.png`, `.svg` or `.pdf` file."""
    style: dict[Any, Any] = {
        "text.parse_math": False,
        "svg.fonttype": "none",
        "pdf.fonttype": 42,
        "font.size": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titleweight": "bold",
        "axes.titlesize": 10,
        **dict.fromkeys(("figure.facecolor", "axes.facecolor", "savefig.facecolor"), inks.paper),
        **dict.fromkeys(
            ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"),
            inks.text,
        ),
    }
    with rc_context(style):
        figure = Figure((pixels[0] / 100, pixels[1] / 100), dpi=100 * density, layout="constrained")
        _draw(figure, results, setup, inks)
        buffer = BytesIO()
        figure.savefig(buffer, format=suffix.removeprefix("."))
    return buffer.getvalue()


def _draw(figure: Figure, results: Results, setup: Setup, inks: Inks) -> None:
    syllabus, fair = Syllabus(setup.ruleset), 1 / results.seats
    title = _("{title} · games: {games} · lines show 95% confidence, and dashes a fair share")
    figure.suptitle(title.format(title=setup.ruleset.title, games=results.games), fontsize=10)
    halves = figure.add_gridspec(1, 2)
    left, right = figure.add_subfigure(halves[0]), figure.add_subfigure(halves[1])
    seats, bots, choices = left.subplots(
        3, 1, height_ratios=[results.seats + 1, len(results.by_bot) + 1, 6]
    )
    lengths, rules = right.subplots(2, 1, height_ratios=[7, max(len(results.rules), 7)])
    by_seat = {_("Seat {number}").format(number=n): s for n, s in enumerate(results.by_seat, 1)}
    _shares(seats, _("Wins by seat"), by_seat, fair, [seat.colour for seat in setup.seats], inks)
    _shares(bots, _("Wins by bot"), results.by_bot, fair, [inks.bar], inks)
    by_choice = {
        f"{topic}: {option}": s for (topic, option), s in islice(results.by_choice.items(), 6)
    }
    _shares(choices, _("Wins by the keenest on an option"), by_choice, fair, [inks.bar], inks)
    lengths.hist(results.lengths, bins=min(len(set(results.lengths)), 20), color=inks.bar)
    lengths.set_title(_("Length of a game, in turns"))
    cited = {brief(syllabus.title_of(r), 26): n for r, n in results.rules.items()}
    size = min(9, figure.get_figheight() * 42 / max(len(cited), 1))
    rules.bar_label(
        rules.barh(list(cited), list(cited.values()), color=inks.bar), fmt=" {:.2f}", fontsize=size
    )
    rules.invert_yaxis()
    rules.margins(x=0.2, y=0.01)
    rules.tick_params(labelsize=size)
    rules.set_title(_("Rules: times a game"))


def _shares(
    axes: Axes, title: str, shares: Mapping[str, Share], fair: float, colours: list[str], inks: Inks
) -> None:
    rates = [share.rate for share in shares.values()]
    below = [share.rate - share.interval[0] for share in shares.values()]
    above = [share.interval[1] - share.rate for share in shares.values()]
    if shares:
        bars = axes.barh(list(shares), rates, xerr=[below, above], color=colours, ecolor=inks.text)
        axes.bar_label(bars, [f" {rate:.0%}" for rate in rates])
    axes.axvline(fair, color=inks.text, linestyle="--", linewidth=0.8)
    axes.set_xlim(0, 1.15)
    axes.set_xticks([0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    axes.set_title(title)
