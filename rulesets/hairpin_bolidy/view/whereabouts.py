"""Where a followed car stands and what it met, as signs to be read across a table."""

from collections.abc import Sequence

from hairpin.api import N_, Gauge, Label, Plate, Player, Rect, Slot
from hairpin_bolidy.board.screen import square_of
from hairpin_bolidy.content.deck import Effect
from hairpin_bolidy.position import Car, Met, News, Race
from hairpin_bolidy.view import art
from hairpin_bolidy.view.organiser import effect_in_words
from hairpin_bolidy.words import _

_WIDTH = 13
"""In slots: all of the narrowest dashboard."""
_PLAIN, _BAD = "#565c67", "#b92f27"
_NEWS = {
    Met.RAM: (N_("Rammed {rival}: stays put"), _BAD),
    Met.CORNER: (N_("Spun off: stays put"), _BAD),
    Met.CARD: (N_("Card: {effect}"), "#5b3399"),
    Met.ALONGSIDE: (N_("Pulled alongside {rival}"), _PLAIN),
    Met.LAP: (N_("Lap completed"), art.GREEN),
    Met.FUEL: (N_("Took a fuel card"), art.GREEN),
    Met.TYRES: (N_("Took a tyre card"), art.GREEN),
    Met.SURPLUS_STOP: (N_("One stop too many"), _BAD),
    Met.RESTART: (N_("Fifth penalty: starts again"), _BAD),
}


def whereabouts(race: Race, car: Car, players: Sequence[Player]) -> tuple[tuple[Gauge], ...]:
    """Two rows. The second keeps its room when it is empty, so that nothing changes size."""
    place = _sign(_place(race, car), 20, art.LIGHT, art.INK)
    news = race.news_of(car.seat)
    return (place,), (_news(race, news, players) if news else Gauge("", (), ""),)


def _place(race: Race, car: Car) -> str:
    square = square_of(race.terms.track, car)
    if square is None:
        return _("PIT {number}").format(number=car.seat + 1)
    return _("Square {number}").format(number=square) if square else _("START")


def _news(race: Race, news: News, players: Sequence[Player]) -> Gauge:
    text, colour = _NEWS[news.met]
    rival = "" if news.rival is None else players[news.rival].name
    text, effect = _(text), ""
    if news.card:
        card = race.terms.card(news.card)
        effect = effect_in_words(card)
        if card.effect is Effect.MOVE:  # The square allows for it, so it must not read as an order.
            text, effect = _("Moved by a card: {effect}"), f"{card.amount:+}".replace("-", "\u2212")
    return _sign(text.format(rival=rival, effect=effect), 15, colour, art.WHITE)


def _sign(text: str, size: float, paper: str, ink: str) -> Gauge:
    plate = Rect.centred(20 * _WIDTH, 24)
    label = Label(text, (0, 0), size, ink, bold=True, room=(plate.width - 8, plate.height))
    return Gauge("", (Slot((Plate(plate, 5, paper), label), width=_WIDTH),), text)
