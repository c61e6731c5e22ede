"""Weapons that take no target."""

from functools import partial
from math import dist

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.board import placing, sights
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import SKID_DIE, Cause, Reaction, Result
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.effects.common import (
    could_be_within,
    friends,
    is_so,
    length_of,
    pick,
    player_left_of,
    rivals,
    roll_for,
    targets,
    which,
    within,
)
from hairpin_skid.events import Window
from hairpin_skid.geometry import arcs, shapes
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import TOUCH, TablePose
from hairpin_skid.happenings import Shot, Side
from hairpin_skid.moments import Effect, WeaponRule, at, figure
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules import collisions
from hairpin_skid.rules.consequences import collide
from hairpin_skid.rules.hits import evade, land
from hairpin_skid.rules.verbs import gain_hazards
from hairpin_skid.rules.wipeouts import flip_test
from hairpin_skid.terms import SCRAP
from hairpin_skid.underway import Orientation, PartQuestion

_LOBBED = f"obstacle-{Weight.MIDDLE}"


def _net_catch(race: Race, me: Vehicle, reach: Range) -> int:
    """For a bot: the rivals in range, less its friends. With none to spare, it holds fire."""
    against, own = (could_be_within(race, me, reach, v(race, me)) for v in (rivals, friends))
    return len(against) - len(own) if len(against) > len(own) else -2


class Thumper(WeaponRule):
    text = N_("Every other vehicle within medium range tests for a flip, as if 2 gears higher.")

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        for other in (yield from within(race, self, me, Range.MEDIUM, targets(race, me))):
            if other.in_play and not race.over:
                yield from flip_test(race, other, gears_higher=2)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 2 * _net_catch(race, me, Range.MEDIUM)


class WallOfAmplifiers(WeaponRule):
    text = N_(
        "Every other vehicle within medium range takes one hit, which it can evade. One that lands "
        "costs no hull, but adds or removes a hazard."
    )
    ruling = N_("It adds one to a rival, and removes one from a friend.")

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        for other in (yield from within(race, self, me, Range.MEDIUM, targets(race, me))):
            dodge = yield from evade(race, Shot(other, 0, me.seat), 1)
            for each in (other, *dodge.sharing) if dodge.hits else ():
                yield from gain_hazards(race, each, -1 if each.seat == me.seat else 1, Cause.PART)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return len(could_be_within(race, me, Range.MEDIUM, rivals(race, me))) or -2


class WreckingBall(WeaponRule):
    text = N_(
        "A T-bone with everything within short range, with 2 more smash dice. Vehicles must evade, "
        "and this one takes no hazards. No other part changes those dice."
    )
    ruling = N_(
        "Barrels, fences, wrecks and sentry guns are removed, and do it no harm. Parts that help "
        "a vehicle to evade, or that lessen damage, still do."
    )

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        among = [each for each in targets(race, me) if figure(race, each, Effect.collides, True)]
        for other in (yield from within(race, self, me, Range.SHORT, among)):
            yield from at(race, other, Effect.before_collision)
            if not (me.in_play and other.in_play) or race.over:
                continue
            own, rival = (collisions.side_of(race, each, Edge.SIDE) for each in (me, other))
            own.how, rival.reaction = Orientation.T_BONE, Reaction.EVADE
            smash = collisions.plain_smash(own, rival)
            blow = yield from collisions.smash_into(
                race, own, rival, partial(smash.plus, self.id, 2)
            )
            yield from land(race, blow)
            yield from gain_hazards(race, other, collisions.HAZARDS, Cause.COLLISION)
        for name in board_of(race).destructibles_near(me, length_of(race, Range.SHORT)):
            race.destroyed += (name,)
            yield events.Destroyed(me.seat, me.number, name)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return (me.gear + 2) * _net_catch(race, me, Range.SHORT)


