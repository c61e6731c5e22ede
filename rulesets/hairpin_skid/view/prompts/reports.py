"""Asks a group what happened on their own table."""

from collections.abc import Sequence
from itertools import count

from hairpin.api import N_, Id, Offer, Prompt, Tone, isolated
from hairpin_skid import names
from hairpin_skid.board.board import Aim
from hairpin_skid.board.table import in_range_option, mines_option
from hairpin_skid.choices import ALL, DONE, OBSTACLES, Cover, Met, Topic
from hairpin_skid.content.catalogue import Range, Trait, Weapon, Weight
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.moments import Effect, effects_of, hooks
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import gun_of, possible_attacks, weapons_are_live
from hairpin_skid.rules.verbs import crew_of
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.underway import Swing
from hairpin_skid.view.prompts import forecasts, rehearsal
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.words import _

_IN_ONE_LIST = 6
_IN_ONE_ROW = 5
"""In more rows than one, a button has no room for both a target's owner and the odds."""
_KEYS = 10
_OBSTACLES = {
    Weight.LIGHT: (N_("Light obstacle"), N_("Barrel, fence, wreck")),
    Weight.MIDDLE: (N_("Middleweight"), N_("Car or truck wreck")),
    Weight.HEAVY: (N_("Heavy obstacle"), N_("Wall, rock, big wreck")),
}
_RANGES = {
    Range.SHORT: N_("Short range"),
    Range.MEDIUM: N_("Medium range"),
    Range.LONG: N_("Long range"),
    Range.DOUBLE: N_("Double range"),
    Range.SMALL_BURST: N_("Small burst"),
    Range.LARGE_BURST: N_("Large burst"),
}


def ask_move(asking: RaceAsking) -> Prompt:
    """A move, a spin or a pivot. If no more is to come, its first offer holds fire too."""
    race, vehicle, now = asking.race, asking.vehicle, asking.race.now
    singles = things_to_meet(asking)
    own = (
        vehicle.number == now.vehicle
        and vehicle.in_play
        and asking.question.topic in (Topic.MOVE, Topic.SPIN)
    )
    last = own and (now.placing is None or (now.placing == now.laid and not now.spins))
    quiet = all(isinstance(each, Met) for each in now.reported)
    live = weapons_are_live(race, vehicle.gates + now.reported.count(Met.GATE))
    armed = live and crew_of(race, vehicle) and possible_attacks(race, vehicle)
    # A part's own question may come before the attack's, and would take the "done" for its answer.
    asks = any(effect.measures for each in race.vehicles for effect in effects_of(race, each))
    attacks = bool(
        last and quiet and armed and not asks and not hooks(race, vehicle, Effect.moves_again)
    )
    gates = count(vehicle.gates + 1)
    said = ", ".join(
        gate_name(race, next(gates)) if each == Met.GATE else singles[each].label
        for each in now.reported
    )
    nothing = _("Nothing more") if said else _("Nothing happened")
    offers = [Offer(DONE, nothing, said, plan=(DONE,) if attacks else ())]
    offered = [singles[str(option)] for option in asking.options[1:]]
    solid = {*OBSTACLES, *(v.id for v in race.vehicles), *(s.id for s in race.sentries)}
    things = tuple(o for o in offered if o.option in solid)
    covering = tuple(o for o in offered if o.option in {*map(in_range_option, race.sentries)})
    apart = (Met.GATE, Met.LOOT, Met.OFF_TABLE)
    ground = tuple(o for o in offered if o not in (*things, *covering) and o.option not in apart)
    if things:
        offers.append(Offer("collision", _("Collision…"), more=by_owner(asking, things)))
    offers += [offer for offer in offered if offer.option in (Met.GATE, Met.LOOT)]
    if covering:
        offers.append(Offer("sentries", _("In range of a gun…"), more=covering))
    mined = any(not isinstance(offer.option, Met) for offer in ground)
    underfoot = _("Ground or mines…") if mined else _("Bad ground…")
    if ground:
        offers.append(Offer("ground", underfoot, more=ground))
    offers.append(singles[Met.OFF_TABLE])
    if attacks:
        offers.append(Offer(DONE, _("Attack…"), _("After the move")))
    return Prompt(_("Anything else in that move?") if said else _move_sentence(asking), offers)


def gate_name(race: Race, gate: int) -> str:
    return _("The finish") if gate == len(race.terms.gates) else _("Gate {gate}").format(gate=gate)


def loot_name(race: Race) -> str:
    loot = scenario_of(race).loot
    return f"{_(names.LOOT[loot])} +1" if loot else ""


