"""Team files, and the team builder."""

import json
import re
from ast import literal_eval
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Button, Number, Remark, Row, Selection, Writing
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import Document
from hairpin_skid import RULESET
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.teams import Team
from hairpin_skid.editors.team import TeamEditor
from tests.skid.rosters import SAMPLE
from tests.support import FIXTURES

USUAL = Catalogue.shipped("usual")


def blank():
    return Drafting(RULESET, TeamEditor(), TeamEditor().blank(), None)


def imported():
    return Drafting.of(Team.imported(SAMPLE.encode()), None)


def fields(drafting):
    rows = (each.fields if isinstance(each, Row) else [each] for each in drafting.bench.fields)
    return {field.id: field for row in rows for field in row}


def do(drafting, *steps):
    """A step is a button's id, or `id=value`. It gives the bill of the vehicle that is shown."""

    def shown(name):
        found = fields(drafting)
        return found.get(name) or next(
            found[key] for key in found if re.fullmatch(rf"vehicle-\d-?{name}", key)
        )

    for step in steps:
        name, _equals, value = step.partition("=")
        field = shown(name)
        value = literal_eval(value) if isinstance(field, Number) or value == "True" else value
        drafting.change(field.run if isinstance(field, Button) else partial(field.set, value))
    return shown("").title


def test_a_turret_triples_a_weapons_points_but_not_its_slots_or_a_crew_weapon():
    drafting = blank()
    steps = "add-weapon=heavy-machine-gun", "weapon-0-facing=turret"
    assert do(drafting, *steps) == "Points: 21 · Slots: 1 of 2"
    assert do(drafting, "weapon-0-kind=shotgun") == "Points: 16 · Slots: 0 of 2"


def test_a_free_upgrade_is_not_charged():
    steps = "type=buggy", "add-upgrade=roll-cage"
    assert do(blank(), *steps) == "Points: 6 · Slots: 0 of 2"


def test_a_ram_takes_a_slot():
    assert do(blank(), "add-upgrade=ram") == "Points: 16 · Slots: 1 of 2"


def test_an_illegal_team_is_marked_at_the_vehicle_and_can_be_saved():
    drafting = blank()
    assert do(drafting, "add", *["add-weapon=machine-gun"] * 3) == "Points: 18 · Slots: 3 of 2"
    fault = fields(drafting)["vehicle-1-fault-0"].title
    assert fault == "Not legal: its parts need more slots than it has (3 of 2)."
    assert drafting.bench.cautions == ["A team that is not legal can still be played."]
    assert read_content(drafting.save()).points(USUAL) == 30


def test_a_click_on_a_bay_opens_its_vehicle():
    drafting = imported()
    drafting.change(partial(drafting.bench.click, (250, 0)))
    assert (fields(drafting)["vehicle-1-name"].value, drafting.can_undo) == ("Car", False)


def test_a_sponsor_sets_prices_and_puts_its_own_perks_first():
    drafting = blank()
    steps = "add-upgrade=nitro", "sponsor=idris", "tab-0", "add-perk=expertise"
    assert do(drafting, *steps) == "Points: 18 · Slots: 0 of 2"
    shown = fields(drafting)
    assert shown["vehicle-0-upgrade-0-kind"].options["nitro"] == "Nitro · 3 points"
    assert shown["vehicle-0-perk-0-text"].title.startswith("Precision · Handling +1.")
    headings = list(shown["vehicle-0-add-perk"].headings.values())
    assert headings[:3] == ["Precision", "Speed", "Aggression, with another sponsor"]


def test_a_weapon_can_go_on_a_trailer():
    drafting = blank()
    steps = "sponsor=rustys-bootleggers", "tab-0", "add-upgrade=middle-trailer", "add-weapon=mines"
    assert do(drafting, *steps, "weapon-0-place=True") == "Points: 21 · Slots: 1 of 3"
    gun = drafting.finished().builds(USUAL)[0].guns[0]
    assert (gun.edge, gun.on_trailer, drafting.bench.cautions) == ("rear", True, [])


def test_a_home_made_part_has_a_cost_and_a_note():
    drafting = blank()
    steps = "add-reminder", "reminder-0-points=3", "reminder-0-slots=1", "reminder-0-text="
    assert do(drafting, *steps) == "Points: 15 · Slots: 1 of 2"
    assert [each.text for each in drafting.problems] == ["a reminder needs a text"]
    do(drafting, "reminder-0-text=Air horn")
    assert drafting.finished().facts()["unenforced"] == ["Air horn"]
    assert do(drafting, "reminder-0-remove") == "Points: 12 · Slots: 0 of 2"


