"""Picking a template: a fan of them on the table, and a tray in which each has its own place."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    N_,
    Disc,
    Figure,
    Id,
    Key,
    Layer,
    Line,
    Offer,
    Piece,
    Point,
    Prompt,
    Refusal,
    Tone,
    overruled,
    place,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.choices import DONE, HANDS, REVERSE, Result, Topic, template_and_hand
from hairpin_skid.content.templates import HAZARDOUS, TRIVIAL, TemplateId
from hairpin_skid.effects.conditions import BOOST_HAZARDS, Jammed
from hairpin_skid.effects.upgrades import Nitro
from hairpin_skid.effects.vehicles import JetEngine
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.moments import Effect, figure, hooks
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.movement import permitted
from hairpin_skid.underway import Laid
from hairpin_skid.view import art, icons, table, weapons
from hairpin_skid.view.dashboards import chip_id
from hairpin_skid.view.prompts import forecasts, rehearsal
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.prompts.prospects import PERILS, Peril, Prospect, is_measured, prospect
from hairpin_skid.view.templates import at_the_gate, blade, with_template
from hairpin_skid.words import _

NITRO = Nitro.id
_UPPER_ROW = ("swerve-left", "veer-left", "short", "long", "veer-right", "swerve-right")
_LOWER_ROW = (
    *("hairpin-left", "hard-left", "turn-left", "gentle-left"),
    "medium",
    *("gentle-right", "turn-right", "hard-right", "hairpin-right"),
)
_KEYS = {"long": "0"} | {option: str(key) for key, option in enumerate(_LOWER_ROW, 1)}
_BLUE, _GREEN, _AMBER = "#3d84d6", "#1f9d5b", "#d98a00"
_TAGS = {
    _GREEN: N_("Free shift"),
    _BLUE: N_("No cost"),
    _AMBER: N_("Hazards"),
    art.RED: N_("Danger"),
}


def ask_template(asking: RaceAsking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle
    sentence = (
        _("{name}, pick a template for {vehicle} to reverse along.")
        if asking.question.topic == Topic.REVERSE
        else _("{name}, pick a template for {vehicle} in gear {gear}.")
    )
    if DONE in asking.options:
        sentence = _("{name}, {vehicle} may move again, in gear {gear}.")
    sentence = asking.about_vehicle(sentence, gear=vehicle.gear)
    prospects = {option: _prospect(asking, option) for option in permitted(race, vehicle)}
    if race.terms.options.at_the_table:
        return _at_the_table(asking, sentence, prospects)
    offers = [_tile(asking, option, prospects.get(option)) for option in _tray(asking)]
    offers.insert(0, _reverse(asking))
    offers.insert(1 + len(_UPPER_ROW), _stay() if DONE in asking.options else _nitro(asking))
    prompt = Prompt(
        sentence, offers, _safest(asking, prospects), legend=weapons.legend(race, vehicle)
    )
    return _with_the_fan(asking, prompt, prospects) if is_measured(race) else prompt


def _laid(asking: RaceAsking, option: str) -> Laid:
    reverse = asking.question.topic == Topic.REVERSE
    return Laid(*template_and_hand(option), reverse, asking.vehicle.pose)


def _letter(asking: RaceAsking, option: str) -> str | None:
    return permitted(asking.race, asking.vehicle).get(option)


def _prospect(asking: RaceAsking, option: str) -> Prospect:
    """A free shift is taken to clear a hazard, if that would avert a wipeout."""
    letter = _letter(asking, option)
    laid = _laid(asking, option)
    gaining = partial(prospect, asking.race, asking.vehicle, laid)
    now = replace(asking.race.now, laid=laid, letter=letter or "", standing=(), rolled=0)
    hazards = rehearsal.hazards_before_moving(asking.race, asking.vehicle, now)
    ahead = gaining(hazards)
    if letter == TRIVIAL and ahead.peril is Peril.WIPEOUT and asking.vehicle.hazards:
        return gaining(hazards - 1)._replace(hazards=ahead.hazards)
    return ahead


def _tray(asking: RaceAsking) -> list[str]:
    """A group's own set may bend a template that ours has straight, or the other way about."""
    options = []
    for usual in (*_UPPER_ROW, *_LOWER_ROW):
        name, hand = template_and_hand(usual)
        if asking.race.terms.templates[name].is_straight:
            options.append(name.value)
        else:
            options += [usual] if hand else [f"{name}-{way}" for way in HANDS]
    return list(dict.fromkeys(options))