def by_owner(asking: RaceAsking, offers: Sequence[Offer], most: int = _KEYS) -> tuple[Offer, ...]:
    """With more than `most` offers, a vehicle's owner is picked first."""
    if len(offers) <= most:
        return tuple(offers)
    groups: dict[Id, list[Offer]] = {}
    owners: dict[Id, str] = {}
    for offer in offers:
        group = offer.option
        if vehicle := _meant(asking, str(offer.option)):
            group = f"team-{vehicle.seat}"
            owners[group] = _("{name}…").format(name=asking.players[vehicle.seat].name)
        groups.setdefault(group, []).append(offer)
    return tuple(
        Offer(group, owners[group], more=tuple(each)) if len(each) > 1 else each[0]
        for group, each in groups.items()
    )


def _meant(asking: RaceAsking, option: str) -> Vehicle | None:
    """The vehicle that an option names, or aims at."""
    if asking.question.topic == Topic.ATTACK:
        target = option.partition(":")[2]
        return asking.race.vehicle(int(target)) if target.isdigit() else None
    return asking.race.named(option)


def things_to_meet(asking: RaceAsking) -> dict[str, Offer]:
    """An offer for each thing that a move could meet."""
    race = asking.race
    gate = asking.vehicle.gates + 1 + race.now.reported.count(Met.GATE)
    passed = _("The finish") if gate == len(race.terms.gates) else _("Passed a gate")
    offers = [
        Offer(
            Met.GATE,
            passed,
            _("Gate {gate}").format(gate=gate) if gate < len(race.terms.gates) else "",
            deliberate=True,
        ),
        Offer(Met.ROUGH, _("Rough ground"), names.hazards(1)),
        Offer(Met.TREACHEROUS, _("Treacherous"), _("Or oil: 2 hazards")),
        Offer(Met.OFF_TABLE, _("Off the table"), tone=Tone.BAD),
        Offer(Met.LOOT, loot_name(race)),
        *(Offer(each.id, names.sentry_name(each.id)) for each in race.sentries),
        *(Offer(in_range_option(each), names.sentry_name(each.id)) for each in race.sentries),
        *vehicles_named(asking, [each.id for each in race.vehicles]),
        *(Offer(name, _(_OBSTACLES[w][0]), _(_OBSTACLES[w][1])) for name, w in OBSTACLES.items()),
        *(
            Offer(
                mines_option(d),
                names.weapon_name(race.terms, d.vehicle, d.gun),
                asking.name_of(race.vehicle(d.vehicle)),
            )
            for d in race.drops
        ),
    ]
    return {str(offer.option): offer for offer in offers}


def _move_sentence(asking: RaceAsking) -> str:
    now, laid = asking.race.now, asking.race.now.placing
    if laid is None:
        if asking.question.topic == Topic.SPIN and hooks(
            asking.race, asking.vehicle, Effect.most_spin
        ):
            return asking.say(_("{name}, spin to any heading."))
        if asking.question.topic == Topic.SPIN:
            return asking.say(_("{name}, spin by up to a quarter turn, either way."))
        sentence = _("{name}, turn {vehicle} any way you like.")
        if now.swing is Swing.HITCH:
            sentence = _("{name}, swing the trailer of {vehicle} on its hitch.")
        elif asking.question.topic == Topic.SWIVEL:
            sentence = _("Does {vehicle} meet anything as it is turned?")
        return asking.say(sentence, vehicle=asking.name_of(asking.vehicle))
    if laid != now.laid or asking.vehicle.number != now.vehicle or not asking.vehicle.in_play:
        sentence = (
            _("{vehicle} flips: a medium straight, over anything on the way.")
            if laid.template is TemplateId.MEDIUM and not laid.reverse
            else _("A forced move for {vehicle}: {template}.")
        )
    elif laid.slide:
        sentence = _("{name}, slide from the notch: {template}.")
    elif laid.reverse:
        sentence = _("{name}, reverse: {template}.")
    else:
        sentence = _("{name}, make your move: {template}.")
    template = names.template_name(asking.race.terms, laid.template, 0)
    return asking.say(sentence, vehicle=asking.name_of(asking.vehicle), template=template)


def vehicles_named(asking: RaceAsking, options: Sequence[Id]) -> list[Offer]:
    named = (asking.race.named(str(option)) for option in options)
    return [Offer(each.id, *known_as(asking, each), slots=(each.id,)) for each in named if each]


def known_as(asking: RaceAsking, vehicle: Vehicle) -> tuple[str, str]:
    """A label and a detail, as both names would not fit a button. A lone car goes by its owner."""
    owner, name = asking.players[vehicle.seat].name, _(asking.race.build(vehicle).name)
    return (owner, name) if len(asking.race.fleet(vehicle.seat)) == 1 else (name, owner)


