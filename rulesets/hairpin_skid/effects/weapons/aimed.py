"""Weapons that are aimed at one vehicle."""

from dataclasses import replace

from hairpin.api import N_, Script, bearing, turn_between
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import can_afford, pay, pick, pick_vehicle, put, targets, within
from hairpin_skid.effects.conditions import Heavier, Jammed, Lighter, Stunned
from hairpin_skid.events import Window
from hairpin_skid.happenings import HITS_ON, Shot
from hairpin_skid.moments import Span, WeaponRule
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.consequences import count_the_loss, forced_move, make_move, straight_ahead
from hairpin_skid.rules.hits import strike
from hairpin_skid.rules.parts import ignored_by
from hairpin_skid.rules.verbs import change_gear, gain_hazards, weight_of
from hairpin_skid.rules.wipeouts import turned


class Recoil(WeaponRule):
    title = N_("Recoil")
    text = N_("Firing it costs 2 hazards, except from a tank.")

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if race.build(me).type_id != "tank":
            yield from pay(race, self, me, 2)


class ArcLightningProjector(WeaponRule):
    text = N_(
        "Each time that it does damage, it must strike again, at another vehicle within short "
        "range of the last. That may be a friend, or its own. None is struck twice."
    )
    span = Span.STEP

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        self.note(shot.target)
        among = [v for v in targets(race, shot.target) if hits and v.hull and not self.used(v)]
        near = yield from within(race, self, shot.target, Range.SHORT, among)
        sentence = N_("which vehicle is struck next?")
        if victim := (yield from pick_vehicle(race, self, me, sentence, near, must=True)):
            yield self.acts(me)
            yield from strike(race, replace(shot, target=victim, hits_on=HITS_ON, sight=None))

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        for vehicle in race.vehicles:
            self.forget(vehicle)
        yield from ()


class Bfg(WeaponRule):
    text = N_("Its vehicle is thrown back a medium straight, drops to gear 1 and takes 3 hazards.")

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        yield self.acts(me)
        yield from forced_move(race, me, straight_ahead(me, TemplateId.MEDIUM, reverse=True))
        if me.in_play:
            yield from change_gear(race, me, -me.gear, Cause.PART)
            yield from gain_hazards(race, me, 3, Cause.PART)


class DeathRay(WeaponRule):
    text = N_("If 5 or more hits land, the target vanishes. It counts as wrecked.")
    _FATAL = 5

    def hull_cost(self, hits: int) -> int:
        return 0 if hits >= self._FATAL else hits

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if hits >= self._FATAL:
            yield self.acts(me)
            shot.target.hull, shot.target.status = 0, Status.GONE
            yield events.Wrecked(shot.target.seat, shot.target.number)
            yield from count_the_loss(race, shot.target, is_wrecked=True)


class GrabberArm(WeaponRule):
    text = N_(
        "If a hit lands on a vehicle that is no heavier, you may put it within short range of "
        "where it was, at any heading."
    )
    ruling = N_("It is put down clear and then turned, and collides with what that turn meets.")

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if hits and weight_of(race, shot.target) <= weight_of(race, me):
            yield self.acts(me)
            if (yield from put(race, self, shot.target, me.seat, Range.SHORT)):
                yield from turned(race, shot.target, me.seat)


class GravGun(WeaponRule):
    text = N_(
        "If a hit lands, the target is one weight lighter or heavier through its next activation."
    )
    words = {"lighter": Lighter.title, "heavier": Heavier.title}

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if hits:
            sentence, target = N_("what becomes of {vehicle}?"), shot.target
            way = yield from pick(race, self, target, sentence, list(self.words), me.seat)
            yield self.acts(me)
            Lighter.give(target, 0)
            Heavier.give(target, 0)
            yield (Lighter if way == "lighter" else Heavier).give(target)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 0.5


class Harpoon(WeaponRule):
    text = N_(
        "The first hit that lands turns the target nose or tail to this vehicle, and each further "
        "one drags it a short straight closer. If the target is heavier, this vehicle is moved."
    )
    ruling = N_("The dragging ends once the two touch.")

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if not (hits and me.in_play):
            return
        yield self.acts(me)
        is_outweighed = weight_of(race, shot.target) > weight_of(race, me)
        hooked, anchor = (me, shot.target) if is_outweighed else (shot.target, me)
        off = turn_between(hooked.pose.heading, bearing(hooked.pose[:2], anchor.pose[:2]))
        is_tail_on = abs(off) > 90
        off = turn_between(180, off) if is_tail_on else off
        board = board_of(race)
        result = yield from board.turn_by(hooked, off, ignored_by(race, hooked))
        yield from make_move(race, hooked, result, Window.PIVOT)
        for _hit in range(hits - 1):
            if hooked.in_play and not race.over and anchor.id not in board.touching(hooked):
                laid = straight_ahead(hooked, TemplateId.SHORT, reverse=is_tail_on)
                yield from forced_move(race, hooked, laid)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 2 if can_afford(race, me, 1) else -2


class KineticSuperBooster(WeaponRule):
    text = N_("The target goes up a gear for each hit that lands, with no hazards.")

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if hits:
            yield self.acts(me)
            yield from change_gear(race, shot.target, hits, Cause.PART)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 1.5


class MagneticJammer(WeaponRule):
    text = N_("With no roll, the target can spend no ammo in its next activation.")

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        yield self.acts(me)
        yield Jammed.give(shot.target)


class GasGrenades(WeaponRule):
    text = N_(
        "For each hit that lands, the target has 1 crew fewer for the rest of the gear phase."
    )

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        if hits:
            yield self.acts(me)
            yield Stunned.change(race, shot.target, -hits)
