"""Team files, and the team builder."""

from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Button, Remark, Row, Selection, Writing
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.errors import HairpinError
from hairpin_skid import RULESET
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.teams import Team
from hairpin_skid.editors import garage
from hairpin_skid.editors.team import TeamEditor
from tests.skid.rosters import SAMPLE

USUAL = Catalogue.shipped("usual")


def blank():
    return Drafting(RULESET, TeamEditor(), TeamEditor().blank(), None)


def imported():
    return Drafting.of(Team.imported(SAMPLE.encode()), None)


def fields(drafting):
    rows = (each.fields if isinstance(each, Row) else [each] for each in drafting.bench.fields)
    return {field.id: field for row in rows for field in row}


def do(drafting, *steps):
    """A step is a button's id, or `id=value`, on the first vehicle unless it names another."""
    for step in steps:
        name, _equals, value = step.partition("=")
        field = fields(drafting).get(name) or fields(drafting)[f"vehicle-0-{name}"]
        drafting.change(field.run if isinstance(field, Button) else partial(field.set, value))
    return fields(drafting)["vehicle-0"].title.partition(" · ")[2]


def test_a_turret_triples_a_weapons_points_but_not_its_slots_or_a_crew_weapon():
    drafting = blank()
    steps = "add-weapon", "weapon-0-kind=heavy-machine-gun", "weapon-0-facing=turret"
    assert do(drafting, *steps) == "Points: 21 · Slots: 1 of 2"
    assert do(drafting, "weapon-0-kind=shotgun") == "Points: 16 · Slots: 0 of 2"


def test_a_free_upgrade_is_not_charged():
    steps = "type=buggy", "add-upgrade", "upgrade-0-kind=roll-cage"
    assert do(blank(), *steps) == "Points: 6 · Slots: 0 of 2"


def test_a_ram_takes_a_slot():
    assert do(blank(), "add-upgrade", "upgrade-0-kind=ram") == "Points: 16 · Slots: 1 of 2"


def test_too_many_slots_are_counted_and_shown_at_the_vehicle():
    drafting = blank()
    do(drafting, "add")
    assert do(drafting, *["add-weapon"] * 3) == "Points: 18 · Slots: 3 of 2"
    [problem] = drafting.problems
    assert ("more slots" in problem.text, problem.at) == (True, garage.foot(0, 2))
    assert fields(drafting)["points"].title == "Team points: 30"


def test_trying_a_team_raises_the_points_limit_only_if_it_must():
    assert [each.options().points_limit for each in (blank(), imported())] == [50, 57]


def test_a_rosters_figures_last_until_their_part_is_changed():
    drafting = imported()
    assert do(drafting, "name=Dart", "weapon-0-facing=turret") == "Points: 34 · Slots: 1 of 2"
    assert do(drafting, "weapon-0-facing=rear", "add-upgrade") == "Points: 28 · Slots: 2 of 2"
    do(drafting, "vehicle-1-upgrade-1-remove")
    assert [build.hull for build in drafting.finished().builds(USUAL)] == [10, 10]
    assert do(drafting, "type=truck") == "Points: 29 · Slots: 2 of 3"


def test_names_match_whatever_their_case_and_spaces():
    parts = {"weapons": [{"weapon": " Machine  GUN"}], "upgrades": [{"upgrade": "Roll Cage "}]}
    team = Team(name="Ours", vehicles=[{"name": "A", "type": "Performance Car ", **parts}])
    [build] = team.builds(USUAL)
    assert (build.type_id, build.points) == ("performance-car", 21)
    assert fields(Drafting.of(team, None))["vehicle-0-weapon-0-kind"].value == "machine-gun"


def test_a_part_that_the_catalogue_lacks_can_be_mended_in_the_builder():
    team = Team(name="Ours", vehicles=[{"name": "A", "type": "sledge"}])
    drafting = Drafting.of(team, None)
    assert (drafting.problems[0].text, team.notes()) == ("A: the catalogue has no “sledge”", [])
    assert do(drafting, "type=bike") == "Points: 5 · Slots: 0 of 1"


def test_a_catalogue_cannot_spell_one_name_two_ways():
    data = USUAL.model_dump()
    data["weapons"]["Machine Gun"] = data["weapons"]["minigun"]
    with pytest.raises(ValueError, match="count as the same name"):
        Catalogue.model_validate(data)


@settings(max_examples=8)
@given(seed=st.integers(0, 10**9))
def test_random_controls_give_a_team_that_builds_or_a_problem(seed):
    rng = Random(seed)
    drafting = rng.choice([blank, imported])()
    for _ in range(40):
        match rng.choice([f for f in fields(drafting).values() if not isinstance(f, Remark)]):
            case Button() as button:
                drafting.change(button.run)
            case Selection() as box:
                drafting.change(partial(box.set, rng.choice(list(box.options))))
            case Writing() as line:
                drafting.change(partial(line.set, rng.choice(["", " ", "{0}", "Жанна"])))
        if drafting.problems:
            with pytest.raises(HairpinError):
                drafting.finished()
        else:
            assert drafting.finished().builds(USUAL)