def ask_edge(asking: RaceAsking) -> Prompt:
    offers = [
        Offer(Edge.FRONT, _("Front"), _("Or a front corner")),
        Offer(Edge.SIDE, _("Flank")),
        Offer(Edge.REAR, _("Rear"), _("Or a rear corner")),
    ]
    sentence = _("Where is the contact on {vehicle}?")
    return Prompt(sentence.format(vehicle=asking.name_of(asking.vehicle)), offers)


def ask_attack(asking: RaceAsking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle
    declared = len(race.now.declared)
    by_gun: dict[int, list[Offer]] = {}
    for option in map(str, asking.options[1:]):
        weapon, target = race.weapon(vehicle, gun_of(option)), option.partition(":")[2]
        if Trait.DROPPED in weapon.traits:
            offer = Offer(option, _("Drop: {weapon}").format(weapon=_(weapon.name)))
        elif target == ALL:
            offer = Offer(option, _(weapon.name))
        elif not target.isdigit():
            offer = Offer(option, names.sentry_name(target), _(weapon.name))
        else:
            offer = _target(asking, option, weapon)
        by_gun.setdefault(gun_of(option), []).append(offer)
    offers = [offer for each in by_gun.values() for offer in each]
    in_teams = len(race.vehicles) > len(asking.players)
    if len(offers) > (_IN_ONE_ROW - 1 if in_teams else _IN_ONE_LIST):
        offers = [_weapon(asking, race.weapon(vehicle, gun), each) for gun, each in by_gun.items()]
    done = Offer(
        DONE,
        _("Open fire") if declared else _("Hold fire"),
        "" if declared else _("No attack while touching"),
    )
    sentence = asking.say(
        _("{name}, declare attack {number} of {crew}."),
        number=declared + 1,
        crew=race.now.most_attacks,
    )
    return Prompt(sentence, [done, *offers])


def _target(asking: RaceAsking, option: str, weapon: Weapon) -> Offer:
    target = asking.race.vehicle(int(option.partition(":")[2]))
    label, whose = known_as(asking, target)
    detail = f"{isolated(whose)} · {_(weapon.name)}"
    return Offer(option, label, detail, forecast=forecasts.of_the_attack(target))


def _weapon(asking: RaceAsking, weapon: Weapon, offers: list[Offer]) -> Offer:
    if {Trait.DROPPED, Trait.UNAIMED} & {*weapon.traits}:
        return offers[0]
    reach = _(_RANGES[list(weapon.dice)[-1]])
    targets = by_owner(asking, offers, _IN_ONE_ROW)
    return Offer(f"with-{offers[0].option}", f"{_(weapon.name)}…", reach, more=targets)


def ask_shot(asking: RaceAsking) -> Prompt:
    """The range of a declared shot, or its cover."""
    race = asking.race
    assert race.now.aiming
    gun, target = race.now.aiming[0], race.vehicle(race.now.aiming[1])
    weapon, forecast = race.weapon(asking.vehicle, gun), forecasts.of_the_attack(target)
    if asking.question.topic == Topic.RANGE:
        sentence = _("{weapon}: which is the shortest template that reaches {vehicle}?")
        aim = Aim(asking.vehicle, gun, target, None)
        words = {
            str(band): (_(_RANGES[band]), names.dice(rehearsal.attack_dice(race, aim, dice, None)))
            for band, dice in weapon.dice.items()
        }
    else:
        sentence = _("{weapon}: is {vehicle} in cover?")
        words = {
            Cover.OPEN: (_("In the open"), ""),
            Cover.COVER: (_("In cover"), _("A 5 or a 6 hits")),
        }
    offers = [Offer(option, *words[str(option)], forecast=forecast) for option in asking.options]
    return Prompt(sentence.format(weapon=_(weapon.name), vehicle=asking.name_of(target)), offers)


def ask_who(asking: RaceAsking) -> Prompt:
    said = ", ".join(offer.label for offer in vehicles_named(asking, asking.race.now.reported))
    if said:
        sentence = _("Any other vehicle?")
    elif asking.question.topic == Topic.SPLASH:
        sentence = _("Is any other vehicle under the burst?")
    else:
        sentence = _("{vehicle} explodes! Whom does a medium straight reach from it?")
    nobody = Offer(DONE, _("That is all") if said else _("None"), said)
    offers = by_owner(asking, [nobody, *vehicles_named(asking, asking.options)])
    return Prompt(sentence.format(vehicle=asking.name_of(asking.vehicle)), offers)


def ask_nearest(asking: RaceAsking) -> Prompt:
    players = [Offer(seat, asking.players[int(seat)].name) for seat in asking.options[1:]]
    sentence = _("Time is up. Who is nearest to the middle of the next gate?")
    return Prompt(sentence, [Offer(DONE, _("A dead heat"), _("A draw")), *players])
