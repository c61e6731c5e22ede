"""Which teams `hairpin print` puts in a kit."""

import re

import pytest

from tests.support import pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_command_prints_only_the_teams_that_it_names_one_after_the_other(hairpin, tmp_path):
    named = "--option team_1=road-crew --option Team-3=dune-rats"
    assert hairpin(f"print skid {named} -o", tmp_path / "kit.pdf")[0] == 0
    *_rest, pieces, cards, _plan = pdf_pages(tmp_path / "kit.pdf")
    assert re.findall(r"(Road Crew|Dune Rats) ·", cards) == ["Road Crew"] * 2 + ["Dune Rats"] * 2
    assert cards.count("Points:") == 4
    assert "Small burst 1 1 3 3 " in pieces


def test_with_no_team_named_every_seat_has_a_vehicle(hairpin, tmp_path):
    assert hairpin("print skid --option weapons=off -o", tmp_path / "kit.pdf")[0] == 0
    *_rest, pieces, cards, _plan = pdf_pages(tmp_path / "kit.pdf")
    assert cards.count("Points:") == 1
    assert "Small burst 1 2 3 4 5 6 " in pieces
