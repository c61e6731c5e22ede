"""The rules on one page, with the gear table in use."""

from hairpin.api import N_, Passage
from hairpin_skid import names
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.options import RaceOptions, Scenario
from hairpin_skid.words import _

_GOALS = {
    Scenario.ARENA: N_("The last player with a vehicle in play wins."),
    Scenario.ROADKILL: N_(
        "Scatter 10 zombies a player, and drive over them. A lost vehicle spills 5. When the last "
        "is taken, the team with most wins; if level, the one that took it."
    ),
    Scenario.PENNANTS: N_(
        "Each team has a pennant, which it can hand over within short range. A lost vehicle drops "
        "it, for anyone to drive over. A vehicle with two wins."
    ),
}


def reference(options: RaceOptions) -> list[Passage]:
    shapes = options.templates
    gears = [
        (_(title), *(_(names.INITIALS.get(letter, "–")) for letter in shapes.templates[name].gears))
        for name, title in names.TEMPLATES.items()
    ]
    return [
        Passage(
            _("A round"),
            _(
                "There are six gear phases. In each, take turns from the pole to activate every "
                "vehicle in that gear or higher: move, attack, then wipeouts. The pole moves on "
                "after each phase."
            ),
        ),
        Passage(
            _("Moving"),
            _(
                "Lay a template that your gear permits. Roll skid dice, up to your handling; once, "
                "for a hazard, roll any again. A shift cancels a die, clears a hazard, or changes "
                "gear for a hazard. Each hazard, spin and slide left costs a hazard. Move until "
                "your rear edge is on the template's end. With a slide, go from the notch to "
                "side-on beyond the slide template. With a spin, then turn up to 90°. Reverse only "
                "in gear 1. Rough ground costs 1 hazard, and treacherous 2. Off the table is out."
            ),
        ),
        Passage(
            _("Gear table: {name}").format(name=_(shapes.name)),
            _("T is trivial: a free shift. P is permitted. H is hazardous: it costs a hazard."),
            [(_("Template"), *map(str, range(1, TOP_GEAR + 1))), *gears],
        ),
        Passage(
            _("Collisions"),
            _(
                "Stop at what overlaps the template or the final position. Each side smashes or "
                "evades. Smash dice are both gears head-on, your own in a T-bone, and the "
                "difference in a tailgate; +2 for each weight class above the other, −1 for each "
                "below. Both take 2 hazards, or 1 if both evade. Terrain smashes head-on, in gear "
                "0. Barrels, fences and wrecks stop nothing, and are removed."
            ),
        ),
        Passage(
            _("Attacks"),
            _(
                "Each of the crew attacks once, unless the vehicle touches something. Double range "
                "is medium plus long. A 4 or 5 is a hit and a 6 two; in cover, a 4 is not. The "
                "target rolls its gear in dice, and each 6 cancels a hit. Each hit left costs 1 "
                "hull. Blast adds a hazard for each. Fire costs 1 hull an activation, until the "
                "hazards are gone. Indirect ignores cover. Splash hits all under the burst."
            ),
        ),
        Passage(
            _("Wipeouts and wrecks"),
            _(
                "At 6 hazards, roll a die: under your gear, take 2 hits and flip a medium "
                "straight. Drop to gear 1 and clear your hazards; the next player turns you. At 0 "
                "hull, move a short straight. If a die plus your ammo is 6 or more, explode: 2, 4 "
                "or 6 blast dice, by weight, at all within medium range."
            ),
        ),
        _goal(options),
    ]


def _goal(options: RaceOptions) -> Passage:
    if options.is_a_race:
        return _race()
    sentences = [_(_GOALS[options.scenario])]
    if options.scenario is not Scenario.ARENA:
        sentences.append(
            _(
                "Gain a vote for each vehicle lost, and 2 a round with none in play. 1 vote "
                "changes a gear for a hazard, or clears a die of hazards; 2 regain an ammo; 3, "
                "with none in play, bring one back at half hull."
            )
        )
    if options.turret_count:
        sentences.append(
            _("A turret has 2 hull, and fires 2 dice at a move that ends in medium range.")
        )
    return Passage(_(names.SCENARIOS[options.scenario]), " ".join(sentences))


def _race() -> Passage:
    return Passage(
        _("The race"),
        _(
            "Pass the gates in order, then the finish. Weapons are live after gate 1. Gain a vote "
            "for each vehicle lost, and 2 a round with none in play. 1 vote changes a gear for a "
            "hazard, or clears a die of hazards; 2 regain an ammo; 3, with none in play, bring "
            "one back at half hull."
        ),
    )
