"""The rules on one page, with the numbers of the parts in use."""

from hairpin.api import Passage
from hairpin_vendeta.components.pieces import HITS, SKIDS, Damage, Hazard, Size
from hairpin_vendeta.options import RaceOptions, Variant
from hairpin_vendeta.view import names
from hairpin_vendeta.words import _


def reference(options: RaceOptions) -> list[Passage]:
    boxed = options.variant is Variant.BOXED
    return [
        Passage(
            _("Setting up"),
            _(
                "Lay side 1A and two random tiles, with a face-down hazard on each mark. A mark "
                "with numbers is only for that many players. Cars wait behind the first row."
            ),
        ),
        _turns(boxed),
        Passage(
            _("Driving"),
            _(
                "Use every move, each into one of the three spaces ahead. Mud costs 2, or your "
                "last move. Rock, the sides and the rear edge eliminate. A car that starts and "
                "stays on road may add the whole road die."
            ),
        ),
        Passage(
            _("Commands"),
            table=[
                (_("Command"), _("Effect")),
                *(
                    (_(name), _(names.COMMAND_EFFECTS[each]))
                    for each, name in names.COMMANDS.items()
                ),
            ],
        ),
        Passage(
            _("Slams"),
            _(
                "Entering an occupied space ends the move. Roll for who is shoved one space, and "
                "where. The larger vehicle's owner may reroll both dice once."
            ),
        ),
        _shooting(options),
        _hazards(options),
        _damage(options),
        _ending(boxed),
    ]


def _turns(boxed: bool) -> Passage:
    turn = _(
        "Everyone rolls four dice, and the first player the road die. The lowest total starts "
        "round 1; then the role passes on. In turn, put a die on an unmoved car, pay another for "
        "a command (once a round), move, and shoot. Whatever is then under a chopper is eliminated."
    )
    coast = (
        _("You have three turns. With no car left to move, coast one space: twice a car at most.")
        if boxed
        else _("A die on the coast space counts as 1.")
    )
    return Passage(_("A round"), f"{turn} {coast}")


def _shooting(options: RaceOptions) -> Passage:
    die, odds = options.parts.shooting_die, _("{hits} in {faces}")
    hits = (sum(size in HITS[face] for face in die) for size in Size)
    return Passage(
        _("Shooting"),
        _(
            "From round 2, a car or a chopper just placed may roll at one vehicle in the three "
            "spaces ahead. A face with its size damages it."
        ),
        [
            [_(names.SIZES[size]) for size in Size],
            [odds.format(hits=count, faces=len(die)) for count in hits],
        ],
    )


def _hazards(options: RaceOptions) -> Passage:
    effects = {
        Hazard.CLEAR: _("Stays, as road"),
        Hazard.MUD: _("Stays, as mud"),
        Hazard.OIL: _("Stays, as road. Slide one space in a rolled direction"),
        Hazard.MINE: _("Take damage"),
        Hazard.WRECK: _("Slam a wreck: a small car that any damage removes"),
    }
    counts = options.parts.hazards
    rows = [
        (_(names.HAZARDS[kind]), str(counts[kind]), effect)
        for kind, effect in effects.items()
        if counts.get(kind)
    ]
    return Passage(_("Hazards"), _("Any entry turns a token over."), [_head(), *rows])


def _damage(options: RaceOptions) -> Passage:
    effects = {
        (Damage.DENT,): _("Nothing more"),
        (Damage.SHRAPNEL,): _("Damages the first vehicle in a rolled direction"),
        tuple(SKIDS): _("Move one space as shown"),
        (Damage.DAZED,): _("Stunt-die moves, each in a rolled direction"),
        (Damage.BLAST_OFF,): _("Jump stunt-die spaces in a rolled direction"),
    }
    rows = [
        (names.damage_name(kinds[0]), str(count), effect)
        for kinds, effect in effects.items()
        if (count := sum(options.parts.damage.get(kind, 0) for kind in kinds))
    ]
    text = _("Stop, draw a token and obey it. With two, a car is inoperable until repaired.")
    return Passage(_("Damage"), text, [_head(), *rows])


def _head() -> tuple[str, ...]:
    return _("Token"), "×", _("Effect")


def _ending(boxed: bool) -> Passage:
    road = _(
        "When a car leaves the front, the rear tile goes with all on it, turned over, under the "
        "pile. Lay the next. Leave the final tile, or be the last player in, to win."
    )
    final = (
        _(
            "The fifth is final for two players; for more, the lead tile once anyone is out. "
            "With no operable car, you are out."
        )
        if boxed
        else _(
            "The fifth is final for two players; for more, the tenth, or the lead tile once "
            "anyone has lost all three cars."
        )
    )
    return Passage(_("New tiles and the finish"), f"{road} {final}")
