"""What holds of a cab and its trailer on any table."""

from math import dist
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import Polygon

from hairpin_skid.board import placing
from hairpin_skid.content.templates import TemplateId, TemplateSet
from hairpin_skid.geometry import paths, rigs
from hairpin_skid.geometry.shapes import ORIGIN, Body, Obstruction, TablePose, overlapping
from tests.skid.tables import car, table_with

TEMPLATES = TemplateSet.shipped("ours")
RIGS = rigs.Rig(Body(60, 36), Body(100, 36)), rigs.Rig(Body(60, 30), Body(35, 26))


def clutter(rng, bodies):
    """Rectangles round the bodies and clear of them. Some are destructible."""
    x, y, _heading = bodies[0][1]
    things = []
    for index in range(14):
        pose = TablePose(x + rng.uniform(-280, 220), y + rng.uniform(-160, 160), rng.uniform(0, 90))
        outline = Body(rng.uniform(3, 90), rng.uniform(3, 40)).corners(pose)
        things.append(Obstruction.of(str(index), outline, destructible=rng.random() < 0.2))
    return [each for each in things if not any(overlapping(*body, [each], 0) for body in bodies)]


def tow(rig, cab, hitch, template, hand, things=(), ignored=(), *, reverse=False, leaps=False):
    leader = rig.bodies(cab, hitch)[reverse]
    path = paths.lay(*leader, TEMPLATES.template(template), hand, reverse=reverse)
    return rigs.tow(rig, cab, hitch, path, things, ignored, leaps=leaps, tail_first=reverse)


@settings(max_examples=40)
@given(seed=st.integers(0, 10**9))
def test_no_tow_reverse_spin_or_swing_ends_overlapping_anything(seed):
    rng = Random(seed)
    rig, cab, hitch = rng.choice(RIGS), ORIGIN, rng.uniform(-90, 90)
    things = clutter(rng, rig.bodies(cab, hitch))
    for way in rng.sample(["tow", "leap", "reverse", "spin", "swing"], 5):
        ignored = [each.id for each in things if rng.random() < 0.2]
        if way in ("spin", "swing"):
            about = rig.centre(cab, hitch) if way == "spin" else None
            move = rigs.turn(rig, cab, hitch, rng.uniform(-180, 180), about, things, ignored)
        else:
            template, hand = rng.choice(list(TemplateId)), rng.choice([1, -1])
            ways = {"reverse": way == "reverse", "leaps": way == "leap"}
            move = tow(rig, cab, hitch, template, hand, things, ignored, **ways)
        cab, hitch = move.pose, move.hitches[1]
        things = [each for each in things if each.id not in move.smashed]
        assert abs(hitch) <= rigs.MOST_BEND
        assert not any(overlapping(*each, things) for each in rig.bodies(cab, hitch)), way


@settings(max_examples=5)
@given(seed=st.integers(0, 10**9))
def test_a_rig_is_put_only_where_both_bodies_are_clear(seed):
    rng, pose = Random(seed), TablePose(500, 500, 0)
    hitch = rng.uniform(-90, 90)
    terrain = [("rock", each.outline) for each in clutter(rng, RIGS[0].bodies(pose, hitch))[:5]]
    race = table_with(car(500, type="war-rig", hitch=hitch), terrain=terrain)
    places = placing.places_to_put(race, race.vehicles[0], 125)
    assume(places)
    for _body, place in places:
        race.vehicles[0].pose = place
        race.check()


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("template", ["gentle", "turn", "hard", "hairpin", "veer", "swerve"])
def test_after_a_bend_the_follower_lies_along_the_template(template, reverse):
    rig = RIGS[0]
    move = tow(rig, ORIGIN, 0, TemplateId(template), paths.LEFT, reverse=reverse)
    laid = Polygon(move.path.templates()[0])

    def covered(hitch):
        cab = rig.cab_pose(move.path.end, hitch) if reverse else move.pose
        body, pose = rig.bodies(cab, hitch)[not reverse]
        return (body.at(pose) & laid).area

    assert covered(move.hitches[1]) > 0.97 * max(map(covered, range(-90, 91, 5)))
    leader = rig.bodies(move.pose, move.hitches[1])[reverse][1]
    assert dist(leader[:2], move.path.end[:2]) < 0.001
