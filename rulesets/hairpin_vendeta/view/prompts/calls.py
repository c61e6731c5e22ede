"""A turn that is left to the table: **Next**, and the calls on Hairpin."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import N_, Id, Offer, Prompt, Refusal, Tone, next_offer, overruled, roll_offer
from hairpin_vendeta.choices import CHOPPER, Call, Topic
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view.prompts.asking import RaceAsking
from hairpin_vendeta.view.prompts.reports import by_team
from hairpin_vendeta.view.prompts.shots import to_hit
from hairpin_vendeta.words import _

_WHICH = {
    Call.SLAM: N_("Which car arrives?"),
    Call.SHOOT: N_("What shoots?"),
    Call.DAMAGE: N_("Which car is damaged?"),
    Call.LOST: N_("Which car is lost?"),
    Call.FRONT: N_("Which car leaves the front edge?"),
    Call.REPAIR: N_("Which car is repaired?"),
}


def ask_starter(asking: RaceAsking) -> Prompt:
    offers = [Offer(seat, asking.players[int(seat)].name) for seat in asking.options]
    return Prompt(_("Everyone rolls four dice. Who has the lowest total?"), offers)


def ask_call(asking: RaceAsking) -> Prompt:
    """The same buttons in every turn. A slam that has just been called adds two."""
    race, team = asking.position, asking.team

    def offer(call: Call, label: str, detail: str = "", tone: Tone = Tone.PLAIN) -> Offer:
        plain = Offer(call, label, detail, tone=tone, deliberate=call is Call.FRONT)
        if call in asking.overruling:
            return overruled(plain, _("round 1") if call is Call.SHOOT else _why_no_repair(asking))
        none = Refusal(_("No car for that"), Rule.MOVE)
        return plain if call in asking.options else replace(plain, refusal=none)

    offers = [
        next_offer(),
        offer(Call.SLAM, _("Slam…")),
        offer(Call.SHOOT, _("Shoot…")),
        offer(Call.DAMAGE, _("Damage…"), _("A hit or a mine")),
        offer(Call.LOST, _("Car lost…"), _("Rock or an edge"), Tone.BAD),
        offer(Call.FRONT, _("The finish…") if race.road.final else _("New tile…")),
        offer(Call.REPAIR, _("Repair…")),
        roll_offer(Call.ROLL),
    ]
    if race.slamming:
        offers += [
            Offer(Call.ROLL_THE_SLAM, _("Roll the slam"), _("Hairpin’s dice")),
            Offer(Call.SLAM_DICE, _("Enter the slam"), _("Your own dice")),
        ]
        return Prompt(_how_to_slam(asking), offers)
    sentence = _("{name}’s turn: {turn} of {turns}.")
    if team.seat == race.first and not (team.turns or race.is_left_to_the_table) and race.round > 1:
        sentence = _("Round {round}: everyone rolls, and {name} has the first turn.")
    turns = team.turns_due or len(race.cars(team.seat))
    return Prompt(asking.say(sentence, turn=team.turns + 1, turns=turns, round=race.round), offers)


def _why_no_repair(asking: RaceAsking) -> str:
    return _("command used") if asking.team.command else _("not your car")


def _how_to_slam(asking: RaceAsking) -> str:
    race = asking.position
    if (seat := race.may_reroll(*map(race.vehicle, race.slamming))) is None:
        return _("Throw the slam die and the direction die. Nobody may roll again.")
    sentence = _("Throw the slam die and the direction die. {name} may roll again, once.")
    return sentence.format(name=asking.players[seat].name)


def ask_whose(asking: RaceAsking) -> Prompt:
    own = [car.number for car in asking.position.cars(asking.team.seat)]
    first = _cars(asking, [each for each in asking.options if each in own])
    if CHOPPER in asking.options:
        first.append(Offer(CHOPPER, _("Chopper")))
    others = _cars(asking, [each for each in asking.options if each not in own], room=5)
    refused = [
        overruled(o, _("it may not shoot") if CHOPPER in asking.options else _("not your car"))
        for o in by_team(asking, asking.overruling, room=99)
    ]
    call, offers = Call(asking.position.now.call), [*first, *others]
    if call in (Call.FRONT, Call.LOST):
        offers = [replace(each, deliberate=True) for each in offers]
    return Prompt(_(_WHICH[call]), offers, overrules=refused)


def ask_another(asking: RaceAsking) -> Prompt:
    if asking.question.topic == Topic.SLAMMED:
        return Prompt(_("What does it slam into?"), _cars(asking, asking.options))
    forecast = to_hit(asking.position)
    offers = [o if o.more else replace(o, forecast=forecast) for o in _cars(asking, asking.options)]
    return Prompt(_("What does it shoot at?"), offers)


def ask_has_moved(asking: RaceAsking) -> Prompt:
    sentence = asking.say(_("{name}, which car has moved in this round?"))
    return Prompt(sentence, _cars(asking, asking.options))


def _cars(asking: RaceAsking, options: Sequence[Id], room: int = 12) -> list[Offer]:
    """However the buttons are grouped, a tap on a dashboard picks its car."""
    offers = by_team(asking, options, room=room)
    return offers + [replace(car, listed=False) for team in offers for car in team.more]
