"""What a referee can change in Skid, and what is refused."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Count, Pose, Rect
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin_skid import RULESET
from hairpin_skid.content.teams import Team
from hairpin_skid.position import Status
from tests.skid.tables import at_the_table, box, car, drive, game_from, table_with
from tests.support import decide, roll_on, setup_of, state

GATES = [(2000, 500, 0), (2500, 500, 0), (2800, 500, 0)]


def on_screen():
    cars = car(500, weapons="mines:rear", upgrades="nitro"), car(900)
    terrain = [box("rock", 1000, 1000, 1100, 1100), box("barrel", 1500, 1000, 1520, 1020)]
    return game_from(table_with(*cars, terrain=terrain, gates=GATES))


def controls(game):
    found = RULESET.controls(game.moment.start.copy(), game.setup.players())
    return {control.id: control for control in found}


def edit(game, control, value):
    game.edit(Edit(control, value))
    return game.position


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("gear", 5),
        ("hazards", 7),
        ("hull", 3),
        ("gates", 2),
        ("activated", 1),
        ("on_fire", 1),
        ("nitro_used", 1),
    ],
)
def test_a_vehicle_s_counters(name, value):
    for game in (on_screen(), game_from(at_the_table({"upgrades": "nitro"}, {}))):
        before = state(game)
        edit(game, f"vehicle-0-{name}", value)
        vehicle = game.moment.start.vehicles[0]
        assert getattr(vehicle, name, vehicle.counters.get(name)) == value
        game.undo()
        assert state(game) == before


def test_ammo_and_votes():
    game = on_screen()
    assert edit(game, "vehicle-0-ammo-0", 1).vehicles[0].ammo == (1, 0)
    assert game.history.entries[-1].event.words()[1] == "Player 1’s V1 · Ammo: Mines: 3 → 1."
    assert edit(game, "team-1-votes", 4).votes == [0, 4, 0]


def test_picking_up_a_game_that_is_under_way():
    game = game_from(at_the_table({}, {}))
    changes = {"vehicle-0-gear": 4, "vehicle-1-gear": 3, "game-round": 5, "game-phase": 3}
    for control, value in (changes | {"game-pole": 2, "game-active": 1}).items():
        race = edit(game, control, value)
    assert (race.round, race.phase, race.pole, game.question.seat) == (5, 3, 2, 1)
    assert "veer" in game.question.options


def test_mines_on_a_real_table_are_counted():
    game = game_from(at_the_table({}, {"weapons": "mines:rear"}))
    assert len(edit(game, "vehicle-1-laid-0", 2).drops) == 2
    game.follow(*drive())
    assert "mines-1-0" in game.question.options
    game.undo()
    assert edit(game, "vehicle-1-laid-0", 0).drops == ()


def test_a_vehicle_is_dragged_turned_taken_off_and_put_back():
    game = on_screen()
    place = controls(game)["vehicle-1"].locate(Pose(700.2, -800.4, -30))
    assert edit(game, "vehicle-1", place).vehicles[1].pose == (700, 800, 30)
    for part, value in (("x", 710), ("y", 810), ("heading", 45)):
        race = edit(game, f"vehicle-1-{part}", value)
    assert race.vehicles[1].pose == (710, 810, 45)
    assert edit(game, "vehicle-1", ()).vehicles[1].status is Status.GONE
    assert edit(game, "vehicle-1", (300, 300, 0)).vehicles[1].in_play


def test_a_wrecked_vehicle_comes_back_with_one_hull():
    game = game_from(at_the_table({}, {"hull": 0, "status": Status.GONE}))
    race = edit(game, "vehicle-1-in-play", 1)
    assert "Hull: 1" in [gauge.spoken for gauge in game.setup.view().dashboards(race)[1].rows[0]]


def test_wrecks_mines_and_barrels():
    game = on_screen()
    edit(game, "new-wreck", (300, 900, 0))
    assert edit(game, "wreck-0", (310, 900, 90)).wrecks[0].pose == (310, 900, 90)
    edit(game, "new-drop-0-0", (600, 900, 0))
    moved = edit(game, "drop-0", (650, 950, 0)).drops[0]
    assert Rect.around(moved.outline).centre == pytest.approx((650, 950))
    drawn = {piece.id for piece in game.setup.view().scene(game.position).pieces}
    for name in ("wreck-0", "drop-0", "terrain-1"):
        assert controls(game)[name].piece in drawn
        race = edit(game, name, ())
    assert (race.drops, race.destroyed) == ((), ("wreck-0", "terrain-1"))


def test_a_disputed_slide_is_set_up_and_resolved():
    game = on_screen()
    edit(game, "vehicle-0-gear", 4)
    edit(game, "vehicle-1", (740, 500, 90))
    for answer in ("long", 1, ("slide",), "done", "left"):
        game.answer(answer)
    assert "slide-contact" in [entry.event.rule for entry in game.history.entries]
    assert game.question.topic == "reaction"


@pytest.mark.parametrize(
    ("control", "value", "reason"),
    [
        ("vehicle-0", (890, 500, 0), "overlaps"),
        ("vehicle-0", (1050, 1050, 0), "overlaps"),
        ("vehicle-0", (10, 500, 0), "off the table"),
        ("vehicle-0", (10**400, 500, 0), "off the table"),
        ("vehicle-0", (500, 500), "three numbers"),
        ("vehicle-0-gear", 6, "Gear cannot be"),
        ("vehicle-0-hull", 11, "Hull cannot be"),
        ("vehicle-0-gates", 3, "Gates cannot be"),
        ("new-wreck", (1050, 1050, 0), "overlaps"),
        ("new-wreck", (500, 500, 0), "overlaps"),
        ("new-drop-0-0", (-50, 0, 0), "off the table"),
        ("terrain-1", (300, 300, 0), "not moved"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(control, value, reason):
    game = on_screen()
    before = state(game)
    with pytest.raises(IllegalAnswerError, match=reason):
        edit(game, control, value)
    assert state(game) == before


def test_the_turn_cannot_pass_to_a_player_with_nothing_to_activate():
    with pytest.raises(IllegalAnswerError, match="no vehicle left to activate"):
        edit(game_from(at_the_table({}, {"activated": True})), "game-active", 1)


def test_an_arena_cannot_be_won_by_an_edit():
    with pytest.raises(IllegalAnswerError, match="two players"):
        edit(game_from(table_with(car(500))), "vehicle-1-in-play", 0)


def test_the_grid_cannot_be_blocked_before_everyone_is_on_it():
    game = roll_on(Game(setup_of("skid")))
    *others, last = (tuple(map(round, pose)) for pose in game.position.terms.grid[1:])
    for place in others:
        edit(game, "new-wreck", place)
    with pytest.raises(IllegalAnswerError, match="no room on the grid"):
        edit(game, "new-wreck", last)


WILD = st.one_of(
    st.integers(),
    st.text(max_size=3),
    st.lists(st.integers() | st.text(max_size=1), max_size=5).map(tuple),
)
PLACES = st.tuples(st.integers(0, 1200), st.integers(0, 1200), st.integers(-720, 720)) | st.just(())


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(["screen", "table"]), st.sampled_from(["race", "arena"]), st.data())
def test_any_edit_is_refused_or_leaves_a_game_that_plays_on(
    tmp_path_factory, board, scenario, data
):
    teams = {"team_1": Team.shipped("road-crew"), "team_2": Team.shipped("redliners")}
    seed = data.draw(st.integers(0, 999))
    game = Game(setup_of("skid", seed=seed, board=board, scenario=scenario, round_limit=2, **teams))
    rng = Random(seed)
    for _ in range(8):
        decide(game, rng.randrange(6), rng.randrange(99))
        if not (found := list(controls(game).values())):
            continue
        control = rng.choice(found)
        tame = st.sampled_from(list(control.allowed)) if isinstance(control, Count) else PLACES
        before, value = state(game), data.draw(tame if rng.random() < 0.7 else WILD)
        try:
            edit(game, control.id, value)
        except IllegalAnswerError:
            assert state(game) == before
        else:
            after = state(game)
            game.undo()
            game.redo()
            assert state(game) == after
    assert decide(game, 3000).question is None
    game.position.check()
    path = tmp_path_factory.mktemp("edited") / "game.hairpin"
    save_game(game, path)
    opened = open_game(path)
    assert (opened.warning, state(opened.game)) == ("", state(game))
