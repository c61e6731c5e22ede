"""The team builder: the sponsor, a tab for each vehicle, and what it all costs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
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
    Point,
    Problem,
    Remark,
    Row,
    Workbench,
)
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.legality import team_faults, vehicle_faults
from hairpin_skid.content.teams import Team
from hairpin_skid.content.vehicles import MOST_VEHICLES, NO_SPONSOR, Entry
from hairpin_skid.editors import garage, home_made
from hairpin_skid.editors.shop import Shop, menu
from hairpin_skid.editors.vehicle_form import VehicleForm, entry_of
from hairpin_skid.options import MOST_POINTS, RaceOptions
from hairpin_skid.words import _

_TABS_IN_A_ROW = 5


class TeamEditor(Editor):
    kind = Team
    title = N_("Team")

    def __init__(self) -> None:
        self._shown: int | None = 0
        """The vehicle whose tab is open. None is the tab of the team as a whole."""

    def blank(self) -> Draft:
        draft: Draft = {"name": _("My team"), "about": "", "sponsor": None}
        draft |= {"vehicles": [], "reminders": []}
        self._add_vehicle(draft["vehicles"])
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
        _add_new_keys(draft)
        catalogue, vehicles = Catalogue.shipped("usual"), draft["vehicles"]
        sponsor = catalogue.sponsor_called(draft["sponsor"] or "")
        shop = Shop(catalogue, catalogue.sponsors[sponsor] if sponsor else NO_SPONSOR)
        if self._shown is not None:
            self._shown = min(self._shown, len(vehicles) - 1)
        bays = [_bay(vehicle, shop) for vehicle in vehicles]
        builds = [bay.build for bay in bays if bay.build]
        points = sum(build.points for build in builds)
        points += sum(each["points"] for each in draft["reminders"])
        total = _("Team points: {points}").format(points=points)
        faults = team_faults(shop.sponsor, builds)
        chosen, change = sponsor or draft["sponsor"] or "", partial(self._change_sponsor, draft)
        fields: list[FormField] = [menu("sponsor", _("Sponsor"), shop.sponsors(), chosen, change)]
        fields += _conversion(draft)
        fields.append(Remark("points", total, heading=True))
        fields += self._tabs(vehicles, bays)
        if self._shown is None:
            fields += _team_tab(draft, shop)
        else:
            form = VehicleForm(
                f"vehicle-{self._shown}", vehicles[self._shown], bays[self._shown], shop
            )
            fields += form.fields(*self._buttons(vehicles, self._shown))
        cautions = list(map(garage.sentence, faults))
        if faults or any(bay.faults for bay in bays):
            cautions.append(_("A team that is not legal can still be played."))
        return Workbench(
            fields,
            garage.scene(bays, total, self._shown),
            problems=list(_problems(draft, bays, points, has_sponsor=bool(sponsor))),
            cautions=cautions,
            click=partial(self._show_bay, len(bays)),
        )

    def _tabs(self, vehicles: list[Draft], bays: Sequence[garage.Bay]) -> Iterator[Row]:
        tabs = [Button("tab-team", _("Team"), partial(self._show, None), self._shown is None)]
        for index, bay in enumerate(bays):
            tabs.append(
                Button(f"tab-{index}", bay.name, partial(self._show, index), self._shown == index)
            )
        if len(vehicles) < MOST_VEHICLES:
            tabs.append(Button("add", _("+ Vehicle"), partial(self._add_vehicle, vehicles)))
        for start in range(0, len(tabs), _TABS_IN_A_ROW):
            yield Row(f"tabs-{start}", "", tuple(tabs[start : start + _TABS_IN_A_ROW]))

    def _buttons(self, vehicles: list[Draft], index: int) -> Iterator[Button]:
        """Both are always there, so that a second click on one cannot land on the other."""

        def remove() -> None:
            if len(vehicles) == 1:
                raise ValueError(_("a team needs a vehicle"))
            del vehicles[index]

        copy = partial(self._add_vehicle, vehicles, vehicles[index])
        yield Button(f"vehicle-{index}-copy", _("Copy"), copy)
        yield Button(f"vehicle-{index}-remove", _("Remove"), remove)

    def _show(self, index: int | None) -> None:
        self._shown = index

    def _show_bay(self, bays: int, at: Point) -> None:
        self._shown = garage.bay_at(at, bays)

    def _change_sponsor(self, draft: Draft, sponsor: str) -> None:
        draft["sponsor"] = sponsor or None
        self._shown = None if sponsor else self._shown

    def _add_vehicle(self, vehicles: list[Draft], like: Draft | None = None) -> None:
        if len(vehicles) >= MOST_VEHICLES:
            raise ValueError(_("there is no room for another"))
        taken = {vehicle["name"] for vehicle in vehicles}
        names = (_("Vehicle {number}").format(number=number) for number in count(1))
        name = next(name for name in names if name not in taken)
        vehicle = deepcopy(like) or Entry(name=name, type="car").model_dump(mode="json")
        self._shown = len(vehicles)
        vehicles.append(vehicle | {"name": name})


def _add_new_keys(draft: Draft) -> None:
    """For a draft of a team of format 1."""
    draft.setdefault("sponsor", None)
    for vehicle in draft["vehicles"]:
        vehicle.setdefault("perks", [])
        for mounted in vehicle["weapons"]:
            mounted.setdefault("on_trailer", False)


def _bay(vehicle: Draft, shop: Shop) -> garage.Bay:
    name, entry = vehicle["name"].strip(), entry_of(vehicle)
    try:
        build = entry.build(shop.catalogue, shop.sponsor)
    except ValueError as error:
        return garage.Bay(name, None, (str(error),))
    return garage.Bay(
        name, build, tuple(vehicle_faults(shop.catalogue, shop.sponsor, entry, build))
    )


def _problems(
    draft: Draft, bays: Sequence[garage.Bay], points: int, *, has_sponsor: bool
) -> Iterator[Problem]:
    """What stops it being saved, as being illegal does not."""
    if draft["sponsor"] and not has_sponsor:
        sentence = _("{name}: the catalogue has no “{part}”")
        yield Problem(sentence.format(name=draft["name"], part=draft["sponsor"]))
    for index, bay in enumerate(bays):
        if not bay.name:
            yield Problem(_("a vehicle needs a name"), garage.foot(index, len(bays)))
        if not bay.build:
            yield Problem(bay.faults[0])
    if not all(
        each["text"] for holder in (draft, *draft["vehicles"]) for each in holder["reminders"]
    ):
        yield Problem(_("a reminder needs a text"))
    if points > MOST_POINTS:
        yield Problem(_("a team can cost at most {limit} points").format(limit=MOST_POINTS))


def _conversion(draft: Draft) -> Iterator[Row]:
    with suppress(ValueError):
        if team := Team.model_validate(draft | {"name": "?"}).with_real_parts():
            keys = team.model_dump(mode="json", exclude={"name"})
            said = Remark("convertible", _("Skid can now play some of this team’s reminders."))
            convert = Button("convert", _("Make them real parts"), partial(draft.update, keys))
            yield Row("conversion", "", (said, convert))


def _team_tab(draft: Draft, shop: Shop) -> Iterator[FormField]:
    sponsor = shop.sponsor
    if sponsor is NO_SPONSOR:
        yield Remark(
            "sponsor-rules",
            _("A sponsor is free. It has rules of its own, and sells two classes of perks."),
        )
    else:
        yield Remark("sponsor-name", _(sponsor.name), heading=True)
        classes = _("Perks: {classes}").format(classes=", ".join(map(_, sponsor.groups)))
        yield Remark("sponsor-perks", classes)
        for index, rule in enumerate(shop.rules(sponsor.rules)):
            yield Remark(f"sponsor-rule-{index}", rule)
    yield Remark("house-rules", _("The team’s reminders"), heading=True)
    yield from home_made.rows("team", draft["reminders"], with_slots=False)
    said = Remark(
        "team-about", _("They are paid for and shown in play, but not enforced."), aside=True
    )
    yield Row("team-add", "", (said, home_made.adding("team", draft["reminders"], _("Add one"))))
