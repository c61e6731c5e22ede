"""Each player's laps, pit cards and penalties."""

from hairpin.api import Dashboard, Gauge, Slot
from hairpin_bolidy.choices import Pile, car_id
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race
from hairpin_bolidy.view import art
from hairpin_bolidy.words import _, ngettext


def dashboard(race: Race, car: Car) -> Dashboard:
    gauges = (_laps(race, car), _cards(race, car), _penalties(car))
    return Dashboard(car.seat, (gauges,), status(race, car))


def status(race: Race, car: Car) -> str:
    if car.seat in race.finishers:
        return _("Finished")
    if car.retired:
        return _("Retired")
    if race.is_over:
        return ""
    if car.waits:
        return ngettext("Sits out {count}", "Sits out {count}", car.waits).format(count=car.waits)
    if car.in_pit:
        return _("In the pits")
    return _("Behind START") if car.progress < 0 else ""


def _laps(race: Race, car: Car) -> Gauge:
    laps = race.terms.laps
    slots = tuple(Slot(art.TOKENS[Pile.LAP], lap < car.laps, round=True) for lap in range(laps))
    if car.laps < laps:
        caption = _("Lap {lap} of {laps}").format(lap=car.laps + 1, laps=laps)
    else:
        caption = _("All laps") if car.seat in race.finishers else _("Extra lap")
    spoken = _("Lap tokens: {count} of {laps}").format(count=car.laps, laps=laps)
    return Gauge(caption, slots, spoken, _counts(car, "laps"))


def _cards(race: Race, car: Car) -> Gauge:
    terms = race.terms
    # Translators: each is one letter, for an empty slot of a fuel card and of a tyre card.
    fuel, tyres = _("F"), _("T")
    slots = (
        *(Slot(art.TOKENS[Pile.FUEL], card < car.fuel, letter=fuel) for card in range(terms.fuel)),
        *(
            Slot(art.TOKENS[Pile.TYRES], card < car.tyres, letter=tyres)
            for card in range(terms.tyres)
        ),
    )
    spoken = _("Fuel cards: {fuel} of {all_fuel}. Tyre cards: {tyres} of {all_tyres}").format(
        fuel=car.fuel, all_fuel=terms.fuel, tyres=car.tyres, all_tyres=terms.tyres
    )
    return Gauge(_("Pit stops"), slots, spoken, _counts(car, "fuel", "tyres"))


def _penalties(car: Car) -> Gauge:
    slots = tuple(Slot(art.PENALTY_TOKEN, token < car.penalties) for token in range(PENALTY_LIMIT))
    spoken = _("Penalty tokens: {count} of {limit}").format(
        count=car.penalties, limit=PENALTY_LIMIT
    )
    return Gauge(_("Penalties"), slots, spoken, _counts(car, "penalties", "waits"))


def _counts(car: Car, *names: str) -> tuple[str, ...]:
    return tuple(f"{car_id(car.seat)}-{name}" for name in names)
