"""Tables at the limits: the work grows no faster than they do, and a useless one is marked."""

from heapq import heappop
from unittest.mock import Mock

import pytest

from hairpin.bots.lab import HairpinError, simulate
from hairpin.bots.simulate import play_out
from hairpin.engine.content.library import read_content
from hairpin_skid.board import placing
from hairpin_skid.bot import navigation
from hairpin_skid.content.layouts import Arena, Layout
from hairpin_skid.geometry import shapes
from tests.support import FIXTURES, setup_of

ROCK = {"kind": "rock", "outline": [(0, 0), (1200, 0), (1200, 1200), (0, 1200)]}


def largest():
    return read_content(FIXTURES / "inputs" / "max-layout.json")


def test_the_chart_searches_only_as_much_of_the_table_as_it_needs(monkeypatch):
    visits, table = [], largest()
    monkeypatch.setattr(navigation, "heappop", lambda heap: visits.append(1) or heappop(heap))
    navigation.Chart(table)
    assert 0 < len(visits) < len(table.gates) * (4000 / 30) ** 2 / 2


def test_a_bot_does_not_read_the_whole_table_to_find_its_chart(monkeypatch):
    hashed = Mock(return_value=1)
    monkeypatch.setattr(Layout, "__hash__", hashed)
    setup, counts = setup_of("skid", "steady steady", layout=largest()), []
    for steps in (30, 30, 60):
        play_out(setup, steps=steps)
        counts.append(hashed.call_count)
    assert counts[0] == counts[-1]


def test_a_search_for_a_place_to_respawn_tries_only_what_is_near_and_only_once(monkeypatch):
    far = {"kind": "rock", "outline": [(3000, 3000), (3010, 3000), (3000, 3010)]}
    layout = Layout(
        name="Buried gate",
        size=(4000, 4000),
        terrain=[ROCK, *[far] * 499],
        grid=[(2000, 100, 0), (2000, 300, 0)],
        gates=[(600, 600, 0), (2000, 2000, 0)],
    )
    race, tried, touching = setup_of("skid", layout=layout).first_position(), [], shapes.touching

    def counting(body, pose, others):
        tried.extend(others := list(others))
        return touching(body, pose, others)

    monkeypatch.setattr(shapes, "touching", counting)
    race.vehicles[0].gates = 1
    assert [placing.respawn_place(race, race.vehicles[0]) for _round in range(3)] == [None] * 3
    assert len(tried) <= 10_001


@pytest.mark.parametrize(
    "changes",
    [
        {"terrain": [ROCK]},
        {"grid": [(100, 100, 0), (-100, 100, 0)]},
        {"grid": [(100, 100, 0), (100, 100, 0)]},
    ],
    ids=["buried", "off the table", "doubled"],
)
def test_a_grid_with_no_room_for_two_is_a_fault(changes):
    sound = {"name": "Yard", "grid": [(100, 100, 0), (300, 100, 0)]}
    assert not Arena(**sound).why_unplayable()
    assert Arena(**sound | changes).why_unplayable() == [
        "the starting grid has no room for two vehicles"
    ]


def test_the_lab_starts_no_games_on_content_with_a_fault():
    with pytest.raises(HairpinError):
        simulate("bolidy", ["steady"] * 2, 1, options={"track": FIXTURES / "inputs/chicane.json"})
