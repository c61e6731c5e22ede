"""What to print for a game on a real table."""

from collections.abc import Sequence

from hairpin.api import Kit, Player, Sheet
from hairpin_skid.kit import cut_outs
from hairpin_skid.kit.cards import card
from hairpin_skid.kit.plan import plan_sheet
from hairpin_skid.kit.reference import reference
from hairpin_skid.options import RaceOptions
from hairpin_skid.words import _


def kit(options: RaceOptions, players: Sequence[Player]) -> Kit:
    teams, builds = options.teams(len(players)), options.builds(len(players))
    cards = [
        [card(options.catalogue, team.name, build) for build in builds[seat]]
        for seat, team in enumerate(teams)
    ]
    vehicles = [
        [
            *(cut_outs.vehicle(build, seat, player) for build in builds[seat]),
            *cut_outs.loot(options),
        ]
        for seat, player in enumerate(players)
    ]
    sheets = [
        Sheet(
            _("Templates"),
            _(
                "The black arrow goes at the vehicle's front edge. For "
                "a slide, lay the slide template at the red line, with one red arrow on the other."
            ),
            cut_outs.templates(options),
        ),
        Sheet(
            _("Gates, tokens, vehicles and bursts"),
            _("Pass a gate the way that its arrows point. The vehicles stand in for miniatures."),
            [
                *cut_outs.gates(options),
                *cut_outs.tokens(),
                *cut_outs.sentry_guns(options),
                *cut_outs.bursts(options),
            ],
            by_seat=vehicles,
        ),
        Sheet(
            _("Vehicle cards"),
            _("Mark the gear, and cross off hull and ammo. Copy a card that players share."),
            [],
            by_seat=cards,
        ),
    ]
    return Kit(
        reference(options), sheets if options.at_the_table else [*sheets, plan_sheet(options)]
    )
