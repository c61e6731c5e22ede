"""Asks whether to roll a slam again, with what is at stake."""

from dataclasses import replace
from functools import partial

from hairpin.api import Forecast, Layer, Line, Odds, Offer, Piece, Preview, Prompt, Tone
from hairpin_vendeta.board.survey import is_fatal
from hairpin_vendeta.choices import NO, YES
from hairpin_vendeta.components.hexes import towards
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.prompts.asking import RaceAsking, chance_lost
from hairpin_vendeta.view.vehicles import ghost
from hairpin_vendeta.words import _


def ask_reroll(asking: RaceAsking) -> Prompt:
    assert asking.position.now.slam
    *numbers, direction = asking.position.now.slam
    moved, stays = (asking.position.vehicle(number) for number in numbers)
    assert moved.space is not None
    here, landing = layout.middle(moved.space), towards(moved.space, direction)
    arrow = Piece("shove", "", Layer.SKY, (Line((here, layout.middle(landing)), art.LIGHT, 3),))
    other, own = sorted((moved, stays), key=lambda vehicle: vehicle.size)

    def risks(odds: Odds[Race]) -> str:
        if odds.exact and not (chance_lost(odds, own) or chance_lost(odds, other)):
            return _("Neither car is lost")
        return _("To be eliminated: your car {own}, the other {other}").format(
            own=odds.in_words(chance_lost(odds, own)), other=odds.in_words(chance_lost(odds, other))
        )

    def offer(option: str, label: str, pieces: tuple[Piece, ...]) -> Offer:
        forecast = Forecast(risks, partial(asking.stakes, [moved, stays], here))
        return Offer(option, label, preview=partial(Preview, pieces), forecast=forecast)

    keep = offer(NO, _("Keep the roll"), (arrow, ghost(moved, asking.players, landing)))
    if moved is own and is_fatal(asking.position, own, direction):
        keep = replace(keep, detail=_("You lose the car"), tone=Tone.BAD)
    offers = [keep, offer(YES, _("Roll again"), ())]
    sentence = _("{name}, roll again? This shoves {vehicle} {direction}.")
    vehicle = names.vehicle_name(moved.number, asking.players)
    return Prompt(
        asking.say(sentence, vehicle=vehicle, direction=_(names.DIRECTIONS[direction])), offers
    )
