"""Asks for a command, the die that pays for it, and where or on what it is used."""

from functools import partial

from hairpin.api import Key, Layer, Note, Offer, Piece, Pose, Preview, Prompt, Refusal, Shape
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.routes import setting_off
from hairpin_vendeta.bot.policy import airstrike_worth
from hairpin_vendeta.choices import NO, SIZE_OF
from hairpin_vendeta.components.hexes import Space, front_arc
from hairpin_vendeta.components.pieces import PAID_WITH, Command
from hairpin_vendeta.view import layout, names
from hairpin_vendeta.view.dashboards import command_slot
from hairpin_vendeta.view.prompts.asking import LIT, RaceAsking, below_the_road, car_key, moves_text
from hairpin_vendeta.view.prompts.driving import BRIGHT, FAINT, with_destinations
from hairpin_vendeta.view.vehicles import chopper
from hairpin_vendeta.words import _

_STRIKES_LISTED = 4
_IN_ARC = (Shape(layout.hexagon(0, LIT), "#50ff3b30"),)


def ask_command(asking: RaceAsking) -> Prompt:
    offers = [Offer(NO, _("Just drive"), _("Step by step")), *commands(asking)]
    start = setting_off(asking.position, asking.car, asking.position.now.die)
    prompt = Prompt(asking.say(_("{name}, pick a lit space, or a command.")), offers)
    return with_destinations(asking, prompt, start, (NO,))


def commands(asking: RaceAsking) -> list[Offer]:
    offers = []
    for command in Command:
        refusal = None
        if command not in asking.options:
            has_die = any(die in PAID_WITH[command] for die in asking.team.dice)
            reason = (
                _("No car is damaged")
                if has_die
                else {
                    Command.NITRO: _("Needs a spare 1, 2 or 3"),
                    Command.DRIFT: _("Needs a spare 3, 4 or 5"),
                }.get(command, _("Needs a spare 6"))
            )
            refusal = Refusal(reason, command)
        label, effect = _(names.COMMANDS[command]), _(names.COMMAND_EFFECTS[command])
        slots = (command_slot(asking.team.seat, command),)
        offers.append(Offer(command, label, effect, refusal=refusal, slots=slots))
    return offers


def ask_command_die(asking: RaceAsking) -> Prompt:
    assert asking.team.command
    nitro, offers = asking.team.command is Command.NITRO, []
    for die in map(int, asking.options):
        detail = moves_text(asking.position.now.die + die) if nitro else ""
        offers.append(asking.die_offer(die, _("Spend the {die}").format(die=die), detail))
    command = _(names.COMMANDS[asking.team.command])
    return Prompt(
        asking.say(_("{name}, which die pays for it? ({command})"), command=command), offers
    )


def ask_airstrike(asking: RaceAsking) -> Prompt:
    """Every space can be clicked. The buttons are the best places, one for each set of targets."""
    race, seat = asking.position, asking.team.seat
    spaces = [int(space) for space in asking.options]
    listed: dict[tuple[int, ...], Space] = {}
    for space in sorted(spaces, key=lambda space: -airstrike_worth(race, seat, space)):
        if len(listed) < _STRIKES_LISTED:
            listed.setdefault(tuple(target.number for target in survey.targets(race, space)), space)

    def offer(space: Space) -> Offer:
        in_arc = survey.targets(race, space) if race.round > 1 else []
        aimed = ", ".join(names.vehicle_name(target.number, asking.players) for target in in_arc)
        detail = (
            _("In its arc: {targets}").format(targets=aimed)
            if in_arc
            else _("No shot from here")
            if race.round > 1
            else _("No shooting in round 1")
        )
        preview = partial(_hover, asking, space, detail)
        places, shown = (layout.hexagon(space, LIT),), space in listed.values()
        return Offer(
            space, names.space_name(space), detail, places, preview, listed=shown, faint=not in_arc
        )

    rest = [space for space in spaces if space not in listed.values()]
    best = list(listed.values())
    sentence = asking.say(_("{name}, put your chopper on any lit space."))
    legend = Key(BRIGHT, _("A target in its arc")), Key(FAINT, _("No shot from here"))
    return Prompt(sentence, [offer(space) for space in best + rest], best[0], legend=legend)


def _hover(asking: RaceAsking, space: Space, detail: str) -> Preview:
    seat = asking.team.seat
    arc = [
        Piece(f"arc-{index}", "", Layer.MARKS, _IN_ARC, Pose(*layout.middle(ahead)))
        for index, ahead in enumerate(front_arc(space))
        if asking.position.round > 1
    ]
    pieces = (*chopper(seat, asking.players[seat], space, 0.75), *arc)
    return Preview(pieces, (Note(below_the_road(layout.middle(space)), detail),))


def ask_repair(asking: RaceAsking) -> Prompt:
    offers = []
    for option in asking.options:
        if option == NO:
            offers.append(Offer(NO, _("No repair"), _("Sit out the rest of the round"), key="0"))
            continue
        car = asking.position.cars(asking.team.seat)[SIZE_OF[str(option)]]
        detail = _("As good as new") if car.operable else _("It can move again")
        offer = Offer(option, _(names.CARS[car.size]), detail, key=car_key(car))
        offers.append(asking.on_vehicle(car, offer))
    return Prompt(asking.say(_("{name}, which car will you repair?")), offers)
