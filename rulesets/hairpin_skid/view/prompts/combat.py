"""The questions of collisions and attacks, with their dice and odds."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Figure,
    Id,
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
from hairpin_skid.board import sights
from hairpin_skid.board.board import Aim
from hairpin_skid.choices import DONE, Reaction
from hairpin_skid.content.layouts import SENTRY
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.moments import EFFECTS
from hairpin_skid.position import Sentry
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.attacks import (
    Attack,
    gun_of,
    guns_of,
    is_indirect,
    is_loaded,
    possible_attacks,
)
from hairpin_skid.rules.verbs import wipeout_limit
from hairpin_skid.view import art, icons, parts, table, weapons
from hairpin_skid.view.prompts import forecasts, rehearsal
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
    # Beside a part's reaction, a button has no room for how the dice add up.
    race, has_room = asking.race, len(asking.options) <= len(Reaction)
    own_sum, their_sum = (
        names.smash_sum(race.terms, each) if has_room else names.dice(each.dice)
        for each in (own, theirs)
    )
    evading = _("Roll {dice} against their {theirs}").format(
        dice=names.dice(rehearsal.evade_dice(race, vehicle)), theirs=their_sum
    )
    if clash.evades:
        evading = _("They evade too, so nobody is hit")
    smashing = (
        own_sum
        if asking.race.named(clash.other)
        else _("It cannot be hurt, and you get no evade dice")
    )
    x, y = table.spot(clash.at)
    note = Note((x, y - 70), _(names.ORIENTATIONS[clash.orientation]), Tone.BAD)
    preview = Preview((Piece("contact", "", Layer.SKY, art.contact((x, y))),), (note,))
    declares_last = vehicle.number != clash.vehicle or not asking.race.named(clash.other)
    forecast = forecasts.of_the_collision(vehicle) if declares_last else None
    words: dict[Id, tuple[str, str]] = {
        Reaction.EVADE: (_("Evade"), names.listed(evading, _shaken(asking, Reaction.EVADE))),
        Reaction.SMASH: (_("Smash"), names.listed(smashing, _shaken(asking, Reaction.SMASH))),
    }
    for part in map(str, asking.options):
        if part in EFFECTS:
            words[part] = names.part_name(race.terms, part), parts.in_brief(part)
    offers = [
        Offer(option, *words[option], preview=lambda: preview, forecast=forecast)
        for option in asking.options
    ]
    sentence = _("{name}, a collision! Does {vehicle} evade or smash?")
    return Prompt(asking.say(sentence, vehicle=_(asking.race.build(vehicle).name)), offers)


def _shaken(asking: RaceAsking, reaction: str) -> str:
    race, vehicle = asking.race, asking.vehicle
    if_evaded, if_smashed = (
        rehearsal.hazards_of_the_collision(race, vehicle, reaction, theirs)
        for theirs in (Reaction.EVADE, Reaction.SMASH)
    )
    words = names.more_hazards(if_evaded) if if_evaded or if_smashed else ""
    if if_smashed != if_evaded:
        words = _("{hazards}, or {count} if they smash").format(hazards=words, count=if_smashed)
    wipes_out = vehicle.hazards + min(if_evaded, if_smashed) >= wipeout_limit(race, vehicle)
    return names.listed(words, _("Then a wipeout") if wipes_out else "")


def ask_attack(asking: RaceAsking) -> Prompt:
    """The shots keep their places from one of the crew to the next."""
    race, vehicle = asking.race, asking.vehicle
    possible = possible_attacks(race, vehicle)
    by_gun: dict[int, list[Offer]] = {gun: [] for gun in guns_of(race, vehicle)}
    for option, aimed in possible.items():
        weapon, offer = _(race.weapon(vehicle, gun_of(option)).name), _attack(asking, option, aimed)
        if option not in asking.options:
            reason = _("{weapon}: in use already").format(weapon=weapon)
            offer = replace(offer, refusal=Refusal(reason, Rule.ATTACK), places=(), slots=())
        by_gun[gun_of(option)].append(offer)
    if len(possible) + list(by_gun.values()).count([]) <= _MOST_SHOTS_LISTED:
        offers = [o for gun, own in by_gun.items() for o in own or [_idle(asking, gun)]]
    else:
        offers = [o for own in by_gun.values() if own for o in _gathered(asking, own)]
    declared = len(race.now.declared)
    fire = ngettext("{count} attack declared", "{count} attacks declared", declared)
    done = Offer(DONE, _("Open fire"), fire.format(count=declared), picture=art.sights((0, 0), 14))
    if not declared:
        done = Offer(DONE, _("Hold fire"), picture=art.sights((0, 0), 14, icons.GREY))
    sentence = _("{name}, declare attack {number} of {crew}.")
    shots = (option for option in asking.options if isinstance(possible.get(str(option)), Aim))
    return Prompt(
        asking.say(sentence, number=declared + 1, crew=race.now.most_attacks),
        [*offers, done],
        next(shots, DONE),
        marks=(weapons.arcs(race, vehicle, vehicle.pose),),
        legend=weapons.legend(race, vehicle),
    )


def _attack(asking: RaceAsking, option: str, aimed: Attack) -> Offer:
    weapon, picture = asking.race.weapon(asking.vehicle, gun_of(option)), art.sights((0, 0), 14)
    if isinstance(aimed, Aim):
        return _shot(asking, option, aimed)
    if isinstance(aimed, Sentry):
        detail, places = _(weapon.name), (table.outline(SENTRY.corners(aimed.pose, -5)),)
        return Offer(option, names.sentry_name(aimed.id), detail, places, picture=picture)
    if aimed is None:
        return Offer(option, _(weapon.name), parts.weapon_text(weapon), picture=picture)
    return _drop(option, _(weapon.name), aimed)


def _idle(asking: RaceAsking, gun: int) -> Offer:
    """A weapon that cannot be used, with the reason."""
    race, vehicle = asking.race, asking.vehicle
    weapon = race.weapon(vehicle, gun)
    if not is_loaded(race, vehicle, gun):
        reason = _("Out of ammo")
    elif sights.aims(race, vehicle, gun):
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
    usual = weapon.dice[sights.range_of(asking.race, aim)]
    earlier = [gun_of(each) for each in asking.race.now.declared]
    dice = names.dice(rehearsal.attack_dice(asking.race, aim, usual, earlier))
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
    side = option.partition(":")[2]
    where = {"left": _("To the left"), "right": _("To the right"), "rear": _("Behind you")}.get(
        side
    )
    where = where or _("Thrown to {hour} o’clock").format(hour=side.removeprefix("at-"))
    label, picture = _("Drop: {weapon}").format(weapon=weapon), icons.reverse()
    return Offer(option, label, where, (table.outline(outline),), picture=picture)
