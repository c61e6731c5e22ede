"""What Skid shows: previews and outlines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Drive, Shape, place
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.words import speaking
from hairpin_skid import events
from hairpin_skid.view import table
from tests.skid.tables import EVERY_TEAM, box, car, game_from, offer, prompt, table_with
from tests.support import setup_of


def ghost(preview):
    return next(piece.pose for piece in preview.pieces if piece.id == "ghost")


@settings(max_examples=6)
@given(st.integers(0, 999))
def test_a_preview_equals_the_move(seed):
    played = play_out(
        setup_of("skid", "random " * 4, seed, scenario="arena", round_limit=4, **EVERY_TEAM)
    )
    game, compared = Game(played.setup), 0
    for answer in played.answers:
        question, entries, shown = game.question, len(game.history.entries), None
        sliding = "slide" in game.position.now.standing
        if (question.topic == "shifts" and answer == "done") or question.topic == "facing":
            shown = ghost(offer(game, answer).preview())
        elif question.topic in ("spin", "pivot") and answer:
            shown = ghost(prompt(game).dial.preview(answer))
        game.answer(answer)
        moved = [
            entry.event
            for entry in game.history.entries[entries:]
            if isinstance(entry.event, events.Moved)
        ]
        if shown and (moved or not sliding):
            assert table.pose(moved[0].move.pose) == shown
            compared += 1
    assert compared > 5


def test_the_outline_that_is_drawn_is_the_one_that_collides():
    game = play_out(setup_of("skid", "random " * 6, round_limit=3, **EVERY_TEAM)).game()
    pieces = {piece.id: piece for piece in game.setup.view().scene(game.position).pieces}
    for thing in game.position.obstructions():
        piece = pieces[thing.id]
        drawn = next(figure for figure in piece.figures if isinstance(figure, Shape))
        corners = {
            tuple(round(part, 3) for part in place(piece.pose, point)) for point in drawn.points
        }
        assert corners == {(round(x, 3), round(-y, 3)) for x, y in thing.shape.exterior.coords}


def test_a_template_shows_its_risk_and_what_it_would_hit():
    game = game_from(table_with(car(500, gear=3), terrain=[box("rock", 600, 490, 620, 510)]))
    assert [offer(game, each).detail for each in ("medium", "hairpin-left", "hard-right")] == [
        "Crash",
        "+1 hazard",
        "+1 hazard",
    ]
    preview = offer(game, "medium").preview()
    assert [note.text for note in preview.notes] == ["Hits a rock"]
    assert "contact-terrain-0" in [piece.id for piece in preview.pieces]


def test_with_previews_off_nothing_is_measured_and_there_is_no_way_back():
    game = game_from(table_with(car(500), previews=False))
    assert not any(each.places or each.preview().pieces for each in prompt(game).offers)
    game.answer("medium")
    assert prompt(game).final


def test_the_preview_follows_the_dice():
    game = game_from(table_with(car(500, gear=2)), "turn-left", 2, ("slide", "shift"))
    sliding, plain = (ghost(offer(game, option).preview()) for option in ("done", "slide"))
    assert (round(sliding.angle), round(plain.angle)) == (-74, -50)
    game.answer("slide")
    assert game.history.entries[-1].event.move.pose.heading == 50


def test_a_slide_is_seen_to_drive_pivot_and_travel_sideways():
    game = game_from(table_with(car(500, gear=4)), "long", 1, ("slide",), "done", "left")
    cues = game.setup.view().cues(game.position, game.history.entries[-2].event)
    cues = [cue for cue in cues if isinstance(cue, Drive) and not cue.traceless]
    assert [cue.skids for cue in cues] == [False, True, True]
    assert [tuple(map(round, cue.path[-1][:3])) for cue in cues] == [
        (670, -500, 0),
        (670, -500, -90),
        (735, -500, -90),
    ]


def test_a_collision_shows_how_its_dice_add_up():
    race = table_with(
        car(500, type="truck", gear=4, upgrades="ram"), car(620, heading=90, type="bike", gear=2)
    )
    game = game_from(race, "medium", 0)
    assert offer(game, "smash").detail == "8 dice (gears 4, weight +2, Ram +2)"
    assert offer(game, "evade").preview().notes[0].text == "T-bone"


@pytest.mark.parametrize("board", ["screen", "table"])
def test_what_a_view_has_kept_is_what_a_new_one_would_draw(board):
    setup = setup_of("skid", "random steady", round_limit=6, board=board, **EVERY_TEAM)
    game, view = Game(setup), setup.view()
    for answer in play_out(setup).answers:
        game.answer(answer)
        new = setup.view()
        assert view.dashboards(game.position) == new.dashboards(game.position)
        assert view.scene(game.position) == new.scene(game.position)


def test_the_ground_is_named_in_the_language_of_each_view():
    setup, names = setup_of("skid"), []
    for language in ("en", "pl"):
        with speaking(language):
            names.append(
                {piece.name for piece in setup.view().scene(setup.first_position()).pieces}
            )
    assert not names[0] & names[1]


def test_a_vehicles_counters_do_not_hide_the_wall_beside_it():
    game = game_from(table_with(car(500), terrain=[box("wall", 450, 470, 550, 485)]))
    status = next(p for p in game.setup.view().scene(game.position).pieces if p.id == "status-0")
    assert all(place(status.pose, corner)[1] < -500 for corner in status.outline)
