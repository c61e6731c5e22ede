"""The state of a race."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from hairpin.api import CompanionPosition
from hairpin_bolidy.choices import Pile
from hairpin_bolidy.content.deck import PLAIN_CARDS, Card
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.options import Claims, RaceOptions
from hairpin_bolidy.words import _

CAR_LENGTH = 3
PENALTY_LIMIT = 5
WAIT_LIMIT = 99
"""Far more turns to sit out than a race or a referee gives. A file with more is refused."""


@dataclass(frozen=True, slots=True)
class Measures:
    """A track's numbers, which are quicker to look up here than in its `plan`."""

    plan: Track
    squares: int
    pit_entry: int
    pit_length: int
    corners: frozenset[int]
    events: frozenset[int]

    @classmethod
    def of(cls, plan: Track) -> "Measures":
        corners, events = frozenset(plan.corners), frozenset(plan.events)
        return cls(plan, plan.squares, plan.pit_entry, plan.pit_length, corners, events)


@dataclass(frozen=True, slots=True)
class Terms:
    """The options, in the form that the rules consult."""

    revision: int
    seats: int
    laps: int
    fuel: int
    tyres: int
    by_hand: bool
    play_on: bool
    cards: dict[str, Card]
    at_the_table: bool
    knows_squares: bool
    """On the screen, and at a real table whose cars Hairpin follows."""
    track: Measures
    """If the squares are not known, the track serves only to judge how long a lap is."""

    def card(self, card_id: str) -> Card:
        return self.cards.get(card_id) or PLAIN_CARDS[card_id]


@dataclass(slots=True)
class Car:
    seat: int
    progress: int = 0
    """Squares driven on this lap: a whole circuit on reaching START, below 0 if pushed back."""
    in_pit: bool = False
    laps: int = 0
    fuel: int = 0
    tyres: int = 0
    penalties: int = 0
    waits: int = 0
    laps_due: int = 0
    """Lap tokens earned and not yet claimed."""
    card_due: bool = False
    retired: bool = False

    def copy(self) -> "Car":
        return Car(
            self.seat,
            self.progress,
            self.in_pit,
            self.laps,
            self.fuel,
            self.tyres,
            self.penalties,
            self.waits,
            self.laps_due,
            self.card_due,
            self.retired,
        )

    def add_cards(self, kind: Pile, count: int) -> None:
        if kind is Pile.FUEL:
            self.fuel += count
        else:
            self.tyres += count

    def back_to_start(self) -> None:
        self.progress, self.in_pit = 0, False


@dataclass(slots=True)
class Move:
    """A move that is about to be made."""

    steps: int
    both_dice: bool = False
    by_card: bool = False


class Met(StrEnum):
    RAM = "ram"
    CORNER = "corner"
    CARD = "card"
    ALONGSIDE = "alongside"
    LAP = "lap"
    FUEL = "fuel"
    TYRES = "tyres"
    SURPLUS_STOP = "surplus-stop"
    RESTART = "restart"


@dataclass(frozen=True, slots=True)
class News:
    """The chief thing that a car has met since its last throw."""

    seat: int
    met: Met
    rival: int | None = None
    card: str = ""


