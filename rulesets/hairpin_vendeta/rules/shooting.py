"""Shooting, and what a chopper does to whatever is under it."""

from hairpin.api import Script, roll
from hairpin_vendeta import events
from hairpin_vendeta.board.in_use import board_of
from hairpin_vendeta.components.hexes import Space
from hairpin_vendeta.components.pieces import HITS
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.chains import damage
from hairpin_vendeta.rules.endings import out, remove


def shoot(race: Race, team: Team, gun: Space, shooter: int | None) -> Script[None]:
    """`shooter` is a car's number, or None for the chopper."""
    if race.round == 1:
        return
    race.now.gun, race.now.from_the_air = gun, shooter is None
    target = yield from board_of(race).target(race, team, shooter)
    race.now.gun = None
    if target:
        yield from fire(race, team, gun, shooter, target)


def fire(race: Race, team: Team, gun: Space, shooter: int | None, target: Vehicle) -> Script[None]:
    hit = target.size in HITS[(yield from roll(race.terms.shooting_die, by=team.seat))]
    yield events.Fired(team.seat, shooter, target.number, gun, target.place, hit)
    if hit:
        yield from damage(race, target)


def under_chopper(race: Race) -> Script[None]:
    if caught := (yield from board_of(race).under_choppers(race)):
        yield from remove(race, caught, events.Strafed)
        yield from out(race)
