"""Finished games and championships, to put on the shelf."""

from itertools import count

from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.files.saves import Snapshot
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Seat
from hairpin.engine.play.table_edits import FINISH
from hairpin.engine.results.championship import Championship, Race
from tests.support import setup_of

_numbers = count()


def finished(*names, places=None, ruleset="bolidy"):
    """At a real table. The players come first to last, unless `places` says otherwise."""
    game = Game(setup_of(ruleset, "person " * len(names), names=names, board="table", guided=False))
    game.edit(Edit(FINISH, tuple(places or range(1, len(names) + 1))))
    return game


def shelve(game, date="2026-03-01-1930", name=""):
    put_away_folder().mkdir(parents=True, exist_ok=True)
    name = name or f"{game.setup.ruleset.id}-{date}-{next(_numbers):06}.hairpin"
    (path := put_away_folder() / name).write_bytes(Snapshot.of(game).encode())
    return path


def championship_of(players, *races, points=(10, 6, 4), dropped=0):
    """A race is its players from first to last, with "=" between those who tie."""
    run = []
    for race in races:
        places = {}
        for tied in race.split():
            places |= dict.fromkeys(tied.split("="), len(places) + 1)
        run.append(Race(ruleset="bolidy", options={"board": "table"}).with_places(places))
    seats = [
        Seat(name=name, colour=Seat.usual(index).colour)
        for index, name in enumerate(players.split())
    ]
    return Championship(
        id="0123456789ab", name="Cup", points=points, dropped=dropped, players=seats, races=run
    )
