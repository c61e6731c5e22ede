"""A referee's edits: what each control does, what is refused, and that play goes on after them."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Choice, Count, Pose
from hairpin.bots.drivers import QUICK
from hairpin.bots.simulate import play_out
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.history import By
from hairpin.engine.play.setup import Driver
from hairpin_vendeta import RULESET
from hairpin_vendeta.view import layout
from tests.support import setup_of, state
from tests.vendeta.roads import MEDIUM, RIVAL, SMALL, add_wreck, at, dent, place, race_with
from tests.vendeta.shown import game_at, log, table_race

OIL, FACE_DOWN = f"token-{at(4, 4)}", f"token-{at(3, 9)}"


def on_screen():
    race = race_with(
        {SMALL: (2, 5), MEDIUM: (1, 1), RIVAL: (4, 8)},
        3,
        spare=(5,),
        terrain={(0, 0): "rock"},
        face_down=[(3, 9)],
        face_up={(4, 4): "oil"},
    )
    race.vehicles[RIVAL].die, race.teams[1].dice, race.teams[1].chopper = 0, (2, 4), at(5, 5)
    add_wreck(race, 5, 12)
    return game_at(race)


def at_the_table(**changes):
    return game_at(table_race((3, 5), **{"seats": 3} | changes))


def edited(game, *edits):
    for control, value in edits:
        game.edit(Edit(control, value))
    return game.moment.start


def controls(game):
    return RULESET.controls(game.history.turn_to_edit().position.copy(), game.setup.players())


@pytest.mark.parametrize(
    ("control", "value", "look", "expected"),
    [
        ("game-active", 1, lambda race: race.active, 1),
        ("game-round", 7, lambda race: race.round, 7),
        ("game-road_die", 3, lambda race: race.road_die, 3),
        ("game-first", 1, lambda race: race.first, 1),
        ("road-final", 1, lambda race: race.road.final, True),
        ("team-0-die-0", 6, lambda race: race.teams[0].dice, (5, 6)),
        ("team-0-die-1", 0, lambda race: race.teams[0].dice, (3,)),
        ("team-0-die-3", 1, lambda race: race.teams[0].dice, (1, 3, 5)),
        ("team-0-command", 2, lambda race: race.teams[0].command, "nitro"),
        ("vehicle-1-damage", 2, lambda race: race.vehicles[1].operable, False),
        ("vehicle-3-die", 1, lambda race: bool(race.vehicles[3].die), True),
        ("vehicle-1-state", 0, lambda race: race.vehicles[1].space, None),
        ("vehicle-1-state", 2, lambda race: race.vehicles[1].eliminated, True),
    ],
)
@pytest.mark.parametrize("begin", [on_screen, at_the_table])
def test_a_counter_is_set_logged_and_undone(begin, control, value, look, expected):
    game = begin()
    before = state(game)
    assert look(edited(game, (control, value))) == expected
    assert "→" in log(game)[0]
    game.undo()
    assert state(game) == before


@pytest.mark.parametrize(
    ("control", "value", "look", "expected"),
    [
        ("vehicle-0", (3, 11), lambda race: place(race, 0), (3, 11)),
        ("vehicle-0-lane", 1, lambda race: place(race, 0), (0, 5)),
        ("vehicle-0-row", 10, lambda race: place(race, 0), (2, 9)),
        ("vehicle-1", (), lambda race: place(race, 1), "gone"),
        ("vehicle-2", (1, 7), lambda race: place(race, 2), (1, 7)),
        ("vehicle-100", (1, 7), lambda race: place(race, 100), (1, 7)),
        ("vehicle-100", (), lambda race: len(race.vehicles), 6),
        ("new-wreck", (1, 7), lambda race: place(race, 101), (1, 7)),
        ("chopper-0", (1, 7), lambda race: race.teams[0].chopper, at(1, 7)),
        ("chopper-1", (), lambda race: race.teams[1].chopper, None),
        ("new-hazard", (1, 7), lambda race: set(race.hazards.face_down), {at(1, 7), at(3, 9)}),
        ("new-mud", (1, 7), lambda race: race.hazards.face_up[at(1, 7)], "mud"),
        (OIL, (1, 7), lambda race: race.hazards.face_up, {at(1, 7): "oil"}),
        (OIL, (4, 4), lambda race: race.hazards.face_up, {at(4, 4): "oil"}),
        (OIL, (), lambda race: (race.hazards.face_up, race.hazards.discards), ({}, ("oil",))),
        (FACE_DOWN, (1, 7), lambda race: list(race.hazards.face_down), [at(1, 7)]),
        (FACE_DOWN, (), lambda race: (race.hazards.face_down, race.hazards.pile), ({}, 25)),
    ],
)
def test_a_piece_is_moved_added_or_removed(control, value, look, expected):
    assert look(edited(on_screen(), (control, value))) == expected


def test_a_grip_names_a_piece_of_the_scene_and_finds_the_nearest_space():
    game = on_screen()
    pieces = {piece.id for piece in game.setup.view().scene(game.position).pieces}
    grips = [control for control in controls(game) if not isinstance(control, Count)]
    assert {grip.piece for grip in grips} - {""} <= pieces
    x, y = layout.middle(at(3, 11))
    assert {grip.locate(Pose(x + 6, y - 6)) for grip in grips} == {(3, 11)}


@pytest.mark.parametrize(
    ("control", "value", "reason"),
    [
        ("vehicle-0", (4, 8), "two vehicles cannot share"),
        ("vehicle-0", (0, 0), "on rock"),
        ("vehicle-0", (6, 5), "off the road"),
        ("vehicle-0", (2, 24), "off the road"),
        ("vehicle-0", (2, -1), "off the road"),
        ("vehicle-0", (3, 9), "face-down token cannot share"),
        ("vehicle-0", (1, 2, 3), "a lane and a row"),
        ("vehicle-3", (), "at least two players"),
        ("vehicle-2-state", 1, "put the car on a space"),
        ("vehicle-0-damage", 3, "cannot be"),
        ("chopper-0", (5, 5), "two choppers cannot share"),
        ("new-oil", (3, 9), "two tokens cannot share"),
        ("game-tiles", 4, "there is no"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(control, value, reason):
    game = on_screen()
    before = state(game)
    with pytest.raises(IllegalAnswerError, match=reason):
        game.edit(Edit(control, value))
    assert state(game) == before


def test_the_turn_cannot_pass_to_a_player_who_has_none():
    game = on_screen()
    edited(game, ("vehicle-3-die", 1))
    with pytest.raises(IllegalAnswerError, match="no die, or no car"):
        game.edit(Edit("game-active", 1))


def test_the_turn_passes_on_from_a_player_who_is_left_without_one():
    assert edited(on_screen(), ("vehicle-0-damage", 2)).active == 1


def test_a_game_under_way_is_picked_up_at_the_table():
    race = table_race((3, 5), seats=3)
    for car in race.vehicles:
        car.space = None
    game = game_at(race)
    race = edited(game, ("game-tiles", 10), ("vehicle-4-damage", 1), ("team-1-chopper", 1))
    assert (race.road.laid, race.road.final, race.teams[1].chopper is None) == (10, True, False)
    assert all(car.space is not None for car in race.vehicles)
    with pytest.raises(IllegalAnswerError, match="start area has gone"):
        game.edit(Edit("vehicle-0-state", 0))


def test_a_car_that_is_on_the_road_already_keeps_its_damage():
    race = table_race((3, 5))
    dent(race.vehicles[MEDIUM])
    assert edited(game_at(race), ("vehicle-1-state", 1)).vehicles[MEDIUM].damage == ("dent",)


def test_a_player_goes_out_with_their_last_car_and_comes_back_with_it():
    game = at_the_table()
    race = edited(game, *((f"vehicle-{number}-state", 2) for number in range(3)))
    assert (bool(race.teams[0].out), race.road.final, race.active) == (True, True, 1)
    assert edited(game, ("game-tiles", 6)).road.final
    assert not edited(game, ("vehicle-0-state", 1)).teams[0].out


def test_a_boxed_players_turns_can_be_set():
    assert edited(at_the_table(variant="boxed"), ("team-0-turns", 3)).active == 1


WILD = st.one_of(
    st.integers(-(10**12), 10**12),
    st.text(max_size=3),
    st.lists(st.integers(-(10**9), 10**9) | st.integers(-2, 9), max_size=4).map(tuple),
    st.just(("a", "b")),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    seed=st.integers(0, 999),
    board=st.sampled_from(["screen", "table"]),
    variant=st.sampled_from(["standard", "boxed"]),
    seats=st.integers(2, 4),
    data=st.data(),
)
def test_any_edit_is_refused_or_leaves_a_game_that_plays_on(
    tmp_path_factory, seed, board, variant, seats, data
):
    rng = Random(seed)
    setup = setup_of("vendeta", "random " * seats, seed, board=board, variant=variant)
    game = play_out(setup, rng.randrange(10, 120)).game()
    for _ in range(12):
        control = rng.choice(controls(game))
        rear = game.position.road.rear // 10
        if rng.random() < 0.25:
            value = data.draw(WILD)
        elif isinstance(control, Count):
            value = rng.choice(list(control.allowed))
        else:
            value = rng.choice([(), *[(rng.randrange(6), rear + rng.randrange(24))] * 3])
        before = state(game)
        try:
            game.edit(Edit(control.id, value))
        except IllegalAnswerError:
            assert state(game) == before
            continue
        after = state(game)
        game.undo()
        assert game.history.steps == after[2][:-1]
        game.redo()
        assert state(game) == after
    view = game.setup.view()
    assert view.scene(game.position).pieces
    assert view.dashboards(game.position)
    while question := game.question:
        assert len(game.history.steps) < 20_000
        if isinstance(question, Choice):
            bot = QUICK[Driver.STEADY if rng.random() < 0.2 else Driver.RANDOM]
            game.answer(bot(RULESET, game.position, question, rng), By.BOT)
        else:
            game.roll()
    game.position.check()
    path = tmp_path_factory.mktemp("edited") / "game.hairpin"
    save_game(game, path)
    opened = open_game(path)
    assert not opened.warning
    assert state(opened.game) == state(game)
