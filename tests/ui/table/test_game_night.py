"""What a player sees and hears of what has just happened."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QCursor

from hairpin.api import Drive, Effect, Flash, Layer, Look, Note, Piece, Pose, Rect, Scene, Tone
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.files.settings import Speed
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.host.messages.updates import Offered
from hairpin.host.open_game import OpenGame
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.overlays import place_notes
from hairpin.ui.board.transition import Transition
from hairpin.ui.table.panel.buttons import Action
from tests.support import decide, game_after, setup_of
from tests.ui.hands import game_of


@pytest.fixture
def heard(window, monkeypatch):
    played = []
    play = lambda name, volume: played.append((name, volume)) if volume else None  # noqa: E731
    monkeypatch.setattr(window.preferences.speaker, "play", play)
    return played


def race(*answers, **options):
    """Bolidy, with the first seat to start."""
    game = Game(setup_of(**options))
    game.edit(Edit("race-active", 0))
    for answer in answers:
        if isinstance(answer, Edit):
            game.edit(answer)
        else:
            game.answer(answer, By.CHANCE if isinstance(answer, tuple) else By.PERSON)
    return game


def sit(hands, game):
    hands.window.pages.sit_down(OpenGame(game))
    hands.wait_for_buttons()
    return hands.table


def traces(table):
    return [piece.name for piece in table.canvas.scene.pieces if piece.id.startswith("trace-")]


def test_a_trail_stays_until_its_players_next_turn_and_outlasts_undo_and_saving(hands, tmp_path):
    game = race("careful", (2,), "careful", (3,), "careful", (1,), drivers="person " * 3)
    save_game(game, tmp_path / "game.hairpin")
    table = sit(hands, open_game(tmp_path / "game.hairpin").game)
    assert traces(table) == ["Player 2 drives to square 3.", "Player 3 drives to square 1."]
    hands.press("Ctrl+Z")
    assert traces(table) == ["Player 1 drives to square 2.", "Player 2 drives to square 3."]


def test_a_turn_opens_with_what_befell_the_player_and_can_be_seen_again(hands, qtbot):
    table = sit(hands, race(Edit("car-1-waits", 1), "careful", (2,), "careful", (1,)))
    assert table.footnote.recap.startswith("Player 2 sits out, and the wait is over.")
    steps = list(game_of(table).history.steps)
    hands.click(table.footnote.again)
    assert table.playback.playing
    assert table.panel.story.text() == "Player 1 throws 2."
    assert [die.face.name for die in table.panel.tray.dice] == ["2"]
    hands.click(table.canvas)
    hands.wait_for_buttons()
    assert (game_of(table).history.steps, hands.button("careful").isVisible()) == (steps, True)


def test_the_log_reads_downwards_with_a_rule_between_turns(hands):
    log = sit(hands, race("careful", (2,), "flat-out", (1,), ("green",))).log
    log.viewport().repaint()
    tops = [rect.top() for rect, _rule in log.links]
    assert tops == sorted(tops, reverse=True)
    assert [bool(log._gap_under(index)) for index in range(3)] == [False, False, True]


def test_dice_an_engine_and_the_next_turn_are_heard_unless_muted(window, hands, heard):
    window.preferences.change(speed=Speed.FAST, volume=50)
    sit(hands, race(Edit("car-1-square", 30)))
    hands.press("1")
    hands.wait_for_buttons()
    names = [name for name, _volume in heard]
    assert (names[:3], names[-1], heard[0][1]) == (
        ["your-turn", "dice", "engine"],
        "your-turn",
        0.25,
    )
    heard.clear()
    hands.press("M")
    hands.wait_for_buttons()
    hands.press("1")
    hands.wait_for_buttons()
    assert (heard, window.preferences.now.muted) == ([], True)


def test_at_a_real_table_only_dice_and_turns_are_heard(window, hands, heard):
    window.preferences.change(speed=Speed.FAST)
    hands.start(setup_of(board="table", follow_cars=True))
    for _turn in range(3):
        hands.press("1")
        hands.wait_for_buttons()
    assert {name for name, _volume in heard} == {"dice", "your-turn"}


def test_reduced_motion_has_no_particles_and_no_piece_on_its_way(window, hands, qtbot):
    window.preferences.change(speed=Speed.FAST, reduce_motion=True)
    table = sit(hands, race(Edit("car-0-square", 8), "flat-out", (6,), ("green",)))
    hands.click(table.footnote.again)
    poses = set()

    def is_done():
        assert not table.canvas.instant.puffs
        poses.update(each.pose for each in table.canvas.instant.pieces if each.id == "car-0")
        return not table.playback.playing

    qtbot.waitUntil(is_done, timeout=30_000)
    assert len(poses) <= 2


def test_effects_and_overlapping_cues_run_beside_what_follows():
    scene = Scene(Rect(0, 0, 99, 99), "#000000", (Piece("a", "", Layer.VEHICLES, ()),))
    drive = Drive("a", (Pose(), Pose(10)), 1, steady=True, overlaps=True)
    dust = Effect(Look.DUST, (0, 0), 9, 0.5, piece="a")
    after = replace(scene, pieces=(replace(scene.pieces[0], pose=Pose(10)),))
    motion = Transition(scene, after, [dust, drive, Flash((0, 0), "", Tone.BAD)])
    instant = motion.at(0.3)
    assert (motion.seconds, len(instant.playing)) == (1, 1)
    assert len({puff.at for puff in instant.puffs}) > 3


def test_a_note_keeps_off_the_piece_that_it_is_about():
    camera, view = Camera(), QRectF(0, 0, 400, 300)
    camera.frame(Rect(0, 0, 400, 300), Rect(0, 0, 400, 300), 400, 300)
    car = QRectF(170, 130, 60, 40)
    [(_note, rect)] = place_notes([Note((200, 150), "50%")], camera, view, [car])
    assert not rect.intersects(car)
    assert abs(rect.center().y() - 150) < 45


def test_a_view_of_part_of_the_board_has_a_map_of_the_whole(hands, qtbot):
    table = sit(hands, race())
    table.minimap.follow()
    assert not table.minimap.isVisible()
    hands.press("+", "+", "+", "+")
    qtbot.waitUntil(table.minimap.isVisible)
    before = table.canvas.camera.in_view
    hands.click(table.minimap, QPoint(3, 3))
    assert table.canvas.camera.in_view.left < before.left


def test_a_needless_pit_stop_is_never_where_flat_out_was(hands):
    entry = setup_of().options.track.pit_entry
    stops = Edit("car-0-fuel", 1), Edit("car-0-square", entry - 1)
    table = sit(hands, race(*stops, "flat-out", (3,), ("red",), laps=2))
    for _click in range(2):
        hands.click(table.panel.buttons[1])
    assert "stay-out" in [step.answer for step in game_of(table).history.steps]


def test_the_podium_has_the_cars_and_gives_an_award_to_a_lone_leader(hands):
    game = decide(game_after(0, laps=2, seed=4), 2000)
    podium = sit(hands, game).podium
    assert all(podium._mascots)
    cards = podium.tallies["Events"]
    sharp = [award.seat for award in podium.awards if award.title == "Card sharp"]
    assert sharp == ([cards.index(max(cards))] if cards[0] != cards[1] else [])
    assert not podium.grab().isNull()


def test_a_replay_that_plays_tells_each_turn_and_offers_to_pause(window, hands, qtbot):
    window.pages.show_replay(OpenGame(decide(game_after(0, laps=1), 2000)))
    page = hands.table
    hands.click(page.play)
    qtbot.waitUntil(lambda: page.step > 3)
    assert page.play.text() == "Pause"
    assert (page.panel.buttons, page.panel.story.text()) == ([], page.shown.log.lines[0].text)


def test_the_window_opens_no_larger_than_the_screen(window):
    room = window.screen().availableSize().expandedTo(window.minimumSize())
    assert type(window)().size().boundedTo(room) == type(window)().size()


def test_old_trails_stay_gone_while_someone_sits_out_and_the_recap_says_so_once(hands):
    rival = "careful", (1,), "careful", (1,), "careful", (1,)
    table = sit(
        hands, race(Edit("car-1-square", 28), "careful", (2,), Edit("car-0-waits", 2), *rival)
    )
    assert traces(table) == ["Player 2 drives to square 31."]
    assert table.footnote.recap == "Player 1 sits out, and the wait is over."


def test_a_danger_that_comes_up_under_the_pointer_is_not_taken_by_one_more_click(hands):
    panel, taken = sit(hands, race()).panel, []
    hands.point(panel.buttons[1])
    QCursor.setPos(panel.buttons[1].mapToGlobal(panel.buttons[1].rect().center()))
    offers = Offered("safe", "Safe"), Offered("cliff", "Cliff", tone=Tone.BAD)
    panel.ask(0, "?", None, [Action(o, partial(taken.append, o.option)) for o in offers])
    assert panel.attended.option == "safe"
    hands.click(panel.buttons[1])
    assert (taken, panel.attended.option) == ([], "cliff")
    hands.click(panel.buttons[1])
    assert taken == ["cliff"]


def test_a_recap_gives_way_to_a_legend_while_a_choice_is_pointed_at(hands):
    table = sit(hands, game_after(12, "skid"))
    while not (table.footnote.recap and table.footnote.legend):
        hands.press("Return")
    assert not table.footnote.shows_the_legend
    hands.point(table.canvas, hands.pixel_of(next(o for o in table.canvas.offers if o.places)))
    assert table.footnote.shows_the_legend
    hands.point(table.canvas, table.canvas.rect().bottomRight() * 0.99)
    assert not table.footnote.shows_the_legend


def test_a_recap_tells_of_a_repeated_thing_where_it_last_happened(hands):
    waits = "careful", (2,), Edit("car-0-waits", 2), "careful", (1,)
    recap = sit(hands, race(*waits, "careful", (1,), "careful", (2,))).footnote.recap
    assert recap.startswith("Player 2 rams Player 1")
    assert recap.endswith("Player 1 sits out, and the wait is over.")
