"""The buildings' nets, as printed, fold into closed shapes that fit the board."""

from collections import defaultdict
from itertools import combinations, pairwise

import pytest
from shapely import LineString, Polygon, affinity, union_all

from hairpin.api import Label, Line, Player, Shape
from hairpin_bolidy.board.circuit import circuit_of
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.kit.buildings import pit_buildings, tower
from hairpin_bolidy.kit.nets import Side
from hairpin_bolidy.view.infield import TOWER
from tests.bolidy.races import TRACK

PLAYERS = [Player("Ada", colour) for colour in ("#e69f00", "#56b4e9", "#cc79a7", "#f0e442")]
TRACKS = [Track.shipped(name) for name in Track.shipped_ids()]
HAIR = 1e-3


@pytest.fixture(params=[None, TRACK, *TRACKS], ids=lambda track: track.name if track else "tower")
def nets(request):
    return list(pit_buildings(circuit_of(request.param), PLAYERS)) if request.param else tower()


def sides(net):
    laid = {}
    for piece in net.pieces[:-1]:
        turned = affinity.rotate(Polygon(piece.outline), piece.pose.angle, origin=(0, 0))
        laid[Side[piece.id.upper()]] = affinity.translate(turned, *piece.pose[:2])
    return laid


def tabs(net):
    return [Polygon(each.points) for each in net.pieces[-1].figures if isinstance(each, Shape)]


def lines(net, *, dashed):
    drawn = [each for each in net.pieces[-1].figures if isinstance(each, Line)]
    return union_all([LineString(each.points) for each in drawn if bool(each.dash) == dashed])


def test_each_edge_meets_an_equal_one_at_a_fold_or_by_one_tab(nets):
    for net in nets:
        edges = defaultdict(list)
        for side, shape in sides(net).items():
            corners = pairwise((*side.value, side.value[0]))
            for ends, points in zip(corners, pairwise(shape.exterior.coords), strict=True):
                edges[ends].append(LineString(points))
        assert len(edges) == 24
        folds = lines(net, dashed=True).buffer(HAIR)
        for (a, b), [edge] in edges.items():
            [other] = edges[b, a]
            assert edge.length == pytest.approx(other.length)
            hinged = edge.hausdorff_distance(other) < HAIR
            glued = [tab.buffer(HAIR).covers(each) for tab in tabs(net) for each in (edge, other)]
            assert sum(glued) == (0 if hinged else 1)
            assert folds.covers(edge) + folds.covers(other) == (2 if hinged else 1)


def test_a_net_is_one_piece_with_no_overlap_and_is_cut_only_around_its_rim(nets):
    for net in nets:
        parts = [*sides(net).values(), *tabs(net)]
        grown = [part.buffer(HAIR / 10) for part in parts]
        assert all(a.intersection(b).area < 0.1 for a, b in combinations(grown, 2))
        whole = union_all(grown)
        assert whole.geom_type == "Polygon"
        assert whole.exterior.hausdorff_distance(lines(net, dashed=False)) < 0.01
        assert all(map(net.bounds.holds, whole.exterior.coords))


@pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.name)
def test_a_pit_building_has_its_players_colour_and_number_and_the_size_of_its_place(track):
    circuit = circuit_of(track)
    buildings = pit_buildings(circuit, PLAYERS)
    for seat, (net, player) in enumerate(zip(buildings, PLAYERS, strict=True)):
        roof = next(piece.figures for piece in net.pieces if piece.id == "roof")
        assert roof[0].fill == player.colour
        assert [each.text for each in roof if isinstance(each, Label)] == [str(seat + 1)]
        assert 0.5 < sides(net)[Side.FLOOR].area / Polygon(circuit.garage(seat)).area < 1.01


def test_the_tower_covers_its_picture_and_carries_its_cabin():
    cabin, shaft = map(sides, tower())
    assert shaft[Side.FLOOR].area == pytest.approx(TOWER[0] * TOWER[1])
    assert shaft[Side.ROOF].area < cabin[Side.FLOOR].area
