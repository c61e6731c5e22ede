"""The table on the screen, where everything is measured."""

from hairpin.api import Outline, Point, Script, amount, choose, known
from hairpin_skid import survey
from hairpin_skid.board import Board, Passage, Shot
from hairpin_skid.catalogue import Trait, Weight
from hairpin_skid.choices import DONE, HANDS, Topic
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.shapes import Pose, overlapping
from hairpin_skid.position import Laid, Race, Vehicle
from hairpin_skid.words import _


class ScreenBoard(Board):
    def deploy(self, race: Race, vehicle: Vehicle) -> Script[Pose]:
        free = survey.free_places(race, vehicle)
        return race.terms.grid[(yield from choose(vehicle.seat, Topic.DEPLOY, free))]

    def respawn_place(self, race: Race, vehicle: Vehicle) -> Pose | None:
        return survey.respawn_place(race, vehicle)

    def touching(self, race: Race, vehicle: Vehicle) -> tuple[str, ...]:
        return survey.touching(race, vehicle)

    def facing(self, vehicle: Vehicle) -> Script[int | None]:
        return HANDS[(yield from choose(vehicle.seat, Topic.FACING, list(HANDS)))]

    def drive(
        self, race: Race, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], leaps: bool
    ) -> Script[Passage]:
        move = survey.drive(race, vehicle, laid, ignored, leaps=leaps)
        passage = _passage(race, vehicle, move)
        passage.ground, passage.mines = survey.underfoot(race, vehicle, move)
        return known(passage)

    def turn(
        self, race: Race, vehicle: Vehicle, by: int, topic: str, most: int, ignored: tuple[str, ...]
    ) -> Script[Passage | None]:
        """The answer is in degrees to the right."""
        right = yield from amount(by, topic, -most, most, 0)
        return (
            _passage(race, vehicle, survey.spin(race, vehicle, -right, ignored)) if right else None
        )

    def edge_at(self, race: Race, vehicle: Vehicle, point: Point) -> Script[Edge]:
        return known(survey.edge_at(race, vehicle, point))

    def weight(self, race: Race, obstacle: str) -> Weight:
        if obstacle in race.terms.terrain:
            return race.terms.terrain[obstacle].weight
        number = next(wreck.vehicle for wreck in race.wrecks if wreck.id == obstacle)
        return race.terms.builds[number].type.weight

    def attacks(self, race: Race, vehicle: Vehicle, guns: list[int]) -> dict[str, Shot | Outline]:
        found: dict[str, Shot | Outline] = {}
        for index in guns:
            gun = race.build(vehicle).guns[index]
            if Trait.DROPPED in gun.weapon.traits:
                for side in ("left", "right") if gun.edge is Edge.SIDE else ("rear",):
                    outline = survey.drop_outline(race, vehicle, gun, left=side == "left")
                    found[f"{index}:{side}"] = outline
            else:
                shots = ((r, survey.aim(race, vehicle, gun, r)) for r in race.rivals(vehicle))
                found |= {f"{index}:{rival.number}": shot for rival, shot in shots if shot}
        return found

    def declare(self, vehicle: Vehicle, options: list[str]) -> Script[str]:
        return choose(vehicle.seat, Topic.ATTACK, [*options, DONE], DONE)

    def confirm(self, race: Race, vehicle: Vehicle, gun: int, shot: Shot) -> Script[Shot]:
        return known(shot)

    def caught_in_blast(self, race: Race, vehicle: Vehicle) -> Script[list[Vehicle]]:
        return known(survey.caught_in_blast(race, vehicle))

    def nearest_gate(self, race: Race, seats: list[int]) -> Script[int | None]:
        """Here, those that seem level are level."""
        return known(None)

    def check(self, race: Race, vehicle: Vehicle) -> None:
        build = race.build(vehicle)
        facts = {"seat": vehicle.seat + 1, "name": _(build.name)}
        for thing in race.obstructions(vehicle):
            if not overlapping(build.body, vehicle.pose, [thing]):
                continue
            if other := race.named(thing.id):
                reason = _("player {seat}’s {name} overlaps player {other_seat}’s {other}")
                facts |= {"other_seat": other.seat + 1, "other": _(race.build(other).name)}
            else:
                reason = _("player {seat}’s {name} overlaps terrain or a wreck")
            raise ValueError(reason.format(**facts))
        if survey.is_off_table(race, vehicle, vehicle.pose) and not race.over:
            raise ValueError(_("player {seat}’s {name} is off the table").format(**facts))


def _passage(race: Race, vehicle: Vehicle, move: Move) -> Passage:
    return Passage(
        move,
        survey.contacts_of(race, vehicle, move),
        survey.gates_passed(race, vehicle, move) if vehicle.in_play else 0,
        survey.is_off_table(race, vehicle, move.pose),
    )
