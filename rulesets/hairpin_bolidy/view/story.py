"""Each event as a sentence for the log."""

from collections.abc import Sequence

from hairpin.api import N_, Event, Player
from hairpin_bolidy import events
from hairpin_bolidy.board.board import Trip
from hairpin_bolidy.choices import Colour, Pile
from hairpin_bolidy.content.deck import PLAIN_CARDS
from hairpin_bolidy.view.organiser import card_title, effect_in_words
from hairpin_bolidy.words import _, ngettext

_SENTENCES: dict[type[Event], str] = {
    events.RolledForFirst: N_("{name} rolls {number} for the start."),
    events.GoesFirst: N_("{name} starts the race."),
    events.Moved: N_("{name} drives to square {trip.square}."),
    events.HadATurn: N_("{name} passes the dice on."),
    events.StayedOut: N_("{name} stays on the track."),
    events.TurnedIn: N_("{name} turns into the pit lane."),
    events.TurnedInToFinish: N_("{name} turns into the pit lane."),
    events.Rammed: N_("{name} rams {rival}, goes back and takes penalty number {penalties}."),
    events.Alongside: N_("{name} pulls alongside {rival}."),
    events.CrossedLine: N_("{name} crosses the line."),
    events.LapEarned: N_("{name} completes lap {laps}."),
    events.MovedByCard: N_("The card moves {name} to square {trip.square}."),
    events.Restarted: N_("A fifth penalty! {name} goes back to START with nothing."),
    events.DrivesOn: N_("{name} has every lap but is short of a pit stop, and drives on."),
    events.Claimed: N_("{name} turns to the organiser."),
    events.ForgotLap: N_("{name} did not claim the lap token, so that lap does not count."),
    events.ForgotCard: N_("{name} left the pits without claiming a card."),
}


def tell(event: Event, players: Sequence[Player]) -> str:
    facts = event.facts(players)
    if facts.get("rival") is not None:
        facts["rival"] = players[facts["rival"]].name
    if isinstance(event, events.DrewCard):
        facts |= {"title": card_title(event.card), "effect": effect_in_words(event.card)}
    return (_on_a_real_table(event) or _sentence(event)).format(**facts)


def _on_a_real_table(event: Event) -> str | None:
    """The sentence that needs no square and no rival, if Hairpin was told of neither."""
    match event:
        case events.Moved(trip=Trip(square=None)):
            return _("{name} drives on.")
        case events.MovedByCard(trip=Trip(square=None)):
            return _("The card moves {name}.")
        case events.Rammed(rival=None):
            return _("{name} rams a rival, goes back and takes penalty number {penalties}.")
        case events.SpunOff(trip=Trip(square=None), turns=turns):
            return ngettext(
                "{name} spins off, goes back and sits out {turns} turn.",
                "{name} spins off, goes back and sits out {turns} turns.",
                turns,
            )
    return None


def _sentence(event: Event) -> str:
    match event:
        case events.RaceSet(laps=laps, tyres=0):
            return ngettext(
                "The race is {laps} lap long, with one stop for fuel.",
                "The race is {laps} laps long, with one stop for fuel.",
                laps,
            )
        case events.RaceSet(laps=laps):
            return ngettext(
                "The race is {laps} lap long. Stops to make: {fuel} for fuel, {tyres} for tyres.",
                "The race is {laps} laps long. Stops to make: {fuel} for fuel, {tyres} for tyres.",
                laps,
            )
        case events.Threw():
            return _throw(event)
        case events.SpunOff(turns=turns):
            return ngettext(
                "{name} spins off at corner {trip.square}, goes back and sits out {turns} turn.",
                "{name} spins off at corner {trip.square}, goes back and sits out {turns} turns.",
                turns,
            )
        case events.SatOut(turns_left=0):
            return _("{name} sits out, and the wait is over.")
        case events.SatOut(turns_left=left):
            return ngettext(
                "{name} sits out, with {turns_left} more turn to wait.",
                "{name} sits out, with {turns_left} more turns to wait.",
                left,
            )
        case events.DrewCard(card=card) if card.id in PLAIN_CARDS:
            return _("{name} draws a card. {effect}.")
        case events.DrewCard():
            return _("{name} draws “{title}”. {effect}.")
        case events.Finished(place=1):
            return _("{name} takes the chequered flag and wins!")
        case events.Finished(place=2):
            return _("{name} finishes second.")
        case events.Finished():
            return _("{name} finishes third.")
    return _in_the_pits(event) or _(_SENTENCES[type(event)])


def _throw(event: events.Threw) -> str:
    if event.colour is None:
        return _("{name} throws {number}.")
    if event.colour is Colour.RED:
        return ngettext(
            "{name} throws {number} and red: {steps} square.",
            "{name} throws {number} and red: {steps} squares.",
            event.steps,
        )
    return ngettext(
        "{name} throws {number} and green: {steps} square.",
        "{name} throws {number} and green: {steps} squares.",
        event.steps,
    )


def _in_the_pits(event: Event) -> str | None:
    match event:
        case events.TookCard(kind=Pile.FUEL):
            return _("{name} refuels, and takes a fuel card.")
        case events.TookCard():
            return _("{name} changes tyres, and takes a tyre card.")
        case events.PitLight(colour=Colour.GREEN):
            return _("Green light: {name} may leave the box.")
        case events.PitLight():
            return _("Red light: {name} stays in the box.")
        case events.StoppedTooOften(returned=Pile.FUEL):
            return _("{name} needed no stop, so goes back to START and returns a fuel card.")
        case events.StoppedTooOften():
            return _("{name} needed no stop, so goes back to START and returns a tyre card.")
    return None
