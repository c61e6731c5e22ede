"""Positions on a bare table."""

from dataclasses import replace

from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Seat, Setup
from hairpin_skid import RULESET
from hairpin_skid.content.layouts import Arena, Layout
from hairpin_skid.content.teams import Team
from hairpin_skid.events import Acted, Smashed
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.options import RaceOptions
from hairpin_skid.position import Status
from tests.support import Turn

FAR_AWAY = {"pose": (3500, 3500, 0)}
PLAIN_TEAMS = ("dune-rats", "night-shift", "one-car", "redliners", "road-crew", "scrap-kings")
EVERY_TEAM = {f"team_{seat}": Team.shipped(name) for seat, name in enumerate(PLAIN_TEAMS, 1)}


def table_with(*vehicles, terrain=(), gates=(), **options):
    """Round 1 on a table of 4000 mm, with each vehicle a player's own, and the first to activate.

    A vehicle is what differs from an unarmed car. A `friend` joins the team of the one before it,
    and a `sponsor` is its whole team's. With no gates it is an arena. One more player is parked far
    away, so that the game goes on.
    """
    vehicles = [dict(vehicle) for vehicle in (*vehicles, FAR_AWAY)]
    table = {
        "name": "Test",
        "size": (4000, 4000),
        "grid": [(3000, 200 * row + 200, 0) for row in range(6)],
        "terrain": [{"kind": kind, "outline": outline} for kind, outline in terrain],
    }
    options |= (
        {"layout": Layout(**table, gates=gates)}
        if gates
        else {"arena": Arena(**table), "scenario": "arena"}
    )
    teams = []
    for number, vehicle in enumerate(vehicles, 1):
        entry = {"name": f"V{number}", "type": vehicle.pop("type", "car")}
        entry["perks"] = vehicle.pop("perks", "").split()
        for key, field in (("weapons", "weapon"), ("upgrades", "upgrade")):
            entry[key] = [
                dict(zip((field, "facing"), part.split(":"), strict=False))
                for part in vehicle.pop(key, "").split()
            ]
        if not vehicle.pop("friend", False):
            teams.append({"name": "Test", "vehicles": []})
        teams[-1]["vehicles"].append(entry)
        if "sponsor" in vehicle:
            teams[-1]["sponsor"] = vehicle.pop("sponsor")
    options |= {f"team_{seat}": Team(**team) for seat, team in enumerate(teams, 1)}
    race = RULESET.start(RaceOptions(**options), len(teams))
    race.round, race.phase, race.pole = 1, 1, 0
    for vehicle, changes in zip(race.vehicles, vehicles, strict=True):
        vehicle.status, vehicle.pose = Status.IN_PLAY, TablePose(*changes.pop("pose"))
        if body := changes.pop("body", None):
            race.terms.builds[vehicle.number] = replace(race.build(vehicle), body=Body(*body))
        for key, value in changes.items():
            setattr(vehicle, key, value)
    return race


def car(x, y=500, heading=0, **changes):
    return {"pose": (x, y, heading), **changes}


def box(kind, left, bottom, right, top):
    return kind, [(left, bottom), (right, bottom), (right, top), (left, top)]


def begin(race, *answers):
    return Turn(RULESET, race, *answers)


def play(race, *answers):
    """Play a whole turn, and give the rules that it cites."""
    turn = begin(race, *answers)
    assert turn.question is None
    race.check()
    return turn.rules


def drive(template="medium"):
    """A trivial template with no dice, and the free shift unspent."""
    return template, 0, "done"


def misses(count):
    return (1,) * count


def smash_dice(turn):
    return [event.smash.dice for event in turn.events if isinstance(event, Smashed)]


def acted(turn):
    """The parts that have a line of their own in the log."""
    return [event.part for event in turn.events if isinstance(event, Acted)]


def at_the_table(*vehicles, **options):
    """The same in companion mode, with three gates and a finish unless it is an arena."""
    gates = () if options.pop("arena", False) else [(500, 500, 0), (900, 500, 0)]
    race = table_with(
        *({"pose": (0, 0, 0)} | each for each in vehicles), gates=gates, board="table", **options
    )
    race.vehicles[-1].pose = TablePose(0, 0, 0)
    return race


def game_from(race, *answers):
    game = Game(
        Setup(
            RULESET, race.terms.options, tuple(map(Seat.usual, range(len(race.votes)))), start=race
        )
    )
    for answer in answers:
        game.answer(answer)
    return game


def prompt(game):
    return game.setup.view().prompt(game.position, game.question, game.moment.odds)


def offer(game, option):
    leaves = (leaf for each in prompt(game).offers for leaf in each.leaves())
    return next(leaf for leaf in leaves if leaf.option == option)
