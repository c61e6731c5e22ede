"""The fifth penalty, which starts a car's race again."""

from hairpin.api import Ruling, Script, ruling
from hairpin_bolidy import events
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race
from hairpin_bolidy.words import _


def restart(race: Race, car: Car) -> Script[None]:
    if car.penalties < PENALTY_LIMIT:
        return
    car.penalties = min(car.penalties, PENALTY_LIMIT) if race.clerk else car.penalties
    ruled = yield from ruling(
        race,
        car.seat,
        Topic.RESTART,
        lambda: _("Back to START"),
        lambda: car.penalties >= PENALTY_LIMIT,
    )
    if ruled is Ruling.WAIVE:
        car.penalties = PENALTY_LIMIT - 1
    elif ruled is Ruling.PLAY:
        car.back_to_start()
        car.laps = car.fuel = car.tyres = car.penalties = car.waits = car.laps_due = 0
        car.card_due = False
        yield events.Restarted(car.seat)
