"""Slime: wild, and fond of a crash."""

from hairpin.api import N_, Script
from hairpin_skid.effects.common import earn
from hairpin_skid.events import Window
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.happenings import Side
from hairpin_skid.moments import Effect, ForBuilding, Span
from hairpin_skid.position import Race, Vehicle


class Pinball(Effect):
    title = N_("Pinball")
    text = N_("If it smashes flank to flank in its move, it may make another movement step.")
    ruling = N_("It does so once in an activation.")
    span = Span.ACTIVATION

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        is_flush = own.edge is Edge.SIDE and rival.edge is Edge.SIDE
        if own.smashes and is_flush and own.window in (Window.MOVE, Window.SPIN):
            self.note(me)
        yield from ()

    def moves_again(self, race: Race, me: Vehicle) -> Script[bool]:
        if self.used(me):
            yield self.acts(me)
        return bool(self.used(me))


class SpikedFist(ForBuilding):
    title = N_("Spiked Fist")
    text = N_("Rams take no slots.")


class LiveFast(Effect):
    title = N_("Live Fast")
    text = N_("1 vote if it has more hazards than hull as its own wipeout step begins.")

    def wipeout_step(self, race: Race, me: Vehicle) -> Script[None]:
        yield from earn(race, self, me, me.hazards > me.hull)