def test_a_draft_of_the_first_format_opens():
    draft = json.loads((FIXTURES / "team-format-1.json").read_bytes())
    del draft["format"], draft["kind"]
    drafting = Drafting.resumed(Document("draft", 1, {"of": "team", "file": None, "draft": draft}))
    assert do(drafting, "add-perk=taunt") == "Points: 33 · Slots: 1 of 2"


def released(kind, hull, handling, *reminders, sponsor="Aunt Mabel", **parts):
    """A roster's team as the first release saved it."""
    profile = {"weight": "middle", "hull": hull, "handling": handling, "top_gear": 5, "crew": 2}
    listed = [{"text": text, "points": points} for text, points in reminders]
    own = {"name": "A", "type": kind, "profile": profile | {"points": 12}, "reminders": listed}
    return Team(name="Ours", vehicles=[own | parts], reminders=[{"text": f"Sponsor ({sponsor})"}])


def test_reminders_become_real_parts_at_the_same_points_and_figures():
    reminders = ("Expertise", 2), ("Harpoon ×2 (Turret (Cans x3))", 12), ("MicroPlate Armour", 6)
    reminders += ("Lucky Socks", 1), ("Ram (Spikes)", 1), ("Speed Demon", 0)
    upgrades = [{"upgrade": "ram"}, {"upgrade": "nitro"}]
    old = released("car", 12, 4, *reminders, sponsor="Idris", upgrades=upgrades)
    assert old.cautions() == ["The team builder can turn its reminders into real parts."]
    drafting = Drafting.of(old, None)
    do(drafting, "convert")
    facts = drafting.finished().facts()
    [car] = facts["vehicles"]
    assert (old.points(USUAL), facts["points"], facts["sponsor"]) == (44, 44, "Idris")
    assert (car["hull"], car["handling"], car["perks"]) == (12, 4, ["Expertise"])
    assert car["weapons"] == [{"name": "Harpoon", "facing": "turret"}] * 2
    assert facts["unenforced"] == ["Lucky Socks", "Ram (Spikes)"]
    assert "convert" not in fields(drafting)


def test_a_released_tank_gets_its_turret_and_a_released_trailer_its_cargo():
    gun = {"weapon": "minigun", "cost": {"points": 5}}
    tank = released("Tank", 20, 4, ("Minigun (Free Turret (1 per tank))", 0), weapons=[gun])
    assert tank.with_real_parts().vehicles[0].weapons[0].facing == "turret"
    hauler = released("car", 10, 3, ("Trailer (Middleweight (Siphon Pump))", 8), sponsor="Rusty")
    [build] = hauler.with_real_parts().builds(USUAL)
    assert [each.key for each in build.fittings] == ["middle-trailer", "siphon-pump"]
    assert (build.points, build.reminders) == (20, ())


def test_trying_a_team_raises_the_points_limit_only_if_it_must():
    assert [each.options().points_limit for each in (blank(), imported())] == [50, 57]


def test_a_rosters_figures_last_until_their_part_is_changed():
    drafting = imported()
    assert do(drafting, "name=Dart", "weapon-0-facing=turret") == "Points: 34 · Slots: 1 of 2"
    assert (
        do(drafting, "weapon-0-facing=rear", "add-upgrade=armour") == "Points: 28 · Slots: 2 of 2"
    )
    do(drafting, "tab-1", "upgrade-1-remove")
    assert [build.hull for build in drafting.finished().builds(USUAL)] == [10, 10]
    assert do(drafting, "reset") == "Points: 21 · Slots: 1 of 2"
    assert do(drafting, "tab-0", "type=truck") == "Points: 29 · Slots: 2 of 3"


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
                with suppress(HairpinError):  # Such as removing the only vehicle.
                    drafting.change(button.run)
            case Selection() as box:
                drafting.change(partial(box.set, rng.choice(list(box.options))))
            case Number() as number:
                drafting.change(partial(number.set, rng.randint(-9, 9)))
            case Writing() as line:
                drafting.change(
                    partial(line.set, rng.choice(["", " ", "{0}", "Жанна", "Ram ((", "PIT"]))
                )
        if drafting.problems:
            with pytest.raises(HairpinError):
                drafting.finished()
        else:
            assert drafting.finished().builds(USUAL)
