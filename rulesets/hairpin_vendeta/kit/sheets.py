"""What the kit holds, sheet by sheet."""

from collections.abc import Iterator, Sequence

from hairpin.api import Kit, Player, Scene, Sheet
from hairpin_vendeta.components.pieces import Damage, Hazard, Size
from hairpin_vendeta.content.parts import Parts
from hairpin_vendeta.kit import cut_outs
from hairpin_vendeta.kit.dashboards import mat
from hairpin_vendeta.kit.reference import reference
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.view import names
from hairpin_vendeta.words import _

_SPARE_WRECKS = 3


def kit(options: RaceOptions, players: Sequence[Player]) -> Kit:
    """The tiles come last, so that a group that has its own can print just the first pages."""
    counts = options.parts.hazards
    sheets = [
        Sheet(
            _("Dashboards and command boards"),
            _("One for each player, who also needs four plain dice."),
            [mat(seat, player) for seat, player in enumerate(players)],
        ),
        Sheet(
            _("Vehicles and damage tokens"),
            _("Turn an inoperable car round. Draw damage tokens from a cup."),
            list(_counters(options.parts, players)),
        ),
        Sheet(
            _("Hazard tokens"),
            _("Fold each along the dashed line, and glue it round a piece of card."),
            [
                cut_outs.hazard_token(kind)
                for kind in Hazard
                for _each in range(counts.get(kind, 0))
            ],
        ),
    ]
    note = _(
        "Cut along the dashed line, glue onto the second page, and cut round the spaces. "
        "Keep a tile's two sides together."
    )
    for number, side in enumerate(options.tiles.sides):
        title = _("Tile {number} · {name}").format(
            number=names.side_code(number), name=_(side.name)
        )
        sheets.append(Sheet(title, note, [cut_outs.tile(side, number)]))
    return Kit(reference(options), [sheet for sheet in sheets if sheet.items])


def _counters(parts: Parts, players: Sequence[Player]) -> Iterator[Scene]:
    for seat, player in enumerate(players):
        yield from (cut_outs.car(seat, size, player) for size in Size)
        yield cut_outs.chopper(seat, player)
    # A wreck outlasts its token, which may be drawn again, so there are spares.
    wrecks = parts.hazards.get(Hazard.WRECK, 0)
    yield from [cut_outs.wreck()] * (wrecks + _SPARE_WRECKS if wrecks else 0)
    yield cut_outs.marker(_("First player"))
    yield cut_outs.marker(_("FINISH"))
    for token in Damage:
        yield from [cut_outs.damage_token(token)] * parts.damage.get(token, 0)
