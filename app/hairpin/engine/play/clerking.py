"""What a game's host does for the people at a real table, by way of Hairpin's own edits."""

from contextlib import suppress
from dataclasses import replace

from hairpin.api import Options
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.play.edits import Edit, apply
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat
from hairpin.engine.play.table_edits import JOIN, LIGHT_HAND, TAKE_OVER, clerk_of
from hairpin.words import _


def follow_the_seats(game: Game) -> None:
    """Between turns, record which seats want the light hand, if that has changed."""
    setup, clerk = game.setup, clerk_of(game.position)
    has_people = any(seat.driver is Driver.PERSON for seat in setup.seats)
    if setup.options.light_hand and game.question and (clerk or has_people):
        light = tuple(filter(setup.is_light, range(game.seats)))
        if not game.history.is_in_mid_turn and (clerk is None or clerk.light != light):
            with suppress(IllegalAnswerError):  # Then it is tried again after the next turn.
                game.edit(Edit(LIGHT_HAND, light))


def can_be_taken_over(game: Game) -> bool:
    """Whether the table can waive the rest of a guided turn, or of one of its own calls."""
    clerk = clerk_of(game.position)
    if not (clerk and game.question):
        return False
    is_light = clerk.under_way is not None or game.active_seat in clerk.light
    if is_light and not game.history.is_in_mid_turn:
        return False
    try:
        apply(Edit(TAKE_OVER, ()), game.setup, game.position)
    except IllegalAnswerError:
        return False
    return True


def join(game: Game, seat: Seat, options: Options) -> None:
    """Seat one more player. The `options` differ from the game's in that seat's alone."""
    before, count = game.setup, game.seats
    if game.seats_waiting:
        raise IllegalAnswerError(_("another player is waiting for this turn to end"))
    game.setup = replace(before.with_seats((*before.seats[:count], seat)), options=options)
    try:
        game.edit(Edit(JOIN, count))
    except IllegalAnswerError:
        game.setup = before
        raise
