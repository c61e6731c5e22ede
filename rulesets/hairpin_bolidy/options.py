"""What the players agree before a race."""

from pydantic import Field

from hairpin.api import N_, CompanionOptions, Keyword
from hairpin_bolidy.content.deck import Deck
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.words import _, ngettext


class Claims(Keyword):
    AUTOMATIC = N_("automatic")
    BY_HAND = N_("by hand")


class RaceOptions(CompanionOptions):
    follow_cars: bool = Field(
        default=False,
        title=N_("Follow the cars"),
        description=N_("The chosen track is the one on your table, so Hairpin counts the squares."),
    )
    track: Track = Field(
        default_factory=lambda: Track.shipped("orchard-park"),
        title=N_("Track"),
        description=N_("The circuit to race on."),
    )
    laps: int = Field(
        default=5,
        ge=1,
        le=10,
        title=N_("Laps"),
        description=N_("5 to 10, or a sprint of 1 to 4."),
    )
    claims: Claims = Field(
        default=Claims.AUTOMATIC,
        title=N_("Claims"),
        description=N_("By hand, a lap token or pit card that you forget to take is lost."),
    )
    play_on: bool = Field(
        default=False,
        title=N_("Play on"),
        description=N_("Race on after the winner, for the other places."),
    )
    deck: Deck = Field(
        default_factory=lambda: Deck.shipped("race-day"),
        title=N_("Event cards"),
        description=N_("The deck to draw from on purple squares."),
    )

    @property
    def knows_squares(self) -> bool:
        return self.follow_cars or not self.at_the_table

    @property
    def light_hand(self) -> bool:
        """Following the cars takes every throw."""
        return not self.knows_squares

    @property
    def is_sprint(self) -> bool:
        return self.laps < 5

    @property
    def cards_needed(self) -> tuple[int, int]:
        """Fuel cards and tyre cards, by the rule **length**."""
        if self.is_sprint:
            return 1, 0
        return (2, 1) if self.laps < 8 else (3, 2)

    def unused(self, seats: int) -> set[str]:
        if not self.at_the_table:
            return {"follow_cars"}
        return set() if self.follow_cars else {"track"}

    def remark(self) -> str:
        fuel, tyres = self.cards_needed
        if self.is_sprint:
            return _("A sprint is a house rule. It needs one pit stop, for fuel.")
        return ngettext(
            "This race needs {count} pit stop: {fuel} for fuel and {tyres} for tyres.",
            "This race needs {count} pit stops: {fuel} for fuel and {tyres} for tyres.",
            fuel + tyres,
        ).format(count=fuel + tyres, fuel=fuel, tyres=tyres)
