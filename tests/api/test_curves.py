"""Paths and smooth loops."""

from math import cos, dist, pi, sin

import pytest

from hairpin.api import Path, Pose, place, smooth_loop, turn_between


def test_a_smooth_loop_goes_through_its_points_and_rounds_the_gaps():
    points = [(100 * cos(step * pi / 4), 100 * sin(step * pi / 4)) for step in range(8)]
    loop = smooth_loop(points)
    assert set(points) <= set(loop)
    assert [dist(point, (0, 0)) for point in loop] == pytest.approx([100] * len(loop), abs=0.2)


def test_a_path_is_measured_along_its_length():
    square = Path([(0, 0), (10, 0), (10, 10), (0, 10)], closed=True)
    assert square.length == 40
    assert square.point(15) == square.point(55) == square.point(-25) == (10, 5)
    assert square.pose(15, right=2) == pytest.approx((8, 5, 90, 1))
    assert Path([(0, 0), (10, 0)]).point(12) == (12, 0)


def test_angles_run_clockwise_with_y_down():
    assert place(Pose(5, 5, 90, 2), (1, 0)) == pytest.approx((5, 7))
    assert (turn_between(350, 10), turn_between(10, 350)) == (20, -20)
