"""Tells a group how far to move a car on their own table, and asks what came of it."""

from hairpin.api import Offer, Prompt, Tone
from hairpin_bolidy.board.table import TableBoard
from hairpin_bolidy.choices import Landing, Topic
from hairpin_bolidy.position import Car, Move
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view.prompts.asking import RaceAsking
from hairpin_bolidy.words import _, ngettext


def landing_prompt(asking: RaceAsking) -> Prompt:
    race = asking.position
    assert race.move
    car, move = asking.car, race.move
    crossed = asking.question.topic == Topic.PAST_THE_LINE
    needless = Landing.PITS in asking.options and asking.foresee(Landing.PITS).of(Rule.SURPLUS_STOP)
    words = {
        Landing.NOTHING: (_("Nothing more") if crossed else _("Nothing happened"), ""),
        Landing.LINE: _line(car, move),
        Landing.EVENT: (_("Event square"), _("Nose on purple")),
        Landing.RAM: (_("Ram"), _("Nose on a rival's nose")),
        Landing.PITS: (
            _("Into the pits"),
            _("Costs you a card") if needless else _("If you pass the entry"),
        ),
        Landing.CORNER: (_("Corner"), _("Nose on a red circle")),
    }
    dangers = {Landing.RAM, Landing.CORNER}
    if needless:
        dangers.add(Landing.PITS)
    # Each report keeps its digit, whichever others are left out.
    offers = [
        Offer(
            landing,
            *words[landing],
            tone=Tone.BAD if landing in dangers else Tone.PLAIN,
            key=str(digit),
        )
        for digit, landing in enumerate(words, 1)
        if landing in asking.options
    ]
    sentence = _("{name}, what happened after the line?") if crossed else _order(car, move)
    return Prompt(asking.say(sentence, count=abs(move.steps)), offers)


def _line(car: Car, move: Move) -> tuple[str, str]:
    if move.steps < 0:
        return _("Back over the line"), _("Now behind START")
    if TableBoard().lap_counts(car):
        return _("Crossed the line"), _("A lap, beyond START")
    return _("Past START again"), _("No token this time")


def _order(car: Car, move: Move) -> str:
    count = abs(move.steps)
    if move.steps < 0:
        return ngettext(
            "{name}, the card sends you back {count} square. What happened?",
            "{name}, the card sends you back {count} squares. What happened?",
            count,
        )
    if move.by_card:
        return ngettext(
            "{name}, the card moves you on {count} square. What happened?",
            "{name}, the card moves you on {count} squares. What happened?",
            count,
        )
    if car.in_pit:
        return ngettext(
            "{name}, move {count} square, onto the pit exit. What happened?",
            "{name}, move {count} squares, counting the pit exit as the first. What happened?",
            count,
        )
    return ngettext(
        "{name}, move {count} square. What happened?",
        "{name}, move {count} squares. What happened?",
        count,
    )
