"""The tables and teams that ship, and what a data file may hold."""

import pytest
from pydantic import ValidationError

from hairpin.api import Rect
from hairpin.engine.errors import HairpinError
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.layouts import Arena, Layout, Terrain
from hairpin_skid.content.teams import Team
from hairpin_skid.content.templates import TemplateSet
from hairpin_skid.content.vehicles import Entry
from hairpin_skid.geometry.shapes import Body
from hairpin_skid.options import RaceOptions
from tests.support import setup_of

CATALOGUE = Catalogue.shipped("usual")


def build(kind="car", weapons=(), upgrades=()):
    return Entry(name="Test", type=kind, weapons=weapons, upgrades=upgrades).build(CATALOGUE)


def test_every_team_that_ships_is_legal_and_each_sponsor_has_one_of_fifty_points():
    teams = [Team.shipped(name) for name in Team.shipped_ids()]
    assert [team.problems(CATALOGUE) for team in teams] == [[]] * 19
    sponsored = {team.sponsor: team.points(CATALOGUE) for team in teams if team.sponsor}
    assert sponsored == dict.fromkeys(CATALOGUE.sponsors, 50)


def test_a_portrait_has_the_sponsor_and_the_trailer_within_its_frame():
    portrait = RaceOptions().portrait(Team.shipped("last-orders"), "#0072b2")
    assert (portrait.worth, len(portrait.figures)) == ("50 points · Rusty’s Bootleggers", 3)
    frame = Rect.centred(120, 36)
    assert all(frame.holds(at) for each in portrait.figures for at in each.rect.corners)


def test_every_table_that_ships_has_room_for_18_of_any_vehicle():
    tables = [RaceOptions(layout=Layout.shipped(name)) for name in Layout.shipped_ids()]
    tables += [
        RaceOptions(scenario="arena", arena=Arena.shipped(name)) for name in Arena.shipped_ids()
    ]
    bodies = [Body(*kind.body) for kind in CATALOGUE.vehicles.values()]
    assert [len(options.grid(bodies)) for options in tables] == [18] * len(tables)


def test_upgrades():
    truck = build("truck", upgrades=[{"upgrade": name} for name in ("armour", "ram", "extra-crew")])
    assert (truck.hull, truck.crew, truck.slots, truck.points) == (14, 4, 2, 27)
    buggy = build("buggy", upgrades=[{"upgrade": "roll-cage"}])
    assert (buggy.points, buggy.slots) == (6, 0)


def test_a_part_that_the_catalogue_lacks_is_refused():
    with pytest.raises(ValueError, match="no “sledge”"):
        build("sledge")


def test_a_team_over_the_points_limit_is_refused_only_if_it_plays():
    options = {"team_3": Team.shipped("scrap-kings"), "points_limit": 30}
    setup_of("skid", "person person", **options)
    with pytest.raises(HairpinError, match="costs 50, which is over the limit of 30"):
        setup_of("skid", "person person person", **options)


def test_terrain_that_crosses_itself_is_refused():
    with pytest.raises(ValidationError, match="cross itself"):
        Terrain(kind="rock", outline=[(0, 0), (10, 10), (10, 0), (0, 10)])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"notch": {"at": 500, "angle": 0}}, "beyond its end"),
        ({"path": [{"radius": 50}]}, "either"),
        ({"gears": "TTX---"}, "pattern"),
    ],
)
def test_a_bad_template_is_refused(changes, cause):
    data = TemplateSet.shipped("ours").model_dump()
    data["templates"]["hard"].update(changes)
    with pytest.raises(ValidationError, match=cause):
        TemplateSet.model_validate(data)
