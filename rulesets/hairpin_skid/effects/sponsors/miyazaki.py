"""Miyazaki: style above all."""

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause
from hairpin_skid.effects.common import earn
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Condition, Effect, ForBuilding, Span
from hairpin_skid.position import Race, Vehicle


class Virtuoso(Effect):
    title = N_("Virtuoso")
    text = N_("Its first push in an activation is free.")
    span = Span.ACTIVATION

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.PUSH and not self.used(me) else count

    def pushed(self, race: Race, me: Vehicle) -> Script[None]:
        self.note(me)
        yield from ()


class Elegance(ForBuilding):
    title = N_("Elegance")
    text = N_("Every vehicle is of a type with handling 3 or more.")


class Flourish(Condition):
    title = N_("Flourish")
    text = N_("It has shown off in this gear phase.")
    span = Span.PHASE


class ShowingOff(Effect):
    title = N_("Showing Off")
    text = N_(
        "An activation with a spin, a slide, a gear change and no wipeout earns a mark. When all "
        "the team's vehicles have one in the same gear phase, each is worth 1 vote."
    )
    span = Span.ACTIVATION
    measures = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        self.note(me, bool(drive.spun and drive.slid and drive.shifted) or not drive.laid)
        yield from ()

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me:
            self.forget(me)
            Flourish.give(me, 0)
        yield from ()

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me and self.used(me):
            yield self.acts(me)
            yield Flourish.give(me)
        team = race.runners(me.seat)
        if all(map(Flourish.given, team)):
            for each in team:
                Flourish.give(each, 0)
            yield from earn(race, self, me, len(team))
