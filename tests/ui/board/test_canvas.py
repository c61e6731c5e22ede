"""Zooming, panning and clicking on the board, and the motion between scenes."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from hairpin.api import Drive, Flash, Layer, Piece, Pose, Rect, Scene, Tone
from hairpin.ui.board.transition import Transition
from tests.support import ROOT, setup_of
from tests.ui.hands import game_of, view_of


def at_the_pit_entry(hands):
    table = hands.start(setup_of())
    while game_of(table).question.topic != "pit-lane":
        hands.press("1")
    return table


def test_the_wheel_keeps_the_point_under_the_pointer(hands):
    canvas = hands.start(setup_of()).canvas
    for pixel, notches in (((200, 120), 3), ((700, 400), 4), ((30, 500), -5), ((400, 10), 40)):
        before, scale = canvas.camera.to_table(pixel), canvas.camera.scale
        hands.wheel(canvas, QPoint(*pixel), notches)
        assert canvas.camera.scale != scale
        assert canvas.camera.to_table(pixel) == pytest.approx(before)


def test_dragging_pans_without_answering_and_one_key_fits(hands):
    table = at_the_pit_entry(hands)
    canvas, fitted = table.canvas, table.canvas.camera.in_view
    start = hands.pixel_of(hands.offer("turn-in"))
    hands.drag(canvas, start, start + QPoint(60, -40))
    assert hands.pixel_of(hands.offer("turn-in")) == start + QPoint(60, -40)
    assert game_of(table).question.topic == "pit-lane"
    hands.press("+", "F")
    assert canvas.camera.in_view == fitted


@pytest.mark.parametrize("notches", [0, 3])
def test_a_click_lands_on_what_is_drawn(hands, qtbot, notches):
    table = at_the_pit_entry(hands)
    canvas, offer = table.canvas, hands.offer("turn-in")
    hands.wheel(canvas, hands.pixel_of(offer), notches)
    qtbot.wait(150)
    density = canvas.devicePixelRatioF()
    assert density == float(os.environ.get("QT_SCALE_FACTOR", 1))

    # The cached ground, the live pieces and the click areas must all agree.
    picture, track = canvas.grab().toImage(), view_of(table)._circuit
    unlit = 1 - game_of(table).question.seat
    garage = Rect.around(track.garage(unlit, 0, 4)).centre
    stripe = QPoint(*(round(part * density) for part in canvas.camera.to_screen(garage)))
    assert picture.pixelColor(stripe) == QColor(game_of(table).setup.seats[unlit].colour)
    hands.point(canvas, hands.pixel_of(offer))
    assert canvas.hint.startswith("Turn into the pits")
    steps = len(game_of(table).history.steps)
    hands.click_board("turn-in")
    assert game_of(table).history.steps[steps].answer == "turn-in"


@pytest.mark.parametrize("factor", ["1.5", "2"])
def test_clicks_land_on_a_dense_screen(factor):
    test = f"{__file__}::test_a_click_lands_on_what_is_drawn"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test]
    environment = os.environ | {"QT_SCALE_FACTOR": factor}
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout


def test_the_view_follows_the_car_to_move(hands):
    table = hands.start(setup_of())
    hands.wheel(table.canvas, QPoint(100, 60), 8)
    hands.press("1")
    car = next(
        p for p in table.canvas.scene.pieces if p.id == f"car-{game_of(table).question.seat}"
    )
    x, y = table.canvas.camera.to_screen(car.pose[:2])
    assert table.canvas.rect().contains(round(x), round(y))


def test_pointing_names_what_is_on_the_board(hands):
    table = hands.start(setup_of())
    corner = view_of(table)._circuit.point(game_of(table).setup.options.track.corners[1])
    hands.point(table.canvas, QPoint(*map(round, table.canvas.camera.to_screen(corner))))
    assert "a corner" in table.canvas.hint


def scene(*pieces):
    return Scene(Rect(0, 0, 100, 100), "#000000", pieces)


def car(x, y=0, angle=0, **more):
    return Piece("car", "Car", Layer.VEHICLES, (), Pose(x, y, angle), **more)


def test_a_piece_drives_its_path_and_ends_where_the_scene_has_it():
    path = (Pose(0, 0), Pose(50, 50, 90), Pose(100, 0))
    motion = Transition(scene(car(0, 4)), scene(car(100, -4)), [Drive("car", path, 2)])
    assert [motion.at(time).pieces[0].pose for time in (0, 1, 2)] == [
        Pose(0, 4),
        Pose(50, 50, 90),
        Pose(100, -4),
    ]


def test_cues_play_in_order():
    there, crash = (Pose(0, 0), Pose(10, 0)), Flash((10, 0), "Bang", Tone.BAD)
    motion = Transition(
        scene(car(0)), scene(car(0)), [Drive("car", there, 1), crash, Drive("car", there[::-1], 1)]
    )
    assert (motion.at(1.2).playing[0][0], motion.at(1.2).pieces[0].pose.x) == (crash, 10)
    assert (motion.at(motion.seconds).playing, motion.at(motion.seconds).pieces[0].pose.x) == (
        (),
        0,
    )


def test_pieces_without_a_cue_flip_fade_and_turn_the_short_way():
    flip = Transition(scene(car(0, side="back")), scene(car(0, side="face")), [])
    assert [flip.at(flip.seconds * share).pieces[0].side for share in (0.4, 0.6)] == [
        "back",
        "face",
    ]
    fade = Transition(scene(car(0)), scene(), [])
    assert fade.at(fade.seconds / 2).pieces[0].opacity == pytest.approx(0.5)
    turn = Transition(scene(car(0, angle=350)), scene(car(0, angle=10)), [])
    assert turn.at(turn.seconds / 2).pieces[0].pose.angle == pytest.approx(360)
