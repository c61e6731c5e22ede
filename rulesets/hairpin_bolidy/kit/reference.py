"""The rules on one page, for the printed kit."""

from hairpin.api import Passage
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.words import _


def reference(options: RaceOptions) -> list[Passage]:
    lane = _("On this track, the lane leaves after square {entry} and rejoins at square {exit}.")
    lane = lane.format(entry=options.track.pit_entry, exit=options.track.pit_exit)
    return [
        Passage(
            _("The race"),
            _(
                "Agree the laps. All cars begin on START, and the highest roll goes first. Win by "
                "completing a lap with every lap token and pit card."
            ),
            [
                (_("Laps"), _("Fuel"), _("Tyres")),
                (_("1–4 (house rule)"), "1", "0"),
                ("5–7", "2", "1"),
                ("8–10", "3", "2"),
            ],
        ),
        Passage(
            _("Your turn"),
            _(
                "Throw the number die alone, or with the colour die. Green doubles the number, and"
                " red adds nothing. Only the square where your nose lands counts."
            ),
        ),
        Passage(
            _("Where you land, in this order"),
            table=[
                (_("Place"), _("Effect")),
                (_("A rival's nose"), _("Go back, and take a penalty token.")),
                (_("A red circle, after both dice"), _("Go back, and sit out 3 turns.")),
                (_("The rest of a rival's car"), _("Stand alongside.")),
                (_("Beyond START, after a circuit"), _("Take a lap token.")),
                (_("A purple square"), _("Obey the top card, and put it under the deck.")),
            ],
        ),
        Passage(
            _("Event cards"),
            _(
                "Shuffle once. A card's move ignores corners, events, rivals and the pit lane, but"
                " can finish a lap. Backing over the line and crossing again earns nothing."
            ),
        ),
        Passage(
            _("Into the pits"),
            _(
                "If your move would pass the pit entry, you may turn in, and take one card that "
                "you need. If you need none, return one and go back to START."
            )
            + f"\n{lane}",
        ),
        Passage(
            _("Out of the pits"),
            _(
                "Roll the colour die. On green, throw both dice and count the pit exit as the "
                "first square. After a ram or a spin, you are back in your box."
            ),
        ),
        Passage(_("Penalties"), _("A fifth penalty token sends you back to START with nothing.")),
        Passage(
            _("Claims"),
            _(
                "Take a lap token before the next player moves, and a pit card by the end of the "
                "turn in which you leave the box. Otherwise it is lost."
            ),
        ),
    ]
