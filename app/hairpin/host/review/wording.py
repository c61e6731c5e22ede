"""A review's figures in sentences."""

from collections.abc import Iterator
from itertools import accumulate

from hairpin.bots.review.findings import Cause, Review, Swing
from hairpin.engine.errors import brief
from hairpin.engine.play.game import Game
from hairpin.words import _

LONGEST_NAME = 20


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def signed(share: float) -> str:
    points = round(100 * share)
    return f"{points:+}%".replace("-", "−") if points else "0%"


def verdict(review: Review, game: Game) -> tuple[str, str]:
    """The answer to "was it luck?", and the figures behind it."""
    seats = range(len(game.setup.seats))
    winner = None if game.question or game.stopped else game.outcome.winner
    if winner is None:
        luckiest = max(seats, key=review.luck_of)
        sentence = _("{name} has had the best of the dice: {luck} to the chance of winning.")
        return _("Nobody has won"), sentence.format(
            name=_name(game, luckiest), luck=signed(review.luck_of(luckiest))
        )
    start, luck = review.chances[0][winner], review.luck_of(winner)
    gain, name = 1 - start, _name(game, winner)
    if game.setup.options.at_the_table:
        figures = _("Hairpin did not see the real table, so these figures are only part of it.")
        return _("{name} wins!").format(name=name), figures
    gift = max(review.mistakes, key=lambda mistake: mistake.shifts[winner], default=None)
    if gift and gift.shifts[winner] >= max(gain / 2, luck):
        answer = _("{name} won after a rival's mistake")
    elif luck >= gain * 2 / 3:
        answer = _("{name} won mostly by luck")
    elif luck >= gain / 3:
        answer = _("{name} won by luck and by play")
    elif luck >= -gain / 3:
        answer = _("{name} won mostly by play")
    else:
        answer = _("{name} won in spite of the dice")
    figures = _("From {start} at the start: {luck} by the dice, {play} by decisions and all else.")
    play = (100 - round(100 * start) - round(100 * luck)) / 100  # So that they add up as shown.
    return answer.format(name=name), figures.format(
        start=percent(start), luck=signed(luck), play=signed(play)
    )


def seat_of(swing: Swing, game: Game) -> int:
    """Who made the mistake. Anything else is its player's, unless it did far more to another."""
    if swing.mistake:
        return swing.mistake.seat
    player = game.history.player_of(swing.turn)
    if player is not None and abs(swing.shifts[player]) >= swing.size * 0.6:
        return player
    return max(range(len(swing.shifts)), key=lambda seat: abs(swing.shifts[seat]))


def turn_numbers(game: Game) -> list[int]:
    """As players count them. A turn with no decision, such as an opening roll, joins the next."""
    history = game.history
    counted = (history.player_of(turn) is not None for turn in range(len(history.turns)))
    return list(accumulate(counted, initial=1))


def title(swing: Swing, game: Game) -> str:
    seat = seat_of(swing, game)
    if swing.mistake:
        sentence = _("Turn {turn}: {name} makes a mistake")
    elif not round(100 * swing.shifts[seat]):
        sentence = _("Turn {turn}")
    elif swing.cause is Cause.PLAY and swing.shifts[seat] > 0:
        sentence = _("Turn {turn}: {name} gains ground")
    elif swing.cause is Cause.PLAY:
        sentence = _("Turn {turn}: {name} loses ground")
    elif swing.shifts[seat] > 0:
        sentence = _("Turn {turn}: {name} has good luck")
    else:
        sentence = _("Turn {turn}: {name} has bad luck")
    return sentence.format(turn=turn_numbers(game)[swing.turn], name=_name(game, seat))


def effect(swing: Swing, review: Review, game: Game) -> str:
    seat = seat_of(swing, game)
    if swing.mistake:
        return _("It cost {share} of the chance of winning.").format(share=percent(swing.size))
    sentence = (
        _("{name}: {luck} by the dice, which leaves a chance of {after}.")
        if swing.cause is Cause.DICE
        else _("{name}: from {before} to {after}, of which {luck} by the dice.")
    )
    before, after = (percent(row[seat]) for row in review.chances[swing.turn : swing.turn + 2])
    luck = signed(review.luck[swing.turn][seat])
    return sentence.format(name=_name(game, seat), before=before, after=after, luck=luck)


def account(review: Review, seat: int, name: str) -> str:
    sentence = _("{name}: dice {luck}, own mistakes {mistakes}, other play {rest}")
    return sentence.format(
        name=name,
        luck=signed(review.luck_of(seat)),
        mistakes=signed(-review.mistakes_of(seat)),
        rest=signed(review.rest_of(seat)),
    )


def report(review: Review, game: Game) -> Iterator[str]:
    yield from verdict(review, game)
    for index, seat in enumerate(game.setup.seats):
        yield f"  {account(review, index, seat.name)}"
    if points := review.turning_points():
        yield _("Turning points")
    for swing in points:
        yield f"  {title(swing, game)} ({signed(swing.shifts[seat_of(swing, game)])})"


def _name(game: Game, seat: int) -> str:
    return brief(game.setup.seats[seat].name, LONGEST_NAME)