def _safest(asking: RaceAsking, prospects: dict[str, Prospect]) -> Id:
    def danger(option: str) -> tuple[bool, Prospect, bool, float]:
        shape = asking.race.terms.templates[template_and_hand(option)[0]]
        bend = sum(abs(stretch.bend) for stretch in shape.path)
        return not prospects[option].finishes, prospects[option], option != "medium", bend

    best = min(prospects, key=danger)
    return REVERSE if prospects[best].peril.is_ruinous and REVERSE in asking.options else best


def _risk(ahead: Prospect, letter: str | None) -> tuple[str, str]:
    """The one thing that matters most about a template, and its colour."""
    if ahead.finishes:
        return _("Finish!"), _GREEN if letter == TRIVIAL else _BLUE
    if ahead.peril:
        return _(PERILS[ahead.peril]), art.RED
    if ahead.hazards:
        return f"+{names.hazards(ahead.hazards)}", _AMBER
    return (_("Free shift"), _GREEN) if letter == TRIVIAL else (_("No cost"), _BLUE)


def _tile(asking: RaceAsking, option: str, ahead: Prospect | None) -> Offer:
    race, vehicle, terms, laid = (
        asking.race,
        asking.vehicle,
        asking.race.terms,
        _laid(asking, option),
    )
    risk, colour = _risk(ahead, _letter(asking, option)) if ahead else ("", icons.GREY)
    if ahead and not (ahead.finishes or ahead.peril or ahead.hazards) and is_measured(race):
        if not ahead.passes_no_gate:
            risk = _("Gate {gate}").format(gate=vehicle.gates + 1)
        else:
            move = survey.drive(race, vehicle, laid, race.now.ignored)
            risk = at_the_gate(race, vehicle, move) or risk
    longest = max(each.length for each in terms.templates.values())
    shape = terms.templates[laid.template]
    return Offer(
        option,
        names.template_name(terms, laid.template, laid.hand),
        risk,
        refusal=None if ahead else Refusal(_gears_for(asking, option), Rule.TEMPLATE),
        tone=Tone.BAD if ahead and ahead.peril else Tone.PLAIN,
        key=_KEYS.get(option, " "),
        picture=icons.template(shape, laid.hand or LEFT, colour, laid.reverse, longest),
    )


def _gears_for(asking: RaceAsking, option: str) -> str:
    race, vehicle = asking.race, asking.vehicle
    if option in (letters := race.terms.permitted[vehicle.gear]):
        barring = (
            e
            for e, hook in hooks(race, vehicle, Effect.templates)
            if option not in hook(race, vehicle, letters)
        )
        return next((names.part_name(race.terms, each.id) for each in barring), _("No crew"))
    gears = [gear for gear, options in asking.race.terms.permitted.items() if option in options]
    if len(gears) > 1 and gears[-1] - gears[0] == len(gears) - 1:
        return _("Gears {low}–{high}").format(low=gears[0], high=gears[-1])
    return _("Gear {gear}").format(gear=", ".join(map(str, gears)) or "–")


def _reverse(asking: RaceAsking) -> Offer:
    offer = Offer(REVERSE, _("Reverse…"), key=" ", picture=icons.reverse())
    if REVERSE in asking.options:
        return offer
    reason = _why_only_a_template(asking) or _("Not after nitro")
    reason = reason if asking.vehicle.gear == 1 else _("Gear {gear}").format(gear=1)
    return replace(offer, refusal=Refusal(reason, Rule.REVERSE))


def _why_only_a_template(asking: RaceAsking) -> str:
    if asking.question.topic == Topic.REVERSE:
        return _("Reversing")
    return "" if asking.race.now.steerer is None else _("A rival steers")


def _stay() -> Offer:
    return Offer(DONE, _("Stay here"), key=" ", picture=icons.cleared())


