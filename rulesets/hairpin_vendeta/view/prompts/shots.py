"""Asks what to shoot at, with the chance to hit."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Forecast,
    Layer,
    Line,
    Note,
    Odds,
    Offer,
    Piece,
    Preview,
    Prompt,
    Tone,
    as_ratio,
)
from hairpin_vendeta import events
from hairpin_vendeta.bot.policy import policy
from hairpin_vendeta.choices import NO
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import layout
from hairpin_vendeta.view.prompts.asking import RaceAsking, below_the_road
from hairpin_vendeta.words import _


def ask_target(asking: RaceAsking) -> Prompt:
    race = asking.position
    targets = [race.vehicle(int(option)) for option in asking.options if option != NO]
    shots = (replace(_shot(asking, each), key=str(key)) for key, each in enumerate(targets, 1))
    # It comes first, so as to keep its place however many targets there are.
    offers = [Offer(NO, _("Hold fire"), key="0"), *shots]
    sentence = asking.say(
        _("{name}, will your chopper shoot?")
        if race.now.from_the_air
        else _("{name}, will you shoot?")
    )
    return Prompt(sentence, offers, policy(race, asking.question))


def _shot(asking: RaceAsking, target: Vehicle) -> Offer:
    assert asking.position.now.gun is not None
    gun, aim = layout.middle(asking.position.now.gun), asking.spot_of(target)
    own, detail = target.seat == asking.team.seat, ""
    if own:
        detail = _("your own car")
    elif target.seat is not None and not target.operable:
        detail = _("it can take no more damage")
    sight = Piece("sight", "", Layer.SKY, (Line((gun, aim), "#ff3b30", 2.2, dash=3),))
    forecast = to_hit(asking.position)

    def note(odds: Odds[Race]) -> Preview:
        return Preview(notes=(Note(below_the_road(aim), forecast.words(odds)),))

    offer = Offer(
        target.number,
        asking.name_of(target),
        detail,
        preview=partial(Preview, (sight,)),
        tone=Tone.BAD if own else Tone.PLAIN,
        forecast=replace(forecast, preview=note),
    )
    return asking.on_vehicle(target, offer)


def to_hit(race: Race) -> Forecast:
    def words(odds: Odds[Race]) -> str:
        chance = odds.that(lambda event: isinstance(event, events.Fired) and event.hit)
        return _("{odds} to hit").format(odds=as_ratio(chance, len(race.terms.shooting_die.faces)))

    return Forecast(words, until=lambda event: isinstance(event, events.Fired))
