"""A tiny ruleset with every kind of question, for testing the app on its own.

A player stakes 1 to 3 dice, the next player may call for them to be thrown again, and the pips
are scored. A six also draws a token worth 0 or 5.
"""

from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from hairpin import api

DIE = api.Die("die", (1, 2, 3, 4, 5, 6))


class ToyOptions(api.Options):
    target: int = 30


@dataclass(slots=True)
class Scores(api.Position):
    target: int = field(compare=False)
    points: list[int]
    active: int

    def copy(self):
        return Scores(self.target, list(self.points), self.active)

    def check(self):
        if min(self.points) < 0:
            raise ValueError("a score is below nothing")


@dataclass(slots=True)
class Scored(api.Event):
    rule = "score"
    points: int


@dataclass(slots=True)
class Bonus(Scored):
    rule = "bonus"


class ToyView(api.View):
    def heading(self, position):
        return f"to {position.target}"

    def scene(self, position):
        pawns = tuple(
            api.Piece(
                f"pawn-{seat}",
                player.name,
                api.Layer.VEHICLES,
                (api.Disc((0, 0), 3, player.colour), api.Label(player.name, (0, 5), 3, "#ffffff")),
                api.Pose(10 + 2 * position.points[seat], 15 + 15 * seat),
            )
            for seat, player in enumerate(self.players)
        )
        return api.Scene(api.Rect(0, 0, 140, 60), "#224433", pawns)

    def dashboards(self, position):
        return [api.Dashboard(seat, (), str(points)) for seat, points in enumerate(position.points)]

    def prompt(self, position, question, foresee):
        if isinstance(question, api.Amount):
            return api.Prompt("How many dice?")
        never = api.Offer("cheat", "Cheat", refusal=api.Refusal("Not at this table.", "score"))
        return api.Prompt("Again?", [*(api.Offer(o, o.title()) for o in question.options), never])

    def tell(self, event):
        return f"{self.players[event.seat].name} scores {event.points}."


class Toy(api.Ruleset):
    api_version = 1
    id = "toy"
    title = "Toy"
    tagline = goal = "Score the most."
    players = range(2, 4)
    minutes = (1, 2)
    rules: ClassVar = {"score": "Scoring", "bonus": "Bonus"}
    words = api.Words("hairpin")
    options = ToyOptions

    def start(self, options, seats):
        return Scores(options.target, [0] * seats, 0)

    def turn(self, position):
        seat, rival = position.active, (position.active + 1) % len(position.points)
        count = yield from api.amount(seat, "stake", 1, 3, 2)
        pips = yield from api.roll_many(DIE, count, by=seat)
        yield Scored(seat, sum(pips))
        if (yield from api.choose(rival, "again", ["keep", "again"])) == "again":
            pips = yield from api.roll_many(DIE, count, by=seat)
            yield Scored(seat, sum(pips))
        position.points[seat] += sum(pips)
        if 6 in pips:
            bonus = yield from api.draw("token", {0: 3, 5: 1, 9: 0}, by=seat)
            position.points[seat] += bonus
            yield Bonus(seat, bonus)
        position.active = rival

    def is_over(self, position):
        return max(position.points) >= position.target

    def outcome(self, position):
        best = position.points.index(max(position.points))
        return api.Outcome.ranked(position.points, best if self.is_over(position) else None)

    def view(self, options, players):
        return ToyView(players)


TOY = Toy()


class Refereed(Toy):
    """It has controls as the first release knew them, and has opted into nothing since."""

    def controls(self, position, players):
        def count(seat):
            counts = api.Counts(f"score-{seat}", seat, players[seat].name, position)
            set_to = partial(position.points.__setitem__, seat)
            return counts.number("points", "Points", range(100), position.points[seat], set_to)

        return [count(seat) for seat in range(len(players))]
