"""What holds of any move on any table."""

from math import dist
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import Polygon

from hairpin.api import turn_between
from hairpin_skid.content.templates import TemplateId, TemplateSet
from hairpin_skid.geometry import moves, paths
from hairpin_skid.geometry.shapes import (
    DOUBT,
    HAIR,
    Body,
    Obstruction,
    TablePose,
    overlapping,
    parked,
)

TEMPLATES = TemplateSet.shipped("ours")
ORIGIN = TablePose(0, 0, 0)


@st.composite
def tables(draw):
    """A body at the origin among star-shaped obstructions, many of them concave, and a move."""
    rng = Random(draw(st.integers(0, 10**6)))
    body = Body(*rng.choice([(40, 20), (60, 30), (70, 50), (110, 36)]))
    outlines = []
    for _ in range(rng.randint(2, 7)):
        x, y = rng.uniform(-160, 220), rng.uniform(-120, 120)
        outline = [TablePose(x, y, 45 * tip).point(rng.uniform(4, 45)) for tip in range(8)]
        if not Polygon(outline).intersects(body.at(ORIGIN)):
            outlines.append((outline, rng.random() < 0.2))
    plan = {
        "spin": rng.uniform(-90, 90) if rng.random() < 0.15 else 0,
        "template": TEMPLATES.template(rng.choice(list(TemplateId))),
        "hand": rng.choice([1, -1]),
        "reverse": rng.random() < 0.2,
        "slide": rng.choice([0, 0, 1, -1]),
    }
    return body, outlines, plan


def make(table, start=ORIGIN, mirror=1):
    """The move, with the whole table mirrored and then put at `start`."""
    body, outlines, plan = table
    things = [
        Obstruction.of(
            str(index), [start.point(x, y * mirror) for x, y in outline], destructible=frail
        )
        for index, (outline, frail) in enumerate(outlines)
    ]
    if plan["spin"]:
        path = paths.spin(start, plan["spin"] * mirror)
    else:
        path = paths.lay(
            body,
            start,
            plan["template"],
            plan["hand"] * mirror,
            reverse=plan["reverse"],
            slide=plan["slide"] * mirror,
        )
    return moves.resolve(body, path, things, moves.ignored_at(body, start, things)), things


@settings(max_examples=400)
@given(tables())
def test_no_move_ends_in_an_overlap_and_what_it_hits_it_touches(table):
    move, things = make(table)
    shape = Polygon(table[0].corners(move.pose))
    for thing in things:
        assert thing.id in move.smashed or shape.intersection(thing.shape).area < 1e-3
        assert thing.id not in move.hit or shape.distance(thing.shape) <= 0.1
    assert bool(move.hit) == bool(move.stopped_on) or moves.ignored_at(table[0], ORIGIN, things)


@settings(max_examples=250)
@given(
    tables(),
    st.sampled_from([1, -1]),
    st.integers(-900, 900),
    st.integers(-900, 900),
    st.integers(0, 359),
)
def test_a_mirrored_shifted_or_rotated_table_gives_the_same_move(table, mirror, x, y, heading):
    start = TablePose(x, y, heading)
    plain, moved = make(table)[0], make(table, start, mirror)[0]
    assert dist(moved.pose[:2], start.point(plain.pose.x, plain.pose.y * mirror)) < 0.02
    assert turn_between(moved.pose.heading, heading + plain.pose.heading * mirror) == pytest.approx(
        0, abs=0.05
    )
    assert (moved.stopped_on, moved.hit, moved.smashed) == (
        plain.stopped_on,
        plain.hit,
        plain.smashed,
    )


@settings(max_examples=150)
@given(tables())
def test_a_pivot_or_a_sideways_travel_passes_through_nothing(table):
    move, things = make(table)
    assume(not move.backed_off and not moves.ignored_at(table[0], ORIGIN, things))
    solid = [thing for thing in things if not thing.destructible]
    for leg in move.travelled.legs:
        if leg.stage != "drive":
            assert not any(
                overlapping(table[0], leg.pose(step / 40), solid, 0.1) for step in range(41)
            )


@settings(max_examples=200)
@given(tables())
def test_the_boxes_rule_out_nothing_that_shapely_would_find(table):
    move, things = make(table)
    body, path = table[0], move.path
    shapes = [body.at(path.end, HAIR), *map(Polygon, path.templates(HAIR))]
    under = [thing for thing in things if any(map(thing.shape.intersects, shapes))]
    assert path.covered(body, path.end, things) == under
    for thing in things:
        car = parked("car", body, TablePose(*thing.centre, thing.radius * 100))
        assert body.box(path.end).gap(thing.box) <= body.at(path.end).distance(thing.shape) + DOUBT
        assert bool(overlapping(body, path.end, [car])) == car.shape.intersects(shapes[0])
