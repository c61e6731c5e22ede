"""`hairpin results`, and `check` on the files that go with them."""

import json
import shutil

from tests.engine.results.shelves import finished, shelve
from tests.support import FIXTURES


def test_results_are_listed_as_text_json_and_csv(hairpin):
    assert hairpin("results --json")[:2] == (0, "[]\n")
    path = shelve(finished("Łucja", "=Жанна", places=(2, 1)))
    line = "2026-03-01 19:30  Bolidy · At the table: 1. =Жанна, 2. Łucja\n"
    assert hairpin("results") == (0, line, "")
    [listed] = json.loads(hairpin("results --json")[1])
    wanted = {"ruleset": "bolidy", "players": ["Łucja", "=Жанна"], "places": [2, 1]}
    assert (wanted | {"file": str(path)}).items() <= listed.items()
    assert hairpin("results --csv")[1].splitlines()[:2] == [
        "date,ruleset,place,player,file",
        f"2026-03-01 19:30,bolidy,1,'=Жанна,{path}",
    ]
    assert hairpin("results --csv --json")[0] == 2


def test_format_1_of_the_corrections_applies(hairpin, home):
    shelve(finished("A", "B"), name="bolidy-2026-12-04-1930-a1b2c3.hairpin")
    shelve(finished("C", "D"), name="skid-2026-12-04-2110-d4e5f6.hairpin")
    shelve(finished("lucja", "E"))
    shutil.copy(FIXTURES / "corrections-format-1.json", home / "corrections.json")
    listed = json.loads(hairpin("results --json")[1])
    assert [each["players"] for each in listed] == [["Łucja", "Жанна"], ["Łucja", "E"]]


def test_check_gives_a_championships_standings(hairpin):
    facts = json.loads(hairpin("check --json", FIXTURES / "championship-format-1.json")[1])
    assert (facts["kind"], facts["races"], facts["races_run"]) == ("championship", 3, 2)
    assert facts["standings"][0] == {"name": "Łucja", "place": 1, "points": 10}
