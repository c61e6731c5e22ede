"""What Skid's odds are put as: the risks of a move or a collision, and an attack's chances."""

from collections.abc import Callable

from hairpin.api import Event, Forecast, Odds, as_percent
from hairpin_skid import events
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.words import _


def of_the_move(vehicle: Vehicle, *, certain: bool = True, otherwise: str = "") -> Forecast:
    """Shifts are taken to cancel slides, then spins, then hazards, and then to clear hazards.

    A button that itself says what is `certain` has only the rest.
    """
    number = vehicle.number

    def wipes_out(event: Event) -> bool:
        return isinstance(event, events.WipedOut) and event.vehicle == number

    def is_wrecked(event: Event) -> bool:
        return isinstance(event, events.Wrecked | events.LeftTable) and event.vehicle == number

    def words(odds: Odds[Race]) -> str:
        risks: dict[str, Callable[[Event], bool]] = {
            _("{chance} slide"): lambda event: isinstance(event, events.Slides),
            _("{chance} wipeout"): wipes_out,
            _("{chance} out"): is_wrecked,
        }
        chances = {sentence: odds.that(counts) for sentence, counts in risks.items()}
        roughly = "" if odds.exact else "≈"  # Three of "about" would not fit on a button.
        told = (
            sentence.format(chance=roughly + as_percent(chance))
            for sentence, chance in chances.items()
            if chance and (certain or chance < 1 - 1e-9)
        )
        return " · ".join(told) or (otherwise if odds.exact else "")

    return Forecast(words, until=lambda event: isinstance(event, events.WipedOut | events.Wrecked))


def of_the_collision(vehicle: Vehicle) -> Forecast:
    """For the side that declares last, when only the dice are left to decide."""
    number = vehicle.number

    def damages(event: Event) -> bool:
        return isinstance(event, events.Damaged) and event.vehicle == number

    def wrecks(event: Event) -> bool:
        return isinstance(event, events.Damaged) and (event.vehicle, event.hull) == (number, 0)

    def words(odds: Odds[Race]) -> str:
        return odds.risks({_("{chance} damaged"): damages, _("{chance} wrecked"): wrecks})

    # Damage is no end, as an exploding ram hurts its own vehicle before the other rolls to evade.
    # A ram may come through with no hazards: then whatever follows is the end.
    ends = (
        *(events.Shaken, events.Collided, events.HitObstacle, events.WipedOut, events.Wrecked),
        *(events.LaidTemplate, events.Attacked, events.SentryFired, events.RolledToHit),
    )
    return Forecast(words, until=lambda event: isinstance(event, ends))


def of_the_attack(target: Vehicle) -> Forecast:
    """Any attacks declared before it count too."""
    number = target.number

    def damages(event: Event) -> bool:
        return isinstance(event, events.Damaged) and event.vehicle == number

    def words(odds: Odds[Race]) -> str:
        return _("{chance} to damage").format(chance=odds.in_words(odds.that(damages)))

    def settles(event: Event) -> bool:
        return damages(event) or isinstance(event, events.WipedOut | events.Wrecked)

    return Forecast(words, until=settles)
