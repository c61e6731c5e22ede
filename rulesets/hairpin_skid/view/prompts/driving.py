"""The questions of the movement step: templates, skid dice, shifts, slides and spins."""

from collections import Counter
from dataclasses import replace
from functools import partial

from hairpin.api import (
    Dial,
    Disc,
    Forecast,
    HeldDie,
    Id,
    Label,
    Layer,
    Offer,
    Piece,
    Preview,
    Prompt,
    Tone,
    overruled,
    place,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.choices import (
    DONE,
    HANDS,
    NITRO,
    PUSH_IT,
    REVERSE,
    Result,
    Shift,
    Topic,
    template_and_hand,
)
from hairpin_skid.content.templates import HAZARDOUS, TRIVIAL, TemplateId
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.position import WIPEOUT, Laid
from hairpin_skid.rules.movement import (
    WORST_FIRST,
    clears_to_avert_wipeout,
    hazards_due,
    with_free_shift,
)
from hairpin_skid.view import art, table
from hairpin_skid.view.prompts import forecasts
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.templates import blade, consequences, outcome, with_template
from hairpin_skid.words import _, ngettext

_TONES = {TRIVIAL: Tone.GOOD, HAZARDOUS: Tone.BAD}
_TAGS = {TRIVIAL: art.GREEN, HAZARDOUS: "#b92f27"}


def ask_template(asking: RaceAsking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle
    reverse, permitted = asking.question.topic == Topic.REVERSE, race.terms.permitted[vehicle.gear]
    offers, tags, fan = [], [], []
    pose, forecast = table.pose(vehicle.pose), _forecast(asking)
    for option, letter in permitted.items():
        laid = Laid(*template_and_hand(option), reverse, vehicle.pose)
        label = names.template_name(race.terms, laid.template, laid.hand, short=True)
        label += f" · {_(names.INITIALS[letter])}"
        detail, tone = _(names.LETTERS[letter]), _TONES.get(letter, Tone.PLAIN)
        offer = Offer(option, label, detail, tone=tone, forecast=forecast)
        if race.terms.options.previews and not race.terms.options.at_the_table:
            body, template = race.build(vehicle).body, race.terms.templates[laid.template]
            shape, end, to_click = blade(body, template, laid.hand or LEFT, reverse)
            tag = Disc(end, 8.5, _TAGS.get(letter, "#343944"), art.WHITE, 1)
            tags.append((tag, Label(_(names.INITIALS[letter]), end, 11, art.WHITE, bold=True)))
            fan.append(shape)
            places, anchor = (table.placed(pose, to_click),), place(pose, end)
            preview = partial(with_template, race, vehicle, laid, asking.players)
            offer = replace(offer, places=places, preview=preview, anchor=anchor, faint=True)
        offers.append(offer)
    offers.sort(key=lambda offer: str(offer.option).partition("-")[2] == "right")
    if REVERSE in asking.options:
        offers.append(Offer(REVERSE, _("Reverse…"), _("The same templates, from the rear")))
    if NITRO in asking.options:
        boost = Laid(TemplateId.LONG, LEFT, False, vehicle.pose)
        show = (
            partial(with_template, race, vehicle, boost, asking.players)
            if race.terms.options.previews
            else Preview
        )
        offers.append(Offer(NITRO, _("Nitro"), _("Long, 5 hazards"), preview=show))
    sentence = (
        _("{name}, pick a template for {vehicle} to reverse along.")
        if reverse
        else _("{name}, pick a template for {vehicle} in gear {gear}.")
    )
    marks = (
        Piece("letters", "", Layer.SKY, tuple(figure for tag in tags for figure in tag), pose),
        Piece("fan", "", Layer.MARKS, tuple(fan), pose),
    )
    refused = [overruled(_by_name(each), _("not in this gear")) for each in asking.overruling]
    sentence = asking.about_vehicle(sentence, gear=vehicle.gear)
    return Prompt(sentence, offers, marks=marks, overrules=refused)


def _by_name(option: Id) -> Offer:
    if option == REVERSE:
        return Offer(option, _("Reverse…"))
    return Offer(option, _(names.TEMPLATES[TemplateId(str(option))]))


def _forecast(asking: RaceAsking) -> Forecast | None:
    """With previews off, odds would tell what the template was going to hit."""
    options = asking.race.terms.options
    return (
        forecasts.of_the_move(asking.vehicle) if options.previews or options.at_the_table else None
    )


def _laid(asking: RaceAsking) -> Laid:
    assert asking.race.now.laid
    return asking.race.now.laid


def _show(asking: RaceAsking, slide: int) -> Preview:
    return with_template(
        asking.race, asking.vehicle, _laid(asking)._replace(slide=slide), asking.players
    )


def ask_skid_dice(asking: RaceAsking) -> Prompt:
    free = asking.race.now.letter == TRIVIAL

    def offer(count: int) -> Offer:
        label = names.dice(count) if count else _("No dice")
        detail = "" if count else _("Just the free shift") if free else _("No shifts")
        preview, forecast = partial(_show, asking, 0), _forecast(asking)
        return Offer(count, label, detail, preview=preview, key=str(count), forecast=forecast)

    sentence = asking.about_vehicle(_("{name}, how many skid dice for {vehicle}?"))
    return Prompt(
        sentence,
        [offer(int(count)) for count in asking.options],
        final=not asking.race.terms.options.previews,
        overrules=[
            overruled(Offer(count, names.dice(int(count))), _("over its handling"))
            for count in asking.overruling
        ],
    )


def ask_shifts(asking: RaceAsking) -> Prompt:
    now, vehicle = asking.race.now, asking.vehicle
    slides, due = now.standing.count(Result.SLIDE), hazards_due(now)
    wipes_out = vehicle.hazards + due >= WIPEOUT
    ahead = [
        _("slide") if slides else "",
        _("spin") if Result.SPIN in now.standing else "",
        f"+{names.hazards(due)}" if due else "",
        _("wipeout") if wipes_out else "",
    ]

    def slide_after(option: Id) -> int:
        left = slides - 1 if option == Result.SLIDE else slides
        return LEFT if left else 0

    words: dict[Id, tuple[str, str]] = {
        DONE: (_("Drive"), names.listed(*ahead) or _("A clean move")),
        Result.HAZARD: (_("Cancel hazard"), ""),
        Result.SPIN: (_("Cancel spin"), ""),
        Result.SLIDE: (_("Cancel slide"), ""),
        Shift.GEAR_UP: (_("Gear up"), _("To {gear}, for a hazard").format(gear=vehicle.gear + 1)),
        Shift.GEAR_DOWN: (
            _("Gear down"),
            _("To {gear}, for a hazard").format(gear=vehicle.gear - 1),
        ),
        Shift.CLEAR: (_("Clear a hazard"), _("You have {count}").format(count=vehicle.hazards)),
        PUSH_IT: (_("Push it"), _("Re-roll, for a hazard")),
    }
    # A click on a shift die spends it on the likeliest wish; the buttons have the others.
    wishes = (Shift.GEAR_UP, Shift.CLEAR, Shift.GEAR_DOWN)
    wish = next((use for use in wishes if use in asking.options), None)
    if clears_to_avert_wipeout(now, vehicle):
        wish = Shift.CLEAR
    offers = [
        Offer(
            option,
            *words[option],
            preview=partial(_show, asking, slide_after(option)),
            slots=(Result.SHIFT,) if option == wish else (str(option),),
            tone=Tone.BAD if option == DONE and wipes_out else Tone.PLAIN,
        )
        for option in asking.options
    ]
    if asking.race.terms.options.at_the_table:
        offers += _cancel_and_drive(asking)
    shifts = now.standing.count(Result.SHIFT)
    sentence = ngettext(
        "{name}, you have {count} shift to spend.",
        "{name}, you have {count} shifts to spend.",
        shifts,
    )
    sentence = sentence if shifts else _("{name}, drive on, or push it?")
    dice = _held(with_free_shift(now), now.standing, free=now.letter == TRIVIAL)
    return Prompt(
        asking.say(sentence, count=shifts),
        offers,
        dice=dice,
        final=not asking.race.terms.options.previews,
    )


def _cancel_and_drive(asking: RaceAsking) -> list[Offer]:
    """One input for the usual way with a throw, wherever that would take several."""
    standing = asking.race.now.standing
    shifts = standing.count(Result.SHIFT)
    bad = [result for result in WORST_FIRST for _die in range(standing.count(result))]
    clears = clears_to_avert_wipeout(asking.race.now, asking.vehicle)
    # The rules drive on unasked unless a shift is left that has some use.
    is_asked = shifts > len(bad) + clears and any(use in asking.options for use in Shift)
    answers: list[Id] = [*bad[:shifts], *[Shift.CLEAR] * clears]
    if is_asked:
        answers.append(DONE)
    if len(answers) <= 1:
        return []
    detail = _("All of them") if shifts >= len(bad) else _("Slides first, then spins")
    detail = _("Averts the wipeout") if clears else detail
    return [Offer(answers[0], _("Cancel and drive"), detail, plan=tuple(answers[1:]))]


def _held(
    dice: tuple[Result, ...], standing: tuple[Result, ...], *, free: bool = False
) -> tuple[HeldDie, ...]:
    """The dice in the tray, dimmed if no longer standing. A free shift comes last, in green."""
    left, held = Counter(standing), []
    for index, result in enumerate(dice):
        face = (
            art.skid_face(result, "#bff0cf")
            if free and index == len(dice) - 1
            else art.skid_face(result)
        )
        held.append(HeldDie(face, result if left[result] > 0 else "", spent=left[result] <= 0))
        left[result] -= 1
    return tuple(held)


def ask_push_it(asking: RaceAsking) -> Prompt:
    now = asking.race.now
    labels: dict[Id, str] = {
        DONE: _("Roll {dice}").format(dice=names.dice(len(now.pushing))),
        **{
            result: _("Pick up: {result}").format(result=_(name))
            for result, name in names.RESULTS.items()
        },
    }
    kept = tuple((Counter(now.dice) - Counter(now.pushing)).elements())
    preview = partial(_show, asking, LEFT if Result.SLIDE in kept else 0)
    offers = [
        Offer(
            option,
            labels[option],
            preview=preview,
            slots=(str(option),),
            forecast=_forecast(asking) if option == DONE else None,
        )
        for option in asking.options
    ]
    return Prompt(
        asking.say(_("{name}, pick up the dice to roll again.")), offers, dice=_held(now.dice, kept)
    )


def ask_facing(asking: RaceAsking) -> Prompt:
    race, vehicle, offers = asking.race, asking.vehicle, []
    for way, label in (("left", _("Nose to the left")), ("right", _("Nose to the right"))):
        if _laid(asking).reverse:
            label = _("Tail to the left") if way == "left" else _("Tail to the right")
        move = survey.drive(
            race, vehicle, _laid(asking)._replace(slide=HANDS[way]), race.now.ignored
        )
        detail = (
            consequences(race, vehicle, move, asking.players) if race.terms.options.previews else ""
        )
        offers.append(Offer(way, label, detail, preview=partial(_show, asking, HANDS[way])))
    return Prompt(asking.say(_("{name}, which way will you face?")), offers)


def ask_turn(asking: RaceAsking) -> Prompt:
    """A spin, or the pivot of a wipeout."""
    race, vehicle, spins = asking.race, asking.vehicle, asking.question.topic == Topic.SPIN
    ignored = race.now.ignored if spins else survey.touching(race, vehicle)

    def preview(right: int) -> Preview:
        return outcome(race, vehicle, survey.spin(race, vehicle, -right, ignored), asking.players)

    x, y, angle, _scale = table.pose(vehicle.pose)
    dial = Dial((x, y), race.build(vehicle).body.reach + 45, angle, preview)
    sentence = (
        _("{name}, drag the handle to spin, or use the arrows.")
        if spins
        else _("{name}, turn {vehicle} any way you like.")
    )
    return Prompt(asking.say(sentence, vehicle=asking.name_of(vehicle)), dial=dial)
