"""A championship's standings, as a podium."""

from hairpin.engine.results.championship import Championship
from hairpin.engine.results.standings import progress, standings
from hairpin.host.messages.updates import Ended
from hairpin.ui.table.podium import MOST_ON_A_PODIUM, Podium
from hairpin.words import _


def podium_of(championship: Championship, stretch: float) -> Podium:
    """It must have a player, and a race that has been run."""
    ahead = standings(championship)[: min(len(championship.players), MOST_ON_A_PODIUM)]
    rows = sorted(ahead, key=lambda row: row.player or 0)
    run, course = [race for race in championship.races if race.places], []
    for count in range(1, len(run) + 1):
        places = {
            row.player: row.place for row in standings(championship.changed(races=run[:count]))
        }
        course.append(tuple(min(places[row.player], len(rows)) for row in rows))
    tallies = {
        _("Races"): tuple(sum(each is not None for each in row.finishes) for row in rows),
        _("Wins"): tuple(row.wins for row in rows),
        _("Points"): tuple(row.points for row in rows),
    }
    course = course * 2 if len(course) == 1 else course  # A line needs two ends.
    is_won = championship.next_race is None and course[-1].count(1) == 1
    champion = course[-1].index(1) if is_won else None
    ended = Ended(progress(championship), champion, course[-1], tallies, tuple(course))
    seats = [championship.players[row.player or 0] for row in rows]
    return Podium(ended, seats, stretch, caption=championship.name)