class WreckLobber(WeaponRule):
    text = N_(
        "Mark a point in its arc, and roll a skid die. A car's wreck lands there on a shift. On a "
        "spin or a slide the next player lands it within short range of there, and on a hazard "
        "against this vehicle. Or just drop a wreck behind. Hitting any wreck gives back 1 ammo."
    )
    ruling = N_(
        "A wreck that lands on vehicles collides with each, and is gone. One that would lie on "
        "anything else breaks up."
    )
    words = {"lob": N_("Lob it"), "drop": N_("Drop it behind")}

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        body, board = race.terms.builds[SCRAP].body, board_of(race)
        tail, tail_pose = race.bodies(me)[-1]
        if (yield from pick(race, self, me, N_("what of the wreck?"), list(self.words))) == "drop":
            behind = tail_pose.moved(-(tail.length + body.length) / 2 - TOUCH / 2).settled()
            self._settle(race, behind)
            yield events.WreckLanded(me.seat, behind[:2])
            return
        asked = PartQuestion(self.id, me.number, N_("where is the wreck to land?"))
        pose = yield from board.pick_place(
            me.seat, asked, lambda: self._in_arc(race, me, gun), must=True
        )
        if pose is None:
            return
        face = yield from roll_for(race, self, me, SKID_DIE)
        if face is not Result.SHIFT:
            is_short = face is Result.HAZARD
            around, reach = (
                (me.pose, body.width) if is_short else (pose, length_of(race, Range.SHORT))
            )
            places = [(body, each) for each in placing.ring(around, reach)]
            by = player_left_of(race, me)
            pose = (yield from board.pick_place(by, asked, lambda: places, must=True)) or pose
        yield from self._land(race, me, pose)

    def _in_arc(self, race: Race, me: Vehicle, gun: int) -> list[Placed]:
        """Those nearest to a rival come first."""
        mounted, body = race.gun(me, gun), race.terms.builds[SCRAP].body
        own, pose = sights.mount(race, me, mounted)
        ways = [pose.turned(angle).moved(own.reach) for angle in range(0, 360, 45)]
        if edge := mounted.edge:
            ways = list({arcs.muzzle(own, pose, edge, left): None for left in (True, False)})
        far, steps = sights.reach_of(race, mounted.weapon).length, 6 if edge else 3
        poses = [way.moved(far * (n + 1) / steps).settled() for way in ways for n in range(steps)]
        poses.sort(
            key=lambda to: min((dist(to[:2], v.pose[:2]) for v in rivals(race, me)), default=0)
        )
        return [(body, each) for each in poses if race.terms.table.holds((each[:2],))]

    def _land(self, race: Race, me: Vehicle, pose: TablePose) -> Script[None]:
        body = race.terms.builds[SCRAP].body
        yield events.WreckLanded(me.seat, pose[:2])
        race.now.measured = ()
        among = [v for v in race.vehicles if v.in_play and figure(race, v, Effect.collides, True)]
        under = yield from which(
            race,
            self,
            me,
            N_("which vehicles does the wreck land on?"),
            among,
            lambda each: bool(shapes.touching(body, pose, [race.shape(each)])),
        )
        if not under:
            self._settle(race, pose)
        for each in under:
            if each.in_play and not race.over:
                yield from collide(race, each, _LOBBED, pose[:2], Window.FORCED_MOVE)

    def _settle(self, race: Race, pose: TablePose) -> None:
        """One that would lie on something breaks up."""
        if not shapes.overlapping(race.terms.builds[SCRAP].body, pose, race.obstructions()):
            race.leave_wreck(SCRAP, pose)

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        guns = enumerate(race.build(me).guns)
        spent = [
            n for n, g in guns if g.weapon.rule == self.id and me.ammo[n] < (g.weapon.ammo or 0)
        ]
        if rival.vehicle or not spent:
            return
        is_a_wreck = rival.name.startswith("wreck-") or rival.name == _LOBBED
        if (yield from is_so(race, self, me, N_("was that a wreck?"), lambda: is_a_wreck)):
            me.add_ammo(spent[0], 1)
            yield events.Reloaded(me.seat, me.number, spent[0])

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 1.5 if could_be_within(race, me, Range.LONG, rivals(race, me)) else -2
