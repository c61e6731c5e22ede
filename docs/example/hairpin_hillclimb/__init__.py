"""Hill Climb: a push-your-luck race up a mountain road, and a whole ruleset in one file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import cos, pi, sin
from typing import ClassVar

from hairpin import api

DIE = api.Die("die", (1, 2, 3, 4, 5, 6))
STRAIGHT = 10
"""Squares from one bend to the next."""


class HillOptions(api.Options):
    bends: int = api.Field(default=3, ge=1, le=5, title="Bends", description="The hill's height.")


@dataclass(slots=True)
class Climb(api.Position):
    summit: int
    squares: list[int]
    active: int = 0
    gear: int = 0

    def copy(self) -> "Climb":
        return replace(self, squares=list(self.squares))

    def check(self) -> None:
        if not all(0 <= square <= self.summit for square in self.squares):
            raise ValueError("a car is off the road")


@dataclass(slots=True)
class Drove(api.Event):
    rule = "drive"
    start: int
    end: int


class Stalled(Drove):
    rule = "stall"


class HillClimb(api.Ruleset[Climb, HillOptions]):
    api_version = 1
    id = "hillclimb"
    title = "Hill Climb"
    tagline = "One die and a mountain road. Change up once more, or park while you are ahead?"
    goal = (
        "Be first to the summit. Throw the die and drive that far, then park or throw again. "
        "Each throw must beat the last, or you stall and roll back to the bend behind you. "
        "A six ends your turn."
    )
    players = range(2, 5)
    minutes = (3, 8)
    rules: ClassVar = {"drive": "Driving", "stall": "Stalling"}
    options = HillOptions

    def start(self, options: HillOptions, seats: int) -> Climb:
        # Those who play later start further up.
        return Climb(STRAIGHT * (options.bends + 1), list(range(seats)))

    def turn(self, climb: Climb) -> api.Script[None]:
        seat = climb.active
        while climb.gear < 6 and not self.is_over(climb):
            options = ["park", "throw"] if climb.gear else ["throw"]
            if (yield from api.choose(seat, "push", options, wait=True)) == "park":
                break
            start, thrown = climb.squares[seat], (yield from api.roll(DIE, by=seat))
            if thrown <= climb.gear:
                climb.squares[seat] -= start % STRAIGHT
                yield Stalled(seat, start, climb.squares[seat])
                break
            climb.gear, climb.squares[seat] = thrown, min(start + thrown, climb.summit)
            yield Drove(seat, start, climb.squares[seat])
        climb.active, climb.gear = (seat + 1) % len(climb.squares), 0

    def is_over(self, climb: Climb) -> bool:
        return climb.summit in climb.squares

    def outcome(self, climb: Climb) -> api.Outcome:
        winner = climb.squares.index(climb.summit) if self.is_over(climb) else None
        return api.Outcome.ranked(climb.squares, winner)

    def policy(self, climb: Climb, question: api.Decision) -> api.Id:
        at_stake = climb.squares[question.seat] % STRAIGHT
        gain = sum(face if face > climb.gear else -at_stake for face in DIE.faces)
        return "throw" if gain > 0 else "park"

    def view(self, options: HillOptions, players: Sequence[api.Player]) -> "HillView":
        return HillView(players)


class HillView(api.View[Climb]):
    def heading(self, climb: Climb) -> str:
        return f"{climb.summit} squares to the summit"

    def scene(self, climb: Climb) -> api.Scene:
        pieces = [api.Piece("hill", "The hill", api.Layer.GROUND, tuple(hill(climb.summit)))]
        for seat, player in enumerate(self.players):
            body = api.Plate(api.Rect.centred(18, 8), 3, player.colour, "#16181d", 0.7)
            glass = api.Plate(api.Rect(0, -3, 4, 6), 1, "#16181d")
            pose = self.pose(seat, climb.squares[seat])
            car = api.Piece(f"car{seat}", player.name, api.Layer.VEHICLES, (body, glass), pose)
            pieces.append(car)
        top = road(climb.summit)[1] - 65
        return api.Scene(api.Rect(-75, top, 450, 35 - top), "#b9dcef", tuple(pieces))

    def pose(self, seat: int, square: float) -> api.Pose:
        along = api.Pose(*road(square), api.bearing(road(square - 0.1), road(square + 0.1)))
        lane = (seat + 0.5) * 34 / len(self.players) - 17
        return api.Pose(*api.place(along, (0, lane)), along.angle)

    def dashboards(self, climb: Climb) -> list[api.Dashboard]:
        to_go = (climb.summit - square for square in climb.squares)
        return [api.Dashboard(seat, (), f"{left} to go") for seat, left in enumerate(to_go)]

    def prompt(self, climb: Climb, question: api.Decision, foresee: object) -> api.Prompt:
        name, square = self.players[question.seat].name, climb.squares[question.seat]
        if not climb.gear:
            return api.Prompt(f"{name}, your turn.", [api.Offer("throw", "Throw")])
        risk = api.Forecast(lambda odds: f"Stall: {odds.in_words(odds.of('stall'))}")
        stake = f"A stall costs {square % STRAIGHT}" if square % STRAIGHT else "Nothing to lose"
        offers = [
            api.Offer("park", "Park", f"Stay on square {square}"),
            api.Offer("throw", "Throw again", stake, forecast=risk),
        ]
        return api.Prompt(f"{name}, can you beat a {climb.gear}?", offers)

    def tell(self, event: api.Event) -> str:
        verb = "stalls, and ends up on" if isinstance(event, Stalled) else "drives to"
        return "{name} {verb} square {end}.".format(verb=verb, **event.facts(self.players))

    def cues(self, climb: Climb, event: api.Event) -> list[api.Cue]:
        assert isinstance(event, Drove)
        assert event.seat is not None
        way = (event.start + (event.end - event.start) * step / 40 for step in range(41))
        drive = api.Drive(f"car{event.seat}", tuple(self.pose(event.seat, at) for at in way), 0.7)
        stall = api.Flash(road(event.start), "Stall!", api.Tone.BAD)
        return [stall, drive] if isinstance(event, Stalled) else [drive]


def road(square: float) -> api.Point:
    """The middle of the road, in millimetres. It zigzags upwards, and narrows with the hill."""
    bend = round(square / STRAIGHT)
    past, side = square - bend * STRAIGHT, 1 if bend % 2 else -1
    turned = max(-1, min(past, 1)) * pi / 2
    reach = (150 - 1.3 * square) * min((5 - abs(past)) / 4, 1) + 24 * cos(turned)
    return 150 + side * reach, -48 * bend - 24 * sin(turned) - 1.2 * square


def hill(summit: int) -> Iterator[api.Figure]:
    top = road(summit)[1]
    yield api.Disc((350, top - 25), 20, "#fff3c4")
    ridge = ((-20, top + 10), (70, top - 45), (130, top - 25), (190, top - 60), (320, top + 5))
    yield api.Shape(((-700, 500), *ridge, (1000, 500)), "#e9eff2")
    for y, colour in ((top + 10, "#9aa58f"), (top * 0.7, "#6f9c5a"), (top * 0.35, "#4f8748")):
        edge = ((x, y + 9 * sin(x / 37 + y) + (x - 150) ** 2 / 2e3) for x in range(-700, 1001, 10))
        yield api.Shape((*edge, (1000, 900), (-700, 900)), colour)
    for tree in range(40):
        x, y = 150 + (-1) ** tree * (205 + tree * 37 % 90), top * 0.55 * (1 - tree / 40) + 10
        yield api.Shape(((x - 8, y), (x, y - 26), (x + 8, y)), "#2c5e3a", "#244e30")
    line = tuple(road(step / 10) for step in range(summit * 10 + 1))
    for colour, width in (("#e8e2d0", 42), ("#3b3f47", 38)):
        yield api.Line(line, colour, width)
        yield from (api.Disc(end, width / 2, colour) for end in (line[0], line[-1]))
    for square in range(summit + 1):
        if square % STRAIGHT:
            yield api.Disc(road(square), 9, "#4b505a")
        else:
            yield api.Disc(road(square), 14, "#c8402f" if square < summit else "#a87400", "#ffffff")
        yield api.Label(str(square), road(square), 9, "#ffffff", bold=True)


RULESET = HillClimb()
