"""A batch's results as charts. Import this only when one is wanted: matplotlib is slow to load."""

from collections.abc import Mapping
from io import BytesIO
from textwrap import fill
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from hairpin.api import as_percent
from hairpin.bots.lab import Batch
from hairpin.bots.results import Results, Share
from hairpin.engine.errors import brief
from hairpin.engine.play.setup import driver_name
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import _


class Inks(NamedTuple):
    paper: str = "#ffffff"
    text: str = "#1d2026"
    bar: str = "#56b4e9"


def chart(
    results: Results,
    batch: Batch,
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
        _draw(figure, results, batch, inks)
        buffer = BytesIO()
        figure.savefig(buffer, format=suffix.removeprefix("."))
    return buffer.getvalue()


def bots_in_words(results: Results, batch: Batch) -> dict[str, Share]:
    """A fixed answer comes with its count, since one that is seldom allowed proves little."""
    shares, by_bot = {}, results.by_bot
    for entrant in batch.entrants:
        words = driver_name(entrant.driver)
        if habit := entrant.habit:
            words = _("{bot}, always “{answer}”\nSo answered, times a game: {count}").format(
                bot=words,
                answer=habit.label,
                count=_decimal(results.fixed_answers(entrant.name), 1),
            )
        shares[words] = by_bot[entrant.name]
    return shares


def verdict(results: Results) -> str:
    """On the bots or, if all are alike, on the seats: whether the best is clear of the next."""
    are_bots = len(results.by_bot) > 1
    shares = results.by_bot.values() if are_bots else results.by_seat
    best, *rest = sorted(shares, key=lambda share: -share.rate)
    if not rest:
        return ""
    if best.interval[0] > rest[0].interval[1]:
        if are_bots:
            return _("The best bot's lead is too large to be luck.")
        return _("The best seat's lead is too large to be luck.")
    if are_bots:
        return _("These games cannot tell the best two bots apart: the gap may be luck.")
    return _("These games cannot tell the best two seats apart: the gap may be luck.")


def _decimal(number: float, places: int) -> str:
    whole, fraction = f"{number:.{places}f}".split(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction)


def _draw(figure: Figure, results: Results, batch: Batch, inks: Inks) -> None:
    """Wins by bot are left out if all are alike, since that is a fair share whatever happens."""
    setup, bots = batch.setup, bots_in_words(results, batch)
    syllabus, fair = Syllabus(setup.ruleset), 1 / results.seats
    title = _("{title} · games: {games} · lines show 95% confidence, and dashes a fair share")
    title = title.format(title=setup.ruleset.title, games=results.games)
    if unwon := results.games - sum(results.wins):
        title += "\n" + _("Games that nobody won: {count}").format(count=unwon)
    figure.suptitle(f"{title}\n{verdict(results)}", fontsize=10, wrap=True)
    halves = figure.add_gridspec(1, 2, width_ratios=[5, 4])
    left, right = figure.add_subfigure(halves[0]), figure.add_subfigure(halves[1])
    heights = [results.seats + 1, 4]
    if len(bots) > 1:
        heights.insert(0, 3 * len(bots))
    *top, seats, lengths = left.subplots(len(heights), 1, height_ratios=heights)
    rules = right.subplots()
    if top:
        heading = _("Wins by bot") if batch.rotate else _("Wins by bot: each kept its seat")
        _shares(top[0], heading, bots, fair, [inks.bar], inks, long_names=True)
    by_seat = {_("Seat {number}").format(number=n): s for n, s in enumerate(results.by_seat, 1)}
    heading = _("Wins by seat")
    if top and batch.rotate:
        heading += "\n" + _("(the bots took turns in each)")
    _shares(seats, heading, by_seat, fair, [seat.colour for seat in setup.seats], inks)
    lengths.hist(results.lengths, bins=min(len(set(results.lengths)), 20), color=inks.bar)
    lengths.set_title(_("Length of a game, in turns"))
    cited = {brief(syllabus.title_of(r), 26): n for r, n in results.rule_turns.items()}
    size = min(9, figure.get_figheight() * 42 / max(len(cited), 1))
    bars = rules.barh(list(cited), list(cited.values()), color=inks.bar)
    rules.bar_label(
        bars, [f" {_decimal(n, 1 if n >= 1 else 2)}" for n in cited.values()], size=size
    )
    rules.invert_yaxis()
    for counted in (rules.xaxis, lengths.xaxis, lengths.yaxis):
        counted.set_major_locator(MaxNLocator("auto", integer=True))
    rules.margins(x=0.2, y=0.01)
    rules.tick_params(labelsize=size)
    rules.set_title(_("Turns with each rule, a game"), loc="right")


def _shares(
    axes: Axes,
    title: str,
    shares: Mapping[str, Share],
    fair: float,
    colours: list[str],
    inks: Inks,
    *,
    long_names: bool = False,
) -> None:
    """Long names go above their bars."""
    rates = [share.rate for share in shares.values()]
    below = [share.rate - share.interval[0] for share in shares.values()]
    above = [share.interval[1] - share.rate for share in shares.values()]
    height = 0.3 if long_names else 0.8
    bars = axes.barh(
        list(shares), rates, height, xerr=[below, above], color=colours, ecolor=inks.text
    )
    axes.bar_label(bars, [f" {as_percent(rate)}" for rate in rates])
    if long_names:
        axes.set_yticks([])
        axes.set_ylim(-0.85, len(shares) - 0.75)
        plate = {"facecolor": inks.paper, "linewidth": 0, "pad": 1}
        size = min(9, axes.figure.bbox.height / axes.figure.dpi * 4.4 / len(shares))
        for row, name in enumerate(shares):
            lines = "\n".join(fill(line, round(400 / size)) for line in name.splitlines())
            words = axes.text(0.015, row - 0.21, lines, va="bottom", bbox=plate, size=size)
            words.set_in_layout(False)
    axes.axvline(fair, color=inks.text, linestyle="--", linewidth=0.8)
    axes.set_xlim(0, 1.15)
    axes.set_xticks([0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_formatter(lambda share, _place: as_percent(share))
    axes.invert_yaxis()
    axes.set_title(title)
