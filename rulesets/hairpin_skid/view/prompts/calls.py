"""An activation that is left to the table: **Next**, and the calls on Hairpin."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hairpin.api import (
    CANCEL,
    N_,
    Offer,
    Prompt,
    Refusal,
    cancel_offer,
    next_offer,
    overruled,
    roll_offer,
    ruling_prompt,
)
from hairpin_skid import names
from hairpin_skid.board.board import Aim
from hairpin_skid.choices import Call, Cover, Topic
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.moments import Effect, effects_of
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.attacks import guns_of, is_aimed
from hairpin_skid.rules.calls import CONTACTS, Bar, bar_on
from hairpin_skid.rules.collisions import orientation
from hairpin_skid.rules.consequences import OFFERED
from hairpin_skid.rules.wipeouts import is_wiping_out
from hairpin_skid.view import cards
from hairpin_skid.view.prompts import rehearsal
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.prompts.reports import (
    by_owner,
    gate_name,
    known_as,
    loot_name,
    things_to_meet,
)
from hairpin_skid.words import _

_BARS = {
    Bar.NOT_LIVE: N_("weapons are not live"),
    Bar.TOUCHING: N_("it is touching something"),
    Bar.NO_AMMO: N_("no ammo"),
    Bar.FIRED: N_("it has fired"),
    Bar.NO_CREW: N_("no crew is free"),
}
_EDGES = {Edge.FRONT: N_("front"), Edge.SIDE: N_("flank"), Edge.REAR: N_("rear")}
_IN_ONE_LIST = 8
_UNSEEN: tuple[Callable[..., object], ...] = (
    *(Effect.templates, Effect.template_laid, Effect.skid_dice, Effect.may_push_again),
    *(Effect.shifts_spent, Effect.slides, Effect.passes, Effect.hazards, Effect.spins),
    *(Effect.most_spin, Effect.spins_on_its_nose, Effect.moves_again, Effect.swings_a_gun),
)
"""The moments that happen on the table, where a group with the light hand must mind its parts."""
_UNSEEN_BY_RIVALS: tuple[Callable[..., object], ...] = (
    Effect.before_skid_dice,
    Effect.after_any_move,
)


def ask_pole(asking: RaceAsking) -> Prompt:
    offers = [Offer(seat, asking.players[int(seat)].name) for seat in asking.options]
    return Prompt(_("Roll off for the pole. Who has it?"), offers)


def ask_call(asking: RaceAsking) -> Prompt:
    """The same ten buttons in every activation, so that the hand learns them."""
    race, vehicle = asking.race, asking.vehicle

    def offer(call: Call, label: str, detail: str = "", barred: str = "") -> Offer:
        reason = barred if vehicle.in_play else _("It is out")
        refusal = None if call in asking.options else Refusal(reason, Rule.SHIFTS)
        return Offer(
            call, label, detail, refusal=refusal, deliberate=call in (Call.GATE, Call.LOOT)
        )

    rarer, out = _rarer_calls(asking), Refusal(_("It is out"), Rule.WRECKED)
    gate = gate_name(race, vehicle.gates + 1) if race.terms.gates else _("Gates")
    offers = [
        next_offer(_what_is_due(asking)),
        offer(
            Call.GEAR_UP, _("Gear up"), _price_of_a_shift(asking, Call.GEAR_UP), _("In top gear")
        ),
        offer(
            Call.GEAR_DOWN,
            _("Gear down"),
            _price_of_a_shift(asking, Call.GEAR_DOWN),
            _("In gear 1"),
        ),
        offer(Call.HAZARD, _("Hazard +1")),
        offer(Call.CLEAR, _("Hazard −1"), barred=_("It has none")),
        offer(Call.LOOT, loot_name(race), barred=_("None left"))
        if loot_name(race)
        else offer(
            Call.GATE,
            gate,
            barred=_("It cannot score") if race.terms.gates else _("None in an arena"),
        ),
        offer(Call.ATTACK, _("Attack…")),
        offer(Call.COLLISION, _("Collision…")),
        roll_offer(Call.ROLL),
        Offer("more", _("More…"), more=rarer, refusal=None if rarer else out),
        *(replace(each, listed=False) for each in _for_each(asking, Call.INSTEAD)),
    ]
    sentence = _("{name}: {vehicle}, in gear {gear}.")
    if _for_each(asking, Call.INSTEAD):
        sentence = _("{name}: {vehicle}, in gear {gear}. Or tap another of your vehicles.")
    if race.so_far.is_a_bonus:
        sentence = _("{name}: a bonus activation for {vehicle}, in gear {gear}.")
    if not vehicle.in_play:
        sentence = _("{name}: {vehicle} is out.")
    sentence = asking.about_vehicle(sentence, gear=vehicle.gear)
    return Prompt(f"{sentence} {_to_mind(asking)}".strip(), offers)


def _price_of_a_shift(asking: RaceAsking, call: Call) -> str:
    if call not in asking.options:
        return ""
    by = 1 if call is Call.GEAR_UP else -1
    count = rehearsal.hazards_of_a_shift(asking.race, asking.vehicle, by)
    if count > 0:
        return _("For a hazard") if count == 1 else f"+{names.hazards(count)}"
    return _("Clears a hazard") if count else _("No hazard")


def _to_mind(asking: RaceAsking) -> str:
    """The parts that the group must apply, and those that it must press."""
    race, vehicle = asking.race, asking.vehicle
    if not vehicle.in_play:
        return ""
    by_hand, to_press = [], []
    if race.so_far.must_start:  # What lasts until it activates is as good as over.
        race, vehicle = rehearsal.once_under_way(race, vehicle)
    for effect in effects_of(race, vehicle):
        is_unseen = any(map(effect.cares_about, _UNSEEN))
        if _is_applied_by_hand(effect):
            by_hand.append(names.part_name(race.terms, effect.id))
        elif effect.measures or (is_unseen and [*effect.uses(race, vehicle)]):
            to_press.append(names.part_name(race.terms, effect.id))
    for rival in race.rivals(vehicle):
        heard = (e for e in effects_of(race, rival) if any(map(e.cares_about, _UNSEEN_BY_RIVALS)))
        by_hand += (f"{names.part_name(race.terms, e.id)} ({asking.name_of(rival)})" for e in heard)
    lists = ((_("Mind: {parts}."), by_hand), (_("Press if it applies: {parts}."), to_press))
    return " ".join(words.format(parts=", ".join(parts)) for words, parts in lists if parts)


def _is_applied_by_hand(effect: Effect) -> bool:
    if effect.by_hand is not None:
        return effect.by_hand
    is_a_button = effect.measures or {Topic.TEMPLATE, Topic.ATTACK} & {*effect.topics}
    is_unseen = Topic.SHIFTS in effect.topics or any(map(effect.cares_about, _UNSEEN))
    return is_unseen and not is_a_button


def _what_is_due(asking: RaceAsking) -> str:
    if asking.race.so_far.must_burn:
        return _("A fire is due")
    if any(each.in_play and not each.hull for each in asking.race.vehicles):
        return _("A wreck is due")
    return (
        _("A wipeout is due")
        if any(is_wiping_out(asking.race, each) for each in asking.race.vehicles)
        else ""
    )


def _rarer_calls(asking: RaceAsking) -> tuple[Offer, ...]:
    race, options = asking.race, asking.options
    groups = {
        Call.WIPEOUT: _("Wipeout…"),
        Call.WRECK: _("Wreck…"),
        Call.OFF_TABLE: _("Off the table…"),
        Call.INSTEAD: _("Another vehicle…"),
    }
    mines = {
        drop[:2]: Offer(
            option,
            names.weapon_name(race.terms, drop.vehicle, drop.gun),
            asking.name_of(race.vehicle(drop.vehicle)),
        )
        for index, drop in enumerate(race.drops)
        if (option := f"{Call.MINES}:{index}") in options
    }
    offers = [Offer(call, label, more=_for_each(asking, call)) for call, label in groups.items()]
    offers.append(Offer(Call.MINES, _("Over mines…"), more=tuple(mines.values())))
    sentries = tuple(
        Offer(option, names.sentry_name(each.id))
        for index, each in enumerate(race.sentries)
        if (option := f"{Call.SENTRY}:{index}") in options
    )
    offers.append(Offer(Call.SENTRY, _("In range of a gun…"), more=sentries))
    spares = tuple(
        Offer(option, build.name)
        for number, build in race.terms.builds.items()
        if (option := f"{Call.SPARE}:{number}") in options
    )
    offers.append(Offer(Call.SPARE, _("Add a vehicle…"), more=spares))
    plain = [
        Offer(Call.BURN, _("Burning")),
        Offer(Call.VOTES, _("Spend votes…")),
    ]
    return (*(o for o in offers if o.more), *(o for o in plain if o.option in options))


def _for_each(asking: RaceAsking, call: Call) -> tuple[Offer, ...]:
    """The active vehicle comes first."""
    vehicles = sorted(asking.race.vehicles, key=lambda each: each is not asking.vehicle)
    return tuple(
        Offer(option, *known_as(asking, each), slots=(each.id,))
        for each in vehicles
        if (option := f"{call}:{each.number}") in asking.options
    )


def ask_weapon(asking: RaceAsking) -> Prompt:
    race, vehicle, offers = asking.race, asking.vehicle, []

    def least_dice(number: int, usual: int) -> int:
        """Whichever rival it is aimed at."""
        rivals = race.rivals(vehicle) if is_aimed(race.weapon(vehicle, number)) else ()
        aims = (Aim(vehicle, number, rival) for rival in rivals)
        return min((rehearsal.attack_dice(race, aim, usual, ()) for aim in aims), default=usual)

    for number in guns_of(race, vehicle):
        gun = race.gun(vehicle, number)
        dice = cards.dice(gun, in_play=partial(least_dice, number))
        offer = Offer(number, _(gun.weapon.name), names.listed(cards.facing(gun), dice))
        bar = bar_on(race, vehicle, number)
        offers.append(overruled(offer, _(_BARS[bar])) if bar else offer)
    return Prompt(asking.say(_("{name}, with which weapon?")), [*offers, cancel_offer()])


def ask_target(asking: RaceAsking) -> Prompt:
    """A target is in the open, unless it is picked under **In cover…**."""
    race = asking.race
    assert race.now.aiming
    weapon = race.weapon(asking.vehicle, race.now.aiming[0])

    def targets(options: Sequence[object], cover: Cover) -> list[Offer]:
        named = filter(None, (race.named(str(option)) for option in options))
        return [Offer(v.id, *known_as(asking, v), plan=(cover,), slots=(v.id,)) for v in named]

    offers = _tappable(asking, targets(asking.options, Cover.OPEN))
    offers += (
        Offer(s.id, names.sentry_name(s.id)) for s in race.sentries if s.id in asking.options
    )
    covered = by_owner(asking, targets(asking.options, Cover.COVER))
    if covered and Trait.INDIRECT not in weapon.traits and len(weapon.dice) == 1:
        offers.append(Offer("cover", _("In cover…"), _("A 5 or a 6 hits"), more=covered))
    own = [overruled(o, _("its own team")) for o in targets(asking.overruling, Cover.OPEN)]
    sentence = _("{weapon}: at which vehicle?").format(weapon=_(weapon.name))
    advice = offers[0].option if offers else CANCEL
    return Prompt(sentence, [*offers, cancel_offer()], advice, overrules=own)


def ask_struck(asking: RaceAsking) -> Prompt:
    things = things_to_meet(asking)
    offers = _tappable(asking, [things[str(option)] for option in asking.options])
    return Prompt(asking.about_vehicle(_("{name}, what does {vehicle} collide with?")), offers)


def _tappable(asking: RaceAsking, offers: list[Offer]) -> list[Offer]:
    """However the buttons are grouped, a tap on a dashboard picks its vehicle."""
    grouped = by_owner(asking, offers, _IN_ONE_LIST)
    return [*grouped, *(replace(each, listed=False) for each in offers if each not in grouped)]


def ask_contact(asking: RaceAsking) -> Prompt:
    race = asking.race
    assert race.now.vehicle is not None
    label = _("Its {own} on their {other}")
    offers = [
        Offer(
            option,
            label.format(own=_(_EDGES[own]), other=_(_EDGES[other])),
            _(names.ORIENTATIONS[orientation(own, other)]),
        )
        for option, (own, other) in CONTACTS.items()
    ]
    sentence = _("Where does {vehicle} touch {other}?").format(
        vehicle=asking.name_of(race.vehicle(race.now.vehicle)), other=asking.name_of(asking.vehicle)
    )
    return Prompt(sentence, offers)


def ask_ruling(asking: RaceAsking) -> Prompt:
    vehicle, topic = asking.vehicle, asking.question.topic
    sentence, waived = {
        Topic.BURN: (_("{vehicle} is on fire, and loses a point of hull."), _("Not this time")),
        Topic.WIPEOUT: (_("{vehicle} has {hazards}, and wipes out."), _("Until it takes more")),
        Topic.WRECK: (_("{vehicle} has no hull left, and is wrecked."), _("It keeps 1 hull")),
    }[topic]
    facts = {"vehicle": asking.name_of(vehicle), "hazards": names.hazards(vehicle.hazards)}
    return ruling_prompt(sentence.format(**facts), _(OFFERED[topic]), waived)
