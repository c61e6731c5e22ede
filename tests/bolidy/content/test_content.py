"""The tracks and cards that ship, and what a data file may hold."""

from itertools import combinations
from math import dist
from random import Random

import pytest
from pydantic import ValidationError

from hairpin_bolidy.board.circuit import VERGE, circuit_of
from hairpin_bolidy.content.deck import Card, Deck
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.view.infield import infield_of
from tests.bolidy.races import TRACK

TRACKS = [Track.shipped(name) for name in Track.shipped_ids()]


def test_six_tracks_of_different_lengths_ship_and_the_first_has_about_60_squares():
    assert len({track.squares for track in TRACKS}) == 6
    assert 55 <= RaceOptions().track.squares <= 65


def test_the_deck_has_35_stories_about_half_of_them_good():
    cards = RaceOptions().deck.cards
    assert len({card.title for card in cards}) == len({card.story for card in cards}) == 35
    assert sum(card.is_good_news for card in cards) == 18


@pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.name)
def test_the_road_never_touches_itself_or_folds_in_a_bend(track):
    circuit = circuit_of(track)
    for one, other in combinations(range(track.squares), 2):
        if 5 < other - one < track.squares - 5:
            assert dist(circuit.point(one), circuit.point(other)) > ROAD + 2 * VERGE
    assert max(map(abs, circuit.road.bends[::2])) < 45


@pytest.mark.parametrize(
    "track",
    [*TRACKS, TRACK, Track(name="Tiny", squares=20, pit_entry=1, pit_exit=2)],
    ids=lambda track: track.name,
)
def test_cards_piles_and_tower_find_room_off_the_road(track):
    circuit = circuit_of(track)
    infield = infield_of(circuit)
    road = [point for side in (-1, 0, 1) for point in circuit.road.side(side * ROAD / 2)]
    for left, top, width, height in (infield.cards, infield.piles, infield.tower):
        assert not any(left < x < left + width and top < y < top + height for x, y in road)
        assert infield.bounds.left <= left <= infield.bounds.left + infield.bounds.width - width


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"squares": 19}, "greater than or equal to 20"),
        ({"pit_entry": 0}, "pit lane"),
        ({"pit_exit": 30}, "pit lane"),
        ({"pit_exit": 4}, "rejoin at another square"),
        ({"pit_entry": 20, "pit_exit": 6}, "half a lap long at most"),
        ({"corners": [71]}, "corner 71 is beyond the track's 30 squares"),
        ({"events": [-1]}, "greater than or equal to 0"),
        ({"events": [30]}, "event square 30 is beyond"),
        ({"shape": [[0, 0], [90, 50], [90, 0], [0, 50]]}, "runs into itself at squares"),
        ({"shape": [[0, 0], [50, 0], [90, 0]]}, "runs into itself"),
        ({"shape": [[0, 0], [0, 0], [5, 5]]}, "point 2"),
    ],
)
def test_a_bad_track_is_refused(changes, cause):
    with pytest.raises(ValidationError, match=cause):
        Track.model_validate(TRACK.model_dump() | changes)


@pytest.mark.parametrize(
    ("effect", "amount"), [("move", 0), ("move", 7), ("wait", 3), ("again", 1), ("penalty", 2)]
)
def test_a_card_with_a_bad_amount_is_refused(effect, amount):
    with pytest.raises(ValidationError, match=f"not {amount}"):
        Card(id="card", effect=effect, amount=amount)


def test_two_cards_cannot_share_an_id():
    with pytest.raises(ValidationError, match="two cards"):
        Deck(name="Twins", cards=[Card(id="twin", effect="again")] * 2)


def test_a_card_cannot_take_the_id_of_one_entered_by_its_effect():
    with pytest.raises(ValidationError, match="“move:3” is kept"):
        Deck(name="Clash", cards=[Card(id="move:3", effect="again")])


@pytest.mark.parametrize("seed", range(10))
def test_a_roads_short_cuts_find_what_measuring_every_place_would(seed):
    rng = Random(seed)
    shape = tuple((rng.uniform(-99, 99), rng.uniform(-99, 99)) for _ in range(rng.randint(3, 9)))
    squares = rng.randint(20, 90)
    circuit = circuit_of(
        Track.shipped("airfield").model_copy(update={"shape": shape, "squares": squares})
    )
    middles = {third / 3: circuit.point(third / 3) for third in range(3 * squares)}
    overlapping = [
        square
        for square in range(squares)
        if any(
            4 < at - square < squares - 4 and dist(middles[square], middles[at]) < ROAD + 2
            for at in middles
        )
    ]
    assert [square for square, _other in circuit.road.overlaps] == overlapping
    for quarter, point in enumerate(circuit.road.side(10), -2):
        assert point == pytest.approx(circuit.point(quarter / 4, 10))
