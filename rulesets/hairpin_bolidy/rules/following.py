"""Following the cars on a real table: keeps what each has met, for the group to read."""

from typing import Any

from hairpin.api import Event, Script
from hairpin_bolidy import events
from hairpin_bolidy.choices import Pile
from hairpin_bolidy.position import Met, News, Race


def keeping_news(race: Race, turn: Script[None]) -> Script[None]:
    """Play the turn unchanged. A car's news stands until it throws again."""
    answer: Any = None
    while True:
        try:
            step = turn.send(answer)
        except StopIteration:
            return
        if isinstance(step, Event) and step.seat is not None:
            _note(race, step, step.seat)
        answer = yield step


def _note(race: Race, event: Event, seat: int) -> None:
    match event:
        case events.Threw():
            race.drop_news(seat)
            return
        case events.Rammed():
            news = News(seat, Met.RAM, event.rival)
        case events.SpunOff():
            news = News(seat, Met.CORNER)
        case events.DrewCard():
            news = News(seat, Met.CARD, card=event.card.id)
        case events.TookCard():
            news = News(seat, Met.FUEL if event.kind is Pile.FUEL else Met.TYRES)
        case events.StoppedTooOften():
            news = News(seat, Met.SURPLUS_STOP)
        case events.Restarted():
            news = News(seat, Met.RESTART)
        # A card explains where the car stands, so what its move leads to does not displace it.
        case events.LapEarned() if not _has_drawn(race, seat):
            news = News(seat, Met.LAP)
        case events.Alongside() if not _has_drawn(race, seat):
            news = News(seat, Met.ALONGSIDE, event.rival)
        case _:
            return
    race.drop_news(seat)
    race.news += (news,)


def _has_drawn(race: Race, seat: int) -> bool:
    news = race.news_of(seat)
    return news is not None and news.met is Met.CARD
