"""One question, with all that it takes to describe it."""

from dataclasses import dataclass

from hairpin.api import Asking, Outline, Point, Rect
from hairpin_skid import names
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.view import icons, table
from hairpin_skid.words import _


@dataclass(frozen=True)
class RaceAsking(Asking[Race]):
    @property
    def race(self) -> Race:
        return self.position

    @property
    def at(self) -> Point | None:
        now = self.race.now
        if (now.vehicle is None and now.asking is None) or not self.vehicle.on_table:
            return None
        return table.spot(self.vehicle.pose[:2])

    @property
    def vehicle(self) -> Vehicle:
        """The one that the question is about."""
        now = self.race.now
        number = now.vehicle if now.reacting is None else now.reacting
        number = now.asking.vehicle if now.asking else number
        assert number is not None
        return self.race.vehicle(number)

    def about_vehicle(self, sentence: str, **facts: object) -> str:
        """For a sentence to the vehicle's owner, who needs only its name."""
        return self.say(sentence, vehicle=_(self.race.build(self.vehicle).name), **facts)

    def name_of(self, vehicle: Vehicle) -> str:
        return names.vehicle_name(self.race.terms, vehicle.number, self.players)

    def picture_of(self, vehicle: Vehicle) -> icons.Icon:
        room, colour = Rect.centred(40, 26, (0, -4)), self.players[vehicle.seat].colour
        return icons.vehicle(self.race.build(vehicle).miniature(room, colour), vehicle.seat)

    def outline_of(self, vehicle: Vehicle) -> Outline:
        return table.outline(self.race.build(vehicle).body.corners(vehicle.pose, -5))
