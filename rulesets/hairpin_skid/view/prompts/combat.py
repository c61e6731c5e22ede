"""The questions of collisions and attacks, with their dice and odds."""

from dataclasses import replace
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
    Refusal,
    Shape,
    Tone,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.board.board import Aim
from hairpin_skid.choices import DONE, Reaction
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.position import WIPEOUT, Vehicle
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.attacks import gun_of, is_indirect, possible_attacks
from hairpin_skid.view import art, icons, table, weapons
from hairpin_skid.view.prompts import forecasts
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.words import _, ngettext

_MOST_SHOTS_LISTED = 9


def ask_order(asking: RaceAsking) -> Prompt:
    race = asking.race
    # What is smashed has left the table already.
    shapes = {each.id: each.shape for each in (*race.terms.obstacles, *race.obstructions())}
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
    if not asking.race.build(vehicle).rams:  # A ram spares it the hazards, if it is at that edge.
        both_evade = bool(asking.race.named(clash.other)) and (clash.evades or not declares_last)
        evading = names.listed(evading, _shaken(vehicle, 1 if both_evade else 2, clash.evades))
        smashing = names.listed(smashing, _shaken(vehicle, 2))
    offers = [
        Offer(Reaction.EVADE, _("Evade"), evading, preview=lambda: preview, forecast=forecast),
        Offer(Reaction.SMASH, _("Smash"), smashing, preview=lambda: preview, forecast=forecast),
    ]
    sentence = _("{name}, a collision! Does {vehicle} evade or smash?")
    return Prompt(asking.say(sentence, vehicle=_(asking.race.build(vehicle).name)), offers)


def _shaken(vehicle: Vehicle, hazards: int, is_certain: bool = True) -> str:
    words = f"+{names.hazards(hazards)}"
    if hazards == 1 and not is_certain:
        words = _("+1 hazard, or 2 if they smash")
    return names.listed(words, _("Then a wipeout") if vehicle.hazards + hazards >= WIPEOUT else "")


def ask_attack(asking: RaceAsking) -> Prompt:
    """The shots keep their places from one of the crew to the next."""
    race, vehicle = asking.race, asking.vehicle
    possible, build = possible_attacks(race, vehicle), race.build(vehicle)
    by_gun: list[list[Offer]] = [[] for _gun in build.guns]
    for option, aimed in possible.items():
        weapon = _(race.weapon(vehicle, gun_of(option)).name)
        offer = (
            _shot(asking, option, aimed) if isinstance(aimed, Aim) else _drop(option, weapon, aimed)
        )
        if option not in asking.options:
            reason = _("{weapon}: in use already").format(weapon=weapon)
            offer = replace(offer, refusal=Refusal(reason, Rule.ATTACK), places=(), slots=())
        by_gun[gun_of(option)].append(offer)
    if len(possible) + by_gun.count([]) <= _MOST_SHOTS_LISTED:
        offers = [o for gun, own in enumerate(by_gun) for o in own or [_idle(asking, gun)]]
    else:
        offers = [o for own in by_gun if own for o in _gathered(asking, own)]
    declared = len(race.now.declared)
    fire = ngettext("{count} attack declared", "{count} attacks declared", declared)
    done = Offer(DONE, _("Open fire"), fire.format(count=declared), picture=art.sights((0, 0), 14))
    if not declared:
        done = Offer(DONE, _("Hold fire"), picture=art.sights((0, 0), 14, icons.GREY))
    sentence = _("{name}, declare attack {number} of {crew}.")
    shots = (option for option in asking.options if isinstance(possible.get(str(option)), Aim))
    return Prompt(
        asking.say(sentence, number=declared + 1, crew=build.crew),
        [*offers, done],
        next(shots, DONE),
        marks=(weapons.arcs(race, vehicle, vehicle.pose),),
        legend=weapons.legend(race, vehicle),
    )


def _idle(asking: RaceAsking, gun: int) -> Offer:
    """A weapon that cannot be used, with the reason."""
    race, vehicle = asking.race, asking.vehicle
    weapon = race.weapon(vehicle, gun)
    if weapon.ammo is not None and not vehicle.ammo[gun]:
        reason = _("Out of ammo")
    elif survey.aims(race, vehicle, gun):
        reason = _("A building is in the way")
    else:
        reason = _("No rival in its arc")
    picture = art.sights((0, 0), 14, icons.GREY)
    return Offer(f"{gun}:", _(weapon.name), refusal=Refusal(reason, Rule.ARC), picture=picture)


def _gathered(asking: RaceAsking, shots: list[Offer]) -> list[Offer]:
    """One button for all of a weapon's targets, which can still be clicked on the table."""
    if len(shots) == 1:
        return shots
    first = shots[0]
    label = _(asking.race.weapon(asking.vehicle, gun_of(str(first.option))).name) + "…"
    detail = _("Targets: {count}").format(count=len(shots))
    weapon = Offer(first.option, label, detail, refusal=first.refusal, more=tuple(shots))
    weapon = replace(weapon, picture=art.sights((0, 0), 14))
    return [weapon, *(replace(shot, listed=False) for shot in shots)]


def _shot(asking: RaceAsking, option: str, aim: Aim) -> Offer:
    target, sight, weapon = aim.target, aim.sight, asking.race.weapon(aim.shooter, aim.gun)
    assert sight
    cover = sight.cover and not is_indirect(weapon)
    dice = names.dice(weapon.dice[survey.range_of(asking.race, aim)])
    detail = names.listed(f"{_(weapon.name)}: {dice}", _("in cover") if cover else "")
    return Offer(
        option,
        asking.name_of(target),
        detail,
        (asking.outline_of(target),),
        partial(_arc, sight, cover),
        slots=(target.id,),
        forecast=forecasts.of_the_attack(target),
        picture=asking.picture_of(target),
    )


def _arc(seen: Sight, cover: bool) -> Preview:
    line = table.outline(seen.line)
    area = Shape(table.outline(seen.arc), "#16ff3b30", art.RED, 1.2)
    sight: tuple[Figure, ...] = (
        Line(line, art.RED, 2.2, dash=5 if cover else 0),
        *art.contact(line[1]),
    )
    pieces = Piece("arc", "", Layer.MARKS, (area,)), Piece("sight", "", Layer.SKY, sight)
    return Preview(pieces)


def _drop(option: str, weapon: str, outline: Outline) -> Offer:
    where = {"left": _("To the left"), "right": _("To the right")}.get(
        option.partition(":")[2], _("Behind you")
    )
    label, picture = _("Drop: {weapon}").format(weapon=weapon), icons.reverse()
    return Offer(option, label, where, (table.outline(outline),), picture=picture)