def _nitro(asking: RaceAsking) -> Offer:
    race, vehicle = asking.race, asking.vehicle
    hazards = names.hazards(figure(race, vehicle, Effect.boost_hazards, BOOST_HAZARDS))
    slots = (chip_id(vehicle, Nitro()),)
    offer = Offer(NITRO, _("Nitro"), hazards, key=" ", slots=slots, picture=icons.flame())
    if NITRO not in asking.options:
        reason = _why_only_a_template(asking) or _("Only as it activates")
        if Nitro.used(vehicle):
            reason = _("Used")
        elif not figure(race, vehicle, Effect.may_spend_ammo, True):
            reason = _(Jammed.title)
        if JetEngine.id in (rules := race.build(vehicle).rules):
            reason = _("Automatic")
        elif NITRO not in rules:
            reason = _("Not fitted")
        return replace(offer, refusal=Refusal(reason, Rule.FORCED_MOVE))
    if not is_measured(race):
        return offer
    boost = Laid(TemplateId.LONG, LEFT, False, vehicle.pose)
    if peril := prospect(race, vehicle, boost, 0).peril:
        offer = replace(offer, detail=_(PERILS[peril]), tone=Tone.BAD)
    return replace(offer, preview=partial(with_template, race, vehicle, boost, asking.players))


def _with_the_fan(asking: RaceAsking, prompt: Prompt, prospects: dict[str, Prospect]) -> Prompt:
    race, vehicle = asking.race, asking.vehicle
    body, start = survey.leader(race, vehicle, _laid(asking, TemplateId.MEDIUM))
    pose = table.pose(start)
    offers, fan, tags, colours = [], [], list[Figure](), set()
    for offer in prompt.offers:
        option = str(offer.option)
        if option not in prospects:
            offers.append(offer)
            continue
        laid = _laid(asking, option)
        template = race.terms.templates[laid.template]
        shape, end, to_click = blade(body, template, laid.hand or LEFT, laid.reverse)
        fan.append(shape)
        places, anchor = (table.placed(pose, to_click),), place(pose, end)
        colours.add(colour := _risk(prospects[option], _letter(asking, option))[1])
        tags += _tag(anchor, colour)
        preview = partial(with_template, race, vehicle, laid, asking.players)
        offers.append(replace(offer, places=places, preview=preview, anchor=anchor, faint=True))
    marks = (
        Piece("tags", "", Layer.TOKENS, tuple(tags)),
        Piece("fan", "", Layer.MARKS, tuple(fan), pose),
    )
    keys = (Key(_tag((0, 0), each), _(words)) for each, words in _TAGS.items() if each in colours)
    return replace(prompt, offers=offers, marks=marks, legend=(*keys, *prompt.legend))


def _tag(at: Point, colour: str) -> tuple[Figure, ...]:
    """The mark at a template's end. Each has a shape of its own, as well as a colour."""
    x, y = at
    if colour == _GREEN:
        shift = art.enlarged(art.skid_face(Result.SHIFT).marks, 0.8, at)
        return Disc(at, 8, "#e4f8ea", art.GREEN, 1.2), *shift
    if colour == _BLUE:
        return (Disc(at, 5, _BLUE, art.WHITE, 1.2),)
    if colour == _AMBER:
        return art.warning(at, 7.5)
    cross = (Line(((x - 4, y - way), (x + 4, y + way)), art.WHITE, 2.2) for way in (4, -4))
    return Disc(at, 8, art.RED, art.WHITE, 1.2), *cross


def _at_the_table(asking: RaceAsking, sentence: str, prospects: dict[str, Prospect]) -> Prompt:
    """The group has the shapes in its hands, so a name and a cost are enough."""
    offers = []
    for option, ahead in prospects.items():
        offer, letter = _by_name(option), _letter(asking, option)
        if letter in (TRIVIAL, HAZARDOUS):
            label = names.listed(offer.label, _risk(ahead, letter)[0])
            offer = replace(offer, label=label, tone=Tone.GOOD if letter == TRIVIAL else Tone.BAD)
        offers.append(replace(offer, forecast=forecasts.of_the_move(asking.vehicle)))
    if REVERSE in asking.options:
        offers.append(Offer(REVERSE, _("Reverse…"), _("The same templates, from the rear")))
    if NITRO in asking.options:
        offers.append(replace(_nitro(asking), picture=(), key=""))
    if DONE in asking.options:
        offers.append(Offer(DONE, _("Stay here")))
    refused = [overruled(_by_name(each), _("not in this gear")) for each in asking.overruling]
    return Prompt(sentence, offers, overrules=refused)


def _by_name(option: Id) -> Offer:
    if option == REVERSE:
        return Offer(option, _("Reverse…"))
    return Offer(option, _(names.TEMPLATES[TemplateId(str(option))]))
