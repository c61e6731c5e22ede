"""The kit, as it comes out of the PDF."""

from contextlib import closing

import pytest
from pypdfium2 import PdfDocument

from hairpin.ui.paper.booklet import Paper
from hairpin.ui.paper.kit import kit_pdf
from hairpin_skid import RULESET
from hairpin_skid.content.layouts import Arena
from hairpin_skid.content.teams import Team
from hairpin_skid.content.templates import TemplateSet
from hairpin_skid.kit import cut_outs
from hairpin_skid.options import RaceOptions, Scenario
from tests.support import pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")
DOTS = 20
"""To a millimetre."""
POINT = 25.4 / 72


def long_template(pdf):
    """The distance between the outermost lines, on a row of dots through the word "Long"."""
    with closing(PdfDocument(pdf)) as document:
        page = document[1]
        text = page.get_textpage()
        first, _count = text.search("Long", match_case=True).get_next()
        _left, bottom, _right, top = text.get_charbox(first)
        bitmap = page.render(scale=DOTS * POINT, grayscale=True)
        start = round((page.get_height() - (top + bottom) / 2) * POINT * DOTS) * bitmap.stride
        row = bitmap.buffer[start : start + bitmap.width]
    dark = [x for x, shade in enumerate(row) if shade < 128]
    near, far = ([x for x in dark if abs(x - end) < DOTS / 2] for end in (dark[0], dark[-1]))
    return (sum(far) / len(far) - sum(near) / len(near)) / DOTS


def pages(tmp_path, **options):
    path = tmp_path / "kit.pdf"
    path.write_bytes(kit_pdf(RULESET, RaceOptions(**options), Paper.A4))
    return pdf_pages(path)


@pytest.mark.parametrize("paper", Paper)
def test_the_long_template_is_182_mm(paper):
    assert long_template(kit_pdf(RULESET, RaceOptions(), paper)) == pytest.approx(182, abs=0.2)


def test_a_groups_own_template_prints_at_its_own_size():
    own = TemplateSet.shipped("ours").model_dump()
    own["templates"]["long"]["path"] = [{"straight": 171.5}]
    pdf = kit_pdf(RULESET, RaceOptions(templates=own), Paper.A4)
    assert long_template(pdf) == pytest.approx(171.5, abs=0.2)


def test_templates_have_their_gears_and_a_race_its_gates(tmp_path):
    text = " ".join(pages(tmp_path, board="table", gates=5))
    assert all(
        words in text for words in ("4P 5P 6P", "Hairpin right", "Slide", "Gate 5", "Finish")
    )
    assert "Gate 6" not in text
    assert "Finish" not in " ".join(pages(tmp_path, scenario="arena"))


def test_a_card_has_every_facing_and_each_team_is_printed_once(tmp_path):
    facings = {"machine-gun": "front", "minigun": "turret", "oil": "rear", "mortar": "side"}
    truck = {
        "name": "Bertha",
        "type": "heavy-truck",
        "weapons": [{"weapon": name, "facing": facing} for name, facing in facings.items()],
        "upgrades": [{"upgrade": "ram", "facing": "rear"}],
        "reminders": [{"text": "Perk: Stunt driver"}],
    }
    team = Team(name="Ours", vehicles=[truck])
    text = " ".join(pages(tmp_path, team_1=team, team_3=team))
    assert text.count("Bertha") == 1
    for words in (
        "Machine gun Front",
        "Minigun Turret",
        "Oil Rear",
        "Mortar Side",
        "Ram Rear",
        "Handgun Crew",
        "Perk: Stunt driver",
    ):
        assert words in text.partition("Bertha")[2]


@pytest.mark.parametrize(
    ("scenario", "table", "goal"),
    [
        ("roadkill", "graveyard", "the team with most wins"),
        ("pennants", "battlefield", "A vehicle with two wins"),
    ],
)
def test_a_scenarios_goal_and_its_turrets_fit_on_the_reference_page(
    scenario, table, goal, tmp_path
):
    first, second, *_others, plan = pages(
        tmp_path, scenario=scenario, **{table: Arena.shipped("gun-ring")}
    )
    assert goal in " ".join(first.split())
    assert "A turret has 2 hull" in first
    assert "Long" in second
    assert "Numbered squares are turrets" in plan
    assert ("Share the zombies" in plan) == (scenario == "roadkill")


def test_there_are_tokens_for_each_players_loot_and_for_each_turret():
    shares = [len(cut_outs.loot(RaceOptions(scenario=each))) for each in Scenario]
    assert shares == [0, 0, 10, 1]
    ours = RaceOptions(scenario="arena", arena=Arena.shipped("gun-ring"))
    theirs = RaceOptions(scenario="arena", board="table", turrets=3)
    assert [len(list(cut_outs.sentry_guns(each))) for each in (ours, theirs)] == [6, 3]
