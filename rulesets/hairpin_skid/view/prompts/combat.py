"""The questions of collisions and attacks, with their dice and odds."""

from functools import partial

from hairpin.api import (
    Figure,
    Layer,
    Line,
    Note,
    Offer,
    Outline,
    Piece,
    Preview,
    Prompt,
    Shape,
    Tone,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.board.board import Aim
from hairpin_skid.choices import DONE, Reaction
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.rules.attacks import gun_of, is_indirect, possible_attacks
from hairpin_skid.view import art, table
from hairpin_skid.view.prompts import forecasts
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.words import _, ngettext


def ask_order(asking: RaceAsking) -> Prompt:
    race = asking.race
    shapes = {each.id: each.shape for each in race.obstructions()}
    offers = []
    for name in map(str, asking.options):
        places = (
            (table.outline((x, y) for x, y in shapes[name].exterior.coords),)
            if name in shapes
            else ()
        )
        label = _("First {thing}").format(thing=names.thing_name(race.terms, name, asking.players))
        offers.append(Offer(name, label, places=places))
    return Prompt(asking.say(_("{name}, which collision comes first?")), offers)


def ask_reaction(asking: RaceAsking) -> Prompt:
    clash, vehicle = asking.race.now.clash, asking.vehicle
    assert clash
    own, theirs = clash.smashes if vehicle.number == clash.vehicle else clash.smashes[::-1]
    evading = _("Roll {dice} against their {theirs}").format(
        dice=names.dice(vehicle.gear), theirs=names.smash_sum(theirs)
    )
    if clash.evades:
        evading = _("They evade too, so nobody is hit")
    smashing = (
        names.smash_sum(own)
        if asking.race.named(clash.other)
        else _("It cannot be hurt, and you get no evade dice")
    )
    x, y = table.spot(clash.at)
    note = Note((x, y - 70), _(names.ORIENTATIONS[clash.orientation]), Tone.BAD)
    preview = Preview((Piece("contact", "", Layer.SKY, art.contact((x, y))),), (note,))
    declares_last = vehicle.number != clash.vehicle or not asking.race.named(clash.other)
    forecast = forecasts.of_the_collision(vehicle) if declares_last else None
    offers = [
        Offer(Reaction.EVADE, _("Evade"), evading, preview=lambda: preview, forecast=forecast),
        Offer(Reaction.SMASH, _("Smash"), smashing, preview=lambda: preview, forecast=forecast),
    ]
    sentence = _("{name}, a collision! Does {vehicle} evade or smash?")
    return Prompt(asking.say(sentence, vehicle=_(asking.race.build(vehicle).name)), offers)


def ask_attack(asking: RaceAsking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle
    possible, build = possible_attacks(race, vehicle), race.build(vehicle)
    offers = []
    for option in map(str, asking.options[:-1]):
        weapon, aimed = _(build.guns[gun_of(option)].weapon.name), possible[option]
        offer = (
            _shot(asking, option, aimed) if isinstance(aimed, Aim) else _drop(option, weapon, aimed)
        )
        offers.append(offer)
    declared = len(race.now.declared)
    fire = ngettext("{count} attack declared", "{count} attacks declared", declared).format(
        count=declared
    )
    offers.append(Offer(DONE, _("Open fire"), fire) if declared else Offer(DONE, _("Hold fire")))
    sentence = _("{name}, declare attack {number} of {crew}.")
    shots = (offer.option for offer in offers[:-1] if isinstance(possible[str(offer.option)], Aim))
    return Prompt(
        asking.say(sentence, number=declared + 1, crew=build.crew), offers, next(shots, DONE)
    )


def _shot(asking: RaceAsking, option: str, aim: Aim) -> Offer:
    target, sight, weapon = aim.target, aim.sight, asking.race.weapon(aim.shooter, aim.gun)
    assert sight
    cover = sight.cover and not is_indirect(weapon)
    facts = [names.dice(weapon.dice[survey.range_of(asking.race, aim)])]
    if cover:
        facts.append(_("in cover"))
    mark = str(target.seat + 1)
    if len(asking.race.team(target.seat)) > 1:
        mark += f" {_(asking.race.build(target).name)}"
    label = f"{_(weapon.name)} → {mark}"
    preview = partial(
        _arc,
        sight,
        cover,
        [_("{distance} mm").format(distance=round(sight.distance)), *facts],
    )
    return Offer(
        option,
        label,
        " · ".join(facts),
        (asking.outline_of(target),),
        preview,
        slots=(target.id,),
        forecast=forecasts.of_the_attack(target),
    )


def _arc(seen: Sight, cover: bool, facts: list[str]) -> Preview:
    line = table.outline(seen.line)
    area = Shape(table.outline(seen.arc), "#38ff3b30", art.RED, 1.2)
    sight: tuple[Figure, ...] = (
        Line(line, art.RED, 2.2, dash=5 if cover else 0),
        *art.contact(line[1]),
    )
    pieces = Piece("arc", "", Layer.MARKS, (area,)), Piece("sight", "", Layer.SKY, sight)
    return Preview(pieces, (Note((line[1][0], line[1][1] - 62), " · ".join(facts)),))


def _drop(option: str, weapon: str, outline: Outline) -> Offer:
    where = {"left": _("To the left"), "right": _("To the right")}.get(
        option.partition(":")[2], _("Behind you")
    )
    return Offer(
        option, _("Drop: {weapon}").format(weapon=weapon), where, (table.outline(outline),)
    )
