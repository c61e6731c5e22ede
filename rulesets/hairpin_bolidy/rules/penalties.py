"""The fifth penalty, which starts a car's race again."""

from hairpin.api import Script
from hairpin_bolidy import events
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race


def restart(race: Race, car: Car) -> Script[None]:
    if car.penalties >= PENALTY_LIMIT:
        car.back_to_start()
        car.laps = car.fuel = car.tyres = car.penalties = car.waits = car.laps_due = 0
        car.card_due = False
        yield events.Restarted(car.seat)
