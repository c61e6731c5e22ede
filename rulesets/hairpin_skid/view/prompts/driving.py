"""The questions once a template is laid: skid dice, shifts, slides and spins.

On the screen, the dice and the shifts share one panel. Its upper row is always Drive, Gear up, Gear
down and Clear a hazard, and what is not allowed stays in its place with the reason.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import dist

from hairpin.api import (
    N_,
    Dial,
    Forecast,
    HeldDie,
    Id,
    Offer,
    Outline,
    Preview,
    Prompt,
    Refusal,
    Tone,
    overruled,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.choices import DONE, HANDS, PUSH_IT, Cause, Result, Shift, Topic
from hairpin_skid.content.templates import TRIVIAL
from hairpin_skid.effects.perks.pursuit import UnnervingEyeContact
from hairpin_skid.geometry.paths import LEFT, RIGHT
from hairpin_skid.moments import Effect, figure, hooks
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.skid_roll import (
    WORST_FIRST,
    clears_to_avert_wipeout,
    uses_of_a_shift,
    with_free_shift,
    without,
)
from hairpin_skid.rules.verbs import gears_of, wipeout_limit
from hairpin_skid.rules.wipeouts import MOST_PIVOT
from hairpin_skid.underway import Laid, Swing
from hairpin_skid.view import art, icons, table, weapons
from hairpin_skid.view.prompts import forecasts, rehearsal
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.prompts.prospects import Peril, Prospect, is_measured, prospect
from hairpin_skid.view.templates import at_the_gate, consequences, outcome, with_template
from hairpin_skid.words import _, ngettext

_DICE_SHOWN = 5
_KEYS: dict[Id, str] = {
    DONE: "0",
    Result.SLIDE: "1",
    Result.SPIN: "2",
    Result.HAZARD: "3",
    PUSH_IT: "4",
    Shift.GEAR_UP: "7",
    Shift.GEAR_DOWN: "8",
    Shift.CLEAR: "9",
}
_DRIVE = {
    Peril.NONE: N_("Drive"),
    Peril.CRASH: N_("Drive and crash"),
    Peril.WIPEOUT: N_("Drive and wipe out"),
    Peril.OUT: N_("Drive off the table"),
}
_THEN = {
    Peril.NONE: N_("Then drive"),
    Peril.CRASH: N_("Then a crash"),
    Peril.WIPEOUT: N_("Then a wipeout"),
    Peril.OUT: N_("Then off the table"),
}
_CANCEL = {
    Result.SLIDE: N_("Cancel slide"),
    Result.SPIN: N_("Cancel spin"),
    Result.HAZARD: N_("Cancel hazard"),
}


def _forecast(asking: RaceAsking, *, certain: bool = True, otherwise: str = "") -> Forecast | None:
    """With previews off, odds would tell what the template was going to hit."""
    options = asking.race.terms.options
    if options.previews or options.at_the_table:
        return forecasts.of_the_move(asking.vehicle, certain=certain, otherwise=otherwise)
    return None


def _laid(asking: RaceAsking, slide: int = 0) -> Laid:
    assert asking.race.now.laid
    return asking.race.now.laid._replace(slide=slide)


def _show(asking: RaceAsking, slide: int) -> Preview:
    return with_template(asking.race, asking.vehicle, _laid(asking, slide), asking.players)


def _slides(asking: RaceAsking, results: tuple[Result, ...]) -> bool:
    return figure(asking.race, asking.vehicle, Effect.slides, Result.SLIDE in results)


def _costs_a_hazard(asking: RaceAsking, cause: Cause) -> bool:
    return rehearsal.hazards_gained(asking.race, asking.vehicle, 1, cause) > 0


def _hazards(asking: RaceAsking, standing: tuple[Result, ...], use: str = "") -> int:
    """Those that it gains before it moves, with these results and any one `use` of a shift."""
    now = asking.race.now
    rolled = now.rolled if asking.question.topic == Topic.SHIFTS else 0
    now = replace(now, standing=standing, rolled=rolled)
    return rehearsal.hazards_before_moving(asking.race, asking.vehicle, now, use)


def _ahead(asking: RaceAsking, standing: tuple[Result, ...], hazards: int) -> tuple[Prospect, int]:
    """Of driving with these results and `hazards`, and the way that a slide would then go."""
    race, slides = asking.race, [0]
    if _slides(asking, standing):
        has_a_choice = not race.terms.templates[_laid(asking).template].slide_angle
        slides = [LEFT, RIGHT] if has_a_choice else [LEFT]
    ways = ((prospect(race, asking.vehicle, _laid(asking, way), hazards), way) for way in slides)
    return min(ways, key=lambda each: each[0])


def _drive(asking: RaceAsking, standing: tuple[Result, ...], *facts: str) -> Offer:
    ahead, slide = _ahead(asking, standing, _hazards(asking, standing))
    costs = [
        _("slide") if slide else "",
        _("spin") if Result.SPIN in standing else "",
        names.more_hazards(ahead.hazards) if ahead.hazards else "",
    ]
    race, vehicle, places = asking.race, asking.vehicle, tuple[Outline, ...]()
    detail = ", ".join(filter(None, costs))
    if is_measured(race):
        move = survey.drive(race, vehicle, _laid(asking, slide), race.now.ignored)
        detail = names.listed(detail, at_the_gate(race, vehicle, move))
        if not ahead.peril:  # A click on its ghost sends it there.
            places = (table.outline(race.build(vehicle).body.corners(move.pose, -5)),)
            detail = detail or _("A clean move")
    if ahead.finishes:
        detail = _("Finish!")
    if ahead.fears_a_smash:
        facts, detail = (detail,), _("Wipeout if smashed")
    return Offer(
        DONE,
        _(_DRIVE[ahead.peril]),
        names.listed(*facts, detail),
        places,
        preview=partial(_show, asking, slide),
        tone=ahead.peril.tone,
        key=_KEYS[DONE],
        forecast=_forecast(asking, certain=False) if ahead.peril is Peril.CRASH else None,
        picture=icons.straight_on(art.RED if ahead.peril else art.GREEN),
    )


def _spend(asking: RaceAsking, standing: tuple[Result, ...], use: Result | Shift) -> Offer:
    """One use of a shift. The last shift sets the vehicle off, so its button says what follows."""
    vehicle = asking.vehicle
    if isinstance(use, Result):
        label, picture = _(_CANCEL[use]), icons.die(use, cancelled=True)
        detail, reason = "", _("None to cancel")
    elif use is Shift.CLEAR:
        label, picture = _("Clear a hazard"), icons.cleared()
        detail, reason = _("You have {count}").format(count=vehicle.hazards), _("None to clear")
        if vehicle.hazards:
            reason = names.part_name(asking.race.terms, UnnervingEyeContact.id)
    else:
        is_up = use is Shift.GEAR_UP
        gear = vehicle.gear + (1 if is_up else -1)
        label, picture = _("Gear up") if is_up else _("Gear down"), icons.gear(gear)
        costs = _costs_a_hazard(asking, Cause(use))
        detail = (_("To {gear}, for a hazard") if costs else _("To {gear}")).format(gear=gear)
        reason = _("In top gear") if is_up else _("In first gear")
        if gear not in gears_of(asking.race, vehicle):
            picture = icons.gear(vehicle.gear)
    offer = Offer(use, label, detail, key=_KEYS[use], picture=picture)
    if use not in uses_of_a_shift(asking.race, vehicle, standing):
        reason = reason if Result.SHIFT in standing else _("Needs a shift")
        return replace(offer, refusal=Refusal(reason, Rule.SHIFTS))
    left = without(standing, Result.SHIFT)
    left = without(left, use) if isinstance(use, Result) else left
    hazards = _hazards(asking, standing, use)
    ahead, slide = _ahead(asking, left, hazards)
    offer = replace(offer, preview=partial(_show, asking, slide))
    if Result.SHIFT in left:
        least = vehicle.hazards + hazards - left.count(Result.SHIFT)
        is_doomed = least >= wipeout_limit(asking.race, vehicle)
        return replace(
            offer, forecast=_forecast(asking), tone=Tone.BAD if is_doomed else offer.tone
        )
    then = _("Then slide") if slide and not ahead.peril else _(_THEN[ahead.peril])
    then = _("Wipeout if smashed") if ahead.fears_a_smash else then
    forecast = _forecast(asking, certain=False) if ahead.peril is Peril.CRASH else None
    return replace(
        offer, detail=names.listed(detail, then), tone=ahead.peril.tone, forecast=forecast
    )


def _prompt(asking: RaceAsking, sentence: str, offers: Sequence[Offer]) -> Prompt:
    """Beside a real table the panel is smaller, so it has only what is allowed."""
    race = asking.race
    if race.terms.options.at_the_table:
        offers = [replace(offer, picture=()) for offer in offers if not offer.refusal]
        return Prompt(sentence, offers)
    legend = weapons.legend(race, asking.vehicle)
    return Prompt(sentence, offers, final=not race.terms.options.previews, legend=legend)


def ask_skid_dice(asking: RaceAsking) -> Prompt:
    handling = int(asking.options[-1])

    def roll(count: int) -> Offer:
        offer = Offer(count, names.dice(count), key=str(count), picture=icons.dice(count))
        if count > handling:
            reason = _("Handling {count}").format(count=handling)
            return replace(offer, refusal=Refusal(reason, Rule.SKID_DICE))
        safe = _("No slide or wipeout") if is_measured(asking.race) else ""
        forecast = _forecast(asking, otherwise=safe)
        detail = _lenders(asking, count)
        return replace(offer, detail=detail, preview=partial(_show, asking, 0), forecast=forecast)

    rolls = [roll(count) for count in range(1, max(handling, _DICE_SHOWN) + 1)]
    if asking.race.terms.options.at_the_table:
        detail = _("Just the free shift") if asking.race.now.letter == TRIVIAL else _("No shifts")
        none = replace(roll(0), label=_("No dice"), detail=detail)
        sentence = asking.about_vehicle(_("{name}, how many skid dice for {vehicle}?"))
        overrules = [
            overruled(Offer(count, names.dice(int(count))), _("over its handling"))
            for count in asking.overruling
        ]
        return replace(_prompt(asking, sentence, [none, *rolls]), overrules=overrules)
    without_dice = _without_dice(asking)
    is_doomed = all(offer.refusal or offer.tone is Tone.BAD for offer in without_dice)
    sentence = asking.say(_("{name}, drive, or roll skid dice?"))
    prompt = _prompt(asking, sentence, [*without_dice, *rolls])
    return replace(prompt, advice=handling if is_doomed else 0)


def _lenders(asking: RaceAsking, count: int) -> str:
    """The parts that it takes to roll so many skid dice."""
    race, vehicle = asking.race, asking.vehicle
    if count <= race.build(vehicle).type.handling:
        return ""
    lenders = hooks(race, vehicle, Effect.skid_dice)
    return names.listed(*(names.part_name(race.terms, effect.id) for effect, _hook in lenders))


def _without_dice(asking: RaceAsking) -> list[Offer]:
    """Each takes no dice, and goes on to spend the free shift of a trivial template, or not to."""
    standing = with_free_shift(asking.race.now)
    uses = [_spend(asking, standing, use) for use in Shift]
    # With no use for a shift the rules ask nothing, and a spare "done" would hold fire.
    plan = (DONE,) if any(not use.refusal for use in uses) else ()
    drive = replace(_drive(asking, standing, _("No dice")), option=0, plan=plan)
    return [drive, *(u if u.refusal else replace(u, option=0, plan=(u.option,)) for u in uses)]


def ask_shifts(asking: RaceAsking) -> Prompt:
    now, uses = asking.race.now, (*Shift, *WORST_FIRST)
    price = (
        _("Re-roll, for a hazard") if _costs_a_hazard(asking, Cause.PUSH) else _("Re-roll, free")
    )
    push = Offer(PUSH_IT, _("Push it"), price, key=_KEYS[PUSH_IT])
    slide = LEFT if _slides(asking, now.standing) else 0
    push = replace(push, picture=icons.again(), preview=partial(_show, asking, slide))
    if PUSH_IT not in asking.options:
        push = replace(push, refusal=Refusal(_("Only just after a roll"), Rule.PUSH_IT))
    offers = [_drive(asking, now.standing), *(_spend(asking, now.standing, u) for u in uses), push]
    # A click on a shift die spends it on the likeliest wish; the buttons have the others.
    safe = [offer.option for offer in offers if not offer.refusal and offer.tone is not Tone.BAD]
    wish = next((u for u in (Shift.GEAR_UP, Shift.CLEAR, Shift.GEAR_DOWN) if u in safe), None)
    if clears_to_avert_wipeout(asking.race, asking.vehicle):
        wish = Shift.CLEAR
    offers = [
        replace(offer, slots=(Result.SHIFT if offer.option == wish else str(offer.option),))
        for offer in offers
    ]
    if asking.race.terms.options.at_the_table:
        offers = [replace(offer, key="") for offer in (*offers, *_cancel_and_drive(asking))]
    shifts = now.standing.count(Result.SHIFT)
    sentence = ngettext(
        "{name}, you have {count} shift to spend.",
        "{name}, you have {count} shifts to spend.",
        shifts,
    )
    if not shifts:
        may_push = PUSH_IT in asking.options
        sentence = (
            _("{name}, drive on, or push it?")
            if may_push
            else _("{name}, drive on, or use a part?")
        )
    prompt = _prompt(asking, asking.say(sentence, count=shifts), offers)
    wishes = (asking.question.default, *WORST_FIRST, Shift.CLEAR, DONE, PUSH_IT)
    return replace(
        prompt,
        advice=next((option for option in wishes if option in safe), None),
        dice=_held(with_free_shift(now), now.standing, free=now.letter == TRIVIAL),
    )


def _cancel_and_drive(asking: RaceAsking) -> list[Offer]:
    """One input for the usual way with a throw, wherever that would take several."""
    standing = asking.race.now.standing
    shifts = standing.count(Result.SHIFT)
    free = Counter(standing) - Counter(asking.race.now.locked)
    bad = [result for result in WORST_FIRST for _die in range(free[result])]
    clears = clears_to_avert_wipeout(asking.race, asking.vehicle)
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
    kept = tuple((Counter(now.dice) - Counter(now.pushing)).elements())
    preview = partial(_show, asking, LEFT if _slides(asking, kept) else 0)

    def offer(option: str, label: str, picture: icons.Icon, reason: str) -> Offer:
        refusal = None if option in asking.options else Refusal(reason, Rule.PUSH_IT)
        return Offer(option, label, "", (), preview, refusal, slots=(option,), picture=picture)

    label = _("Roll {dice}").format(dice=names.dice(len(now.pushing)))
    roll = offer(DONE, label, icons.again(), _("Pick up a die first"))
    offers = [replace(roll, forecast=_forecast(asking))]
    for result in (*WORST_FIRST, Result.SHIFT):
        pick_up = offer(result, _(names.RESULTS[result]), icons.die(result), _("None left"))
        offers.append(replace(pick_up, detail=_("Pick one up")))
    prompt = _prompt(asking, asking.say(_("{name}, pick up the dice to roll again.")), offers)
    advice = next((result for result in WORST_FIRST if result in kept), None)
    return replace(prompt, advice=advice, dice=_held(now.dice, kept), final=False)


def ask_facing(asking: RaceAsking) -> Prompt:
    race, vehicle, offers = asking.race, asking.vehicle, []
    ahead = {way: prospect(race, vehicle, _laid(asking, hand), 0) for way, hand in HANDS.items()}
    for way, label in (("left", _("Nose to the left")), ("right", _("Nose to the right"))):
        laid, detail = _laid(asking, HANDS[way]), ""
        if laid.reverse:
            label = _("Tail to the left") if way == "left" else _("Tail to the right")
        if is_measured(race):
            move = survey.drive(race, vehicle, laid, race.now.ignored)
            detail = consequences(race, vehicle, move, asking.players)
        if ahead[way].peril is Peril.WIPEOUT:
            detail = names.listed(detail, _(_THEN[Peril.WIPEOUT]))
        preview = partial(_show, asking, HANDS[way])
        offers.append(Offer(way, label, detail, preview=preview, tone=ahead[way].peril.tone))
    sentence = asking.say(_("{name}, which way will you face?"))
    return Prompt(sentence, offers, min(ahead, key=lambda way: ahead[way]))


def ask_turn(asking: RaceAsking) -> Prompt:
    """A spin, the pivot of a wipeout, or a turn that a part allows."""
    race, vehicle, spins = asking.race, asking.vehicle, asking.question.topic == Topic.SPIN

    def preview(right: int) -> Preview:
        move = survey.spin(race, vehicle, -right, race.now.passing)
        return outcome(race, vehicle, move, asking.players)

    body, pose = race.bodies(vehicle)[-1 if race.now.swing is Swing.HITCH else 0]
    angle = table.pose(pose).angle + 180 * (race.now.swing is Swing.HITCH)
    centre = survey.pivot_point(race, vehicle)
    radius = dist(centre, pose[:2]) + body.reach + 45
    if spins:
        sentence = _("{name}, drag the handle to spin, or use the arrows.")
    elif race.now.swing is Swing.HITCH:
        sentence = _("{name}, swing the trailer of {vehicle} on its hitch.")
    elif asking.options[-1] == MOST_PIVOT:
        sentence = _("{name}, turn {vehicle} any way you like.")
    else:
        sentence = _("{name}, turn {vehicle} by up to a quarter turn.")
    dial = Dial(table.spot(centre), radius, angle, preview)
    return Prompt(asking.say(sentence, vehicle=asking.name_of(vehicle)), dial=dial)
