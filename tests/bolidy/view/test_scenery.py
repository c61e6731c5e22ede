"""Any track can stand in any scenery."""

import pytest
from shapely import LineString, Polygon

from hairpin.engine.content.library import read_content
from hairpin_bolidy.board.circuit import circuit_of
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Scenery, Track
from hairpin_bolidy.view.infield import infield_of
from hairpin_bolidy.view.scenery.landscapes import site_of
from tests.support import FIXTURES

TINY = Track(name="Tiny", squares=20, pit_entry=1, pit_exit=2)
LONG = Track.shipped("serpent-pass").model_copy(update={"squares": 500})


def test_each_circuit_has_its_own_scenery_and_an_older_file_has_the_park():
    assert sorted(Track.shipped(name).scenery for name in Track.shipped_ids()) == sorted(Scenery)
    assert read_content(FIXTURES / "track-format-1.json", Track).scenery is Scenery.PARK


@pytest.mark.parametrize("scenery", Scenery)
@pytest.mark.parametrize("track", [TINY, LONG], ids=["tiny", "long"])
def test_props_keep_off_the_road_and_the_cards_and_stay_few(track, scenery):
    circuit = circuit_of(track.model_copy(update={"scenery": scenery}))
    road = LineString(circuit.road.points).buffer(ROAD / 2)
    taken = road | Polygon(infield_of(circuit).cards.corners)
    props = site_of(circuit).props
    assert 0 < len(props) < 600
    assert not any(taken.intersects(Polygon(prop.rect.corners)) for prop in props)


def test_boats_are_on_the_water_and_houses_on_land():
    circuit = circuit_of(Track.shipped("harbour-lights"))
    land = Polygon(circuit.road.points)
    found = {
        (prop.art.path.rpartition("/")[2], land.contains(Polygon(prop.rect.corners)))
        for prop in site_of(circuit).props
    }
    assert found == {("boat.svg", False), ("lighthouse.svg", False), ("houses.svg", True)}