@dataclass(slots=True)
class Race(CompanionPosition):
    terms: Terms = field(compare=False, repr=False)
    cars: list[Car]
    active: int | None
    """Whose turn it is. None until the opening roll."""
    drawn: tuple[str, ...]
    """The cards that have gone under the deck, top one first. The rest have no order yet."""
    finishers: tuple[int, ...]
    last_card: str = ""
    move: Move | None = None
    news: tuple[News, ...] = ()
    """Kept only while following the cars on a real table, where nothing is acted out."""
    goes_again: bool = False
    """Whether a card has given another turn to one that is left to the table."""
    is_stopping: bool = False
    """Whether the active car has just turned in, and has yet to be given its card."""

    @classmethod
    def on_the_grid(cls, options: RaceOptions, seats: int, revision: int) -> "Race":
        fuel, tyres = options.cards_needed
        terms = Terms(
            revision=revision,
            seats=seats,
            laps=options.laps,
            fuel=fuel,
            tyres=tyres,
            by_hand=options.claims is Claims.BY_HAND,
            play_on=options.play_on,
            cards={card.id: card for card in options.deck.cards},
            at_the_table=options.at_the_table,
            knows_squares=options.knows_squares,
            track=Measures.of(options.track),
        )
        return cls(terms, [Car(seat) for seat in range(seats)], None, (), ())

    def copy(self) -> "Race":
        cars = [car.copy() for car in self.cars]
        return Race(
            self.terms,
            cars,
            self.active,
            self.drawn,
            self.finishers,
            self.last_card,
            self.move,
            self.news,
            self.goes_again,
            self.is_stopping,
            clerk=self.clerk,
        )

    def news_of(self, seat: int) -> News | None:
        return next((news for news in self.news if news.seat == seat), None)

    def drop_news(self, seat: int) -> None:
        self.news = tuple(news for news in self.news if news.seat != seat)

    @property
    def is_over(self) -> bool:
        if not self.finishers:
            return False
        return not self.terms.play_on or len(self.racing) <= 1

    @property
    def racing(self) -> list[Car]:
        return [car for car in self.cars if car.seat not in self.finishers and not car.retired]

    def still_needed(self, car: Car) -> list[Pile]:
        """The kinds of pit card that the car is short of."""
        needed = [Pile.FUEL] if car.fuel < self.terms.fuel else []
        return [*needed, Pile.TYRES] if car.tyres < self.terms.tyres else needed

    def stops_left(self, car: Car) -> int:
        stops = self.terms.fuel + self.terms.tyres - car.fuel - car.tyres
        return stops - 1 if car.card_due else stops

    def squares_to_go(self, car: Car) -> int:
        """The least that the car has yet to drive, with a lap for each stop that it must make."""
        track, laps_for_stops = self.terms.track, self.stops_left(car)
        past_entry = car.progress - track.pit_entry + (1 if car.in_pit else 0)
        if laps_for_stops and past_entry > 0:
            laps_for_stops += 1  # This lap's pit entry is behind it.
        elif past_entry <= -track.squares:
            laps_for_stops -= 1  # Pushed back over START, it has the last lap's entry ahead too.
        laps = max(self.terms.laps - car.laps - car.laps_due, laps_for_stops, 1)
        return laps * track.squares - car.progress

    def standing(self, car: Car) -> int:
        """As `squares_to_go`, for show in mid-turn: a car at the line or the box has got there."""
        if car.in_pit and self.active == car.seat and self.is_stopping and self.stops_left(car):
            car = replace(car, card_due=True)
        has_won = car.laps + car.laps_due >= self.terms.laps and not self.stops_left(car)
        return 0 if has_won and car.laps_due else self.squares_to_go(car)

    def check(self) -> None:
        seats = range(self.terms.seats)
        if len(self.cars) != len(seats):
            raise ValueError(_("there is not one car for each player"))
        if [car.seat for car in self.cars] != list(seats):
            raise ValueError(_("the cars are not in seating order"))
        named = (*self.finishers, self.active or 0, *(news.rival or 0 for news in self.news))
        if any(seat not in seats for seat in named) or _repeats(self.finishers):
            raise ValueError(_("it names a car that is not in the race"))
        if self.active in self.finishers and not self.is_over:
            raise ValueError(_("it is the turn of a car that has finished"))
        if not self.is_over and len(self.racing) < 2:
            raise ValueError(_("at least two players must still be in"))
        if _repeats(self.drawn) or not self.terms.cards.keys() >= set(self.drawn):
            raise ValueError(_("the cards drawn are not those of the deck"))
        shown = {self.last_card, *(news.card for news in self.news)}
        if not shown <= {"", *self.terms.cards, *PLAIN_CARDS} or self.move:
            raise ValueError(_("a card or a move is under way that cannot be"))
        for car in self.cars:
            if not self._is_possible(car):
                sentence = _("car {number} holds more or less than a car can")
                raise ValueError(sentence.format(number=car.seat + 1))

    def _is_possible(self, car: Car) -> bool:
        return (
            min(car.laps, car.laps_due, car.fuel, car.tyres, car.penalties, car.waits) >= 0
            and car.laps + car.laps_due <= self.terms.laps
            and car.fuel <= self.terms.fuel
            and car.tyres <= self.terms.tyres
            and self.stops_left(car) >= 0
            and car.penalties <= PENALTY_LIMIT
            and car.waits <= WAIT_LIMIT
            and car.progress <= self.terms.track.squares
        )


def _repeats(items: tuple[object, ...]) -> bool:
    return len(set(items)) < len(items)
