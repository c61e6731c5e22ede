"""Makes every worked move through the game's own board. `HAIRPIN_CASES` names another folder."""

import json
from math import dist

import pytest

from hairpin.api import turn_between
from hairpin_skid.board import survey
from hairpin_skid.content.templates import TemplateId, TemplateSet
from hairpin_skid.geometry.paths import LEFT, RIGHT
from hairpin_skid.underway import Laid
from tests.skid.tables import table_with
from tests.support import ROOT, case_files

HANDS = {"left": LEFT, "right": RIGHT}
MOVES = [
    case
    for path in case_files("skid")
    if path.name != "templates.json"
    for case in json.loads(path.read_bytes())
]


def test_there_are_moves():
    assert MOVES


def test_the_templates_that_ship_are_those_of_the_cases():
    expected = json.loads((ROOT / "tests/cases/skid/templates.json").read_bytes())
    ours = TemplateSet.shipped("ours").model_dump(mode="json", exclude_defaults=True)
    for shape in ours["templates"].values():
        del shape["gears"]
    assert {key: ours[key] for key in expected} == expected


@pytest.mark.parametrize("case", MOVES, ids=lambda case: case["name"])
def test_move(case):
    names = {f"terrain-{index}": name for index, name in enumerate(case["obstructions"])}
    terrain = [("rock", outline) for outline in case["obstructions"].values()]
    race = table_with({"pose": case["start"], "body": case["car"]}, terrain=terrain)
    car = race.vehicles[0]
    ignored = survey.touching(race, car)

    if "spin" in case:
        move = survey.spin(race, car, case["spin"], ignored)
    else:
        slide = HANDS[case.get("facing", "left")] if case.get("slide") else 0
        laid = Laid(
            TemplateId(case["template"]),
            HANDS[case.get("hand", "left")],
            case.get("reverse", False),
            car.pose,
            slide,
        )
        move = survey.drive(race, car, laid, ignored)

    expected = case["expect"]
    assert dist(move.pose[:2], expected["pose"][:2]) <= 0.5
    assert abs(turn_between(move.pose.heading, expected["pose"][2])) <= 0.75
    assert move.stopped_on == expected["stopped_on"]
    assert sorted(names[hit] for hit in move.hit) == sorted(expected["collides_with"])
