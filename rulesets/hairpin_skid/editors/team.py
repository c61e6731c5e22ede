"""The team builder: vehicles, their weapons and upgrades, and what it all costs."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count

from hairpin.api import (
    N_,
    Button,
    Content,
    Draft,
    Editor,
    FormField,
    Options,
    Problem,
    Remark,
    Row,
    Selection,
    Tone,
    Workbench,
    Writing,
    isolated,
)
from hairpin_skid.content.catalogue import (
    Catalogue,
    Trait,
    Upgrade,
    VehicleType,
    Weapon,
    key_of,
)
from hairpin_skid.content.teams import Team
from hairpin_skid.content.vehicles import (
    DROPPING,
    FACINGS,
    MOST_UPGRADES,
    MOST_VEHICLES,
    MOST_WEAPONS,
    Build,
    Entry,
    Facing,
    Fitted,
    Mounted,
)
from hairpin_skid.editors import garage
from hairpin_skid.options import MOST_POINTS, RaceOptions
from hairpin_skid.words import _

_IN_PROFILE = {"armour": ("hull", 2), "extra-crew": ("crew", 1)}


class TeamEditor(Editor):
    kind = Team
    title = N_("Team")

    def blank(self) -> Draft:
        draft = {"name": _("My team"), "about": "", "vehicles": [], "reminders": []}
        _add_vehicle(draft)
        return draft

    def use(self, content: Content, options: Options) -> Options:
        assert isinstance(content, Team)
        assert isinstance(options, RaceOptions)
        try:
            limit = min(max(options.points_limit, content.points(options.catalogue)), MOST_POINTS)
        except ValueError:  # The options' own check names the part that the catalogue lacks.
            limit = options.points_limit
        return super().use(content, options).model_copy(update={"points_limit": limit})

    def describe(self, draft: Draft, selected: str) -> Workbench:
        vehicles = draft["vehicles"]
        bays = [_bay(vehicle) for vehicle in vehicles]
        points = sum(bay.build.points for bay in bays if bay.build)
        points += sum(each["points"] for each in draft["reminders"])
        total = _("Team points: {points}").format(points=points)
        fields: list[FormField] = [Remark("points", total, heading=True)]
        fields += _reminders("team", [each["text"] for each in draft["reminders"]])
        for index, bay in enumerate(bays):
            fields += _vehicle(vehicles, index, bay)
        if len(vehicles) < MOST_VEHICLES:
            fields.append(Remark("gap", ""))
            fields.append(Button("add", _("Add a vehicle"), partial(_add_vehicle, draft)))
        problems = [
            Problem(fault, garage.foot(index, len(bays)))
            for index, bay in enumerate(bays)
            for fault in bay.faults
        ]
        if points > MOST_POINTS:
            sentence = _("a team can cost at most {limit} points")
            problems.append(Problem(sentence.format(limit=MOST_POINTS)))
        return Workbench(fields, garage.scene(bays, total), problems=problems)


def _usual() -> Catalogue:
    return Catalogue.shipped("usual")


def _bay(vehicle: Draft) -> garage.Bay:
    name = vehicle["name"].strip()
    entry = Entry.model_validate(vehicle | {"name": name or "?"})
    faults = [] if name else [_("a vehicle needs a name")]
    try:
        build = entry.build(_usual())
    except ValueError as error:
        return garage.Bay(name, None, (*faults, str(error)))
    return garage.Bay(name, build, tuple(faults))


def _vehicle(vehicles: list[Draft], index: int, bay: garage.Bay) -> Iterator[FormField]:
    vehicle, key, catalogue = vehicles[index], f"vehicle-{index}", _usual()
    heading = " · ".join(
        filter(None, (isolated(bay.name), garage.bill(bay.build) if bay.build else ""))
    )
    yield Remark(key, heading, Tone.BAD if bay.faults else Tone.PLAIN, heading=True)
    name = Writing(f"{key}-name", _("Name"), vehicle["name"], partial(vehicle.__setitem__, "name"))
    kind = Selection(
        f"{key}-type",
        _("Type"),
        *_choice(catalogue.vehicles, vehicle["type"], vehicle["profile"]),
        partial(_change_type, vehicle),
    )
    remove = [Button(f"{key}-remove", _("Remove"), partial(vehicles.pop, index))]
    yield Row(f"{key}-row", _("Vehicle"), (name, *remove) if len(vehicles) > 1 else (name,))
    yield kind
    for number in range(len(vehicle["weapons"])):
        yield _weapon(f"{key}-weapon-{number}", vehicle["weapons"], number)
    for number in range(len(vehicle["upgrades"])):
        yield _upgrade(f"{key}-upgrade-{number}", vehicle, number)
    buttons = []
    if len(vehicle["weapons"]) < MOST_WEAPONS:
        add = partial(vehicle["weapons"].append, _mounted("machine-gun", Facing.FRONT))
        buttons.append(Button(f"{key}-add-weapon", _("Add a weapon"), add))
    if len(vehicle["upgrades"]) < MOST_UPGRADES:
        add = partial(vehicle["upgrades"].append, _fitted("armour"))
        buttons.append(Button(f"{key}-add-upgrade", _("Add an upgrade"), add))
    yield Row(f"{key}-add", " ", tuple(buttons))
    yield from _reminders(key, _roster_reminders(vehicle, bay.build))


def _roster_reminders(vehicle: Draft, build: Build | None) -> list[str]:
    return list(build.reminders) if build else [each["text"] for each in vehicle["reminders"]]


def _reminders(key: str, texts: list[str]) -> list[Remark]:
    text = _("Not enforced: {reminders}").format(reminders=" · ".join(texts))
    return [Remark(f"{key}-reminders", text)] if texts else []


def _weapon(key: str, weapons: list[Draft], number: int) -> Row:
    mounted, known = weapons[number], _usual().weapons
    chosen, options = _choice(known, mounted["weapon"], mounted["cost"])
    traits = known[chosen].traits if chosen in known else ()

    def change(weapon: str) -> None:
        if weapon != chosen:
            dropped = Trait.DROPPED in known[weapon].traits
            stays = not dropped or mounted["facing"] in DROPPING
            weapons[number] = _mounted(weapon, Facing(mounted["facing"]) if stays else Facing.REAR)

    facing: Selection | Remark = Remark(f"{key}-by-hand", _("Any direction"))
    if Trait.CREW not in traits:
        facing = _facing(key, mounted, DROPPING if Trait.DROPPED in traits else tuple(Facing))
    remove = Button(f"{key}-remove", _("Remove"), partial(weapons.pop, number))
    weapon = Selection(f"{key}-kind", _("Weapon"), chosen, options, change)
    return Row(key, _("Weapon"), (weapon, facing, remove))


def _upgrade(key: str, vehicle: Draft, number: int) -> Row:
    fitted = vehicle["upgrades"][number]

    def remove() -> None:
        del vehicle["upgrades"][number]
        if (profile := vehicle["profile"]) and fitted["cost"] and fitted["upgrade"] in _IN_PROFILE:
            figure, amount = _IN_PROFILE[fitted["upgrade"]]
            profile[figure] = max(profile[figure] - amount, 1)

    def change(upgrade: str) -> None:
        if upgrade != fitted["upgrade"]:
            remove()
            vehicle["upgrades"].insert(number, _fitted(upgrade))

    known = _usual().upgrades
    chosen, options = _choice(known, fitted["upgrade"], fitted["cost"])
    upgrade = Selection(f"{key}-kind", _("Upgrade"), chosen, options, change)
    facing: Selection | Remark = Remark(f"{key}-no-facing", "")
    if fitted["upgrade"] == "ram":
        facing = _facing(key, fitted, (Facing.FRONT, Facing.SIDE, Facing.REAR))
    return Row(key, _("Upgrade"), (upgrade, facing, Button(f"{key}-remove", _("Remove"), remove)))


def _facing(key: str, part: Draft, facings: tuple[Facing, ...]) -> Selection:
    def turn(facing: str) -> None:
        if "weapon" in part and (facing == Facing.TURRET) != (part["facing"] == Facing.TURRET):
            part["cost"] = None  # A roster's price was for the other mounting.
        part["facing"] = facing

    options = {facing.value: _(FACINGS[facing]) for facing in facings}
    return Selection(f"{key}-facing", _("Facing"), part["facing"], options, turn)


def _choice(
    parts: Mapping[str, VehicleType | Weapon | Upgrade], name: str, listed: Draft | None
) -> tuple[str, dict[str, str]]:
    """The key of what is chosen, and each option with its points, or those `listed` for it."""
    chosen = key_of(parts, name)
    options = {
        key: f"{_(part.name)} ({listed['points'] if listed and key == chosen else part.points})"
        for key, part in parts.items()
    }
    return (chosen, options) if chosen else (name, {name: name} | options)


def _change_type(vehicle: Draft, kind: str) -> None:
    if kind != (key_of(_usual().vehicles, vehicle["type"]) or vehicle["type"]):
        vehicle.update(type=kind, profile=None)


def _add_vehicle(draft: Draft) -> None:
    taken = {vehicle["name"] for vehicle in draft["vehicles"]}
    names = (_("Vehicle {number}").format(number=number) for number in count(1))
    entry = Entry(name=next(name for name in names if name not in taken), type="car")
    draft["vehicles"].append(entry.model_dump(mode="json"))


def _mounted(weapon: str, facing: Facing) -> Draft:
    return Mounted(weapon=weapon, facing=facing).model_dump(mode="json")


def _fitted(upgrade: str) -> Draft:
    return Fitted(upgrade=upgrade).model_dump(mode="json")
