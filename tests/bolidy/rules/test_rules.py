"""Each rule of Bolidy: a position, some answers, and the result."""

from dataclasses import replace

import pytest

from hairpin_bolidy import RULESET
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.position import Car
from hairpin_bolidy.rule_ids import TITLES, Rule
from tests.bolidy.races import DECK, FULL_TANK, TRACK, begin, play, race_with, square
from tests.support import Turn

IN_BOX = {"progress": 4, "in_pit": True}


def race_track(**changes):
    return TRACK.model_copy(update=changes)


@pytest.mark.parametrize("rule", Rule)
def test_every_rule_has_a_title_and_a_test_of_its_own(rule):
    assert TITLES[rule]
    assert any(name.startswith(f"test_{rule.name.lower()}_") for name in globals())


@pytest.mark.parametrize(
    ("laps", "fuel", "tyres"), [(1, 1, 0), (4, 1, 0), (5, 2, 1), (7, 2, 1), (8, 3, 2), (10, 3, 2)]
)
def test_length_sets_the_cards_needed(laps, fuel, tyres):
    options = RaceOptions(laps=laps)
    race = RULESET.start(options, 2)
    assert (race.terms.fuel, race.terms.tyres) == (fuel, tyres)
    assert Turn(RULESET, race).rules == ["length"]
    assert ("house rule" in options.remark()) == (laps < 5)


def test_first_player_is_the_highest_roll_and_only_those_tied_roll_again():
    race = RULESET.start(RaceOptions(), 3)
    turn = Turn(RULESET, race, 5, 2, 5, 1)
    assert turn.question.seat == 2
    assert turn.answer(3).question is None
    assert race.active == 2
    Turn(RULESET, race, "careful", 1)
    assert race.active == 0


@pytest.mark.parametrize(
    ("answers", "lands"),
    [(("careful", 3), 14), (("flat-out", 3, "red"), 14), (("flat-out", 3, "green"), 17)],
)
def test_dice_green_doubles_and_red_adds_nothing(answers, lands):
    race = race_with({"progress": 11})
    assert set(play(race, *answers)) == {"dice"}
    assert square(race) == lands


def test_dice_green_is_one_move_so_only_its_end_counts():
    race = race_with({"progress": 13}, {"progress": 16})
    play(race, "flat-out", 3, "green")
    assert race.cars[0] == Car(0, 19)


@pytest.mark.parametrize(
    ("start", "number", "offered"), [(1, 3, False), (1, 4, True), (4, 1, True), (5, 6, False)]
)
def test_pit_entry_is_offered_when_the_nose_would_pass_it(start, number, offered):
    assert bool(begin(race_with({"progress": start}), "careful", number).question) == offered


def test_pit_entry_drops_the_rest_of_the_roll_and_its_dangers():
    race = race_with({"progress": 4})
    assert "corner" not in play(race, "flat-out", 6, "red", "turn-in", "fuel")
    assert race.cars[0] == Car(0, 4, in_pit=True, fuel=1)


def test_pit_entry_beyond_the_line_completes_the_lap_first():
    race = race_with({"progress": 29})
    assert play(race, "careful", 6, "turn-in", "tyres")[1:] == ["pit-entry", "lap", "pit-card"]
    assert race.cars[0].laps == 1


def test_pit_entry_beyond_the_line_is_too_late_for_the_card_and_no_bar_to_winning():
    short = race_with({"progress": 29, "laps": 4, "fuel": 2})
    assert play(short, "careful", 6, "turn-in")[-2:] == ["extra-laps", "pit-card"]
    complete = race_with({"progress": 29, "laps": 4, **FULL_TANK})
    assert play(complete, "careful", 6, "turn-in")[-1] == "win"


def test_ram_takes_the_move_back_and_gives_a_penalty():
    race = race_with({"progress": 11}, {"progress": 14, "waits": 2})
    assert "ram" in play(race, "careful", 3)
    assert race.cars == [Car(0, 11, penalties=1), Car(1, 14, waits=2)]


def test_ram_comes_before_the_corner_and_earns_no_lap():
    at_corner = race_with({"progress": 13}, {"progress": 16})
    assert play(at_corner, "flat-out", 3, "red") == ["dice", "ram"]
    over_line = race_with({"progress": 28}, {"progress": 1})
    play(over_line, "careful", 3)
    assert over_line.cars[0] == Car(0, 28, penalties=1)


def test_ram_cannot_hit_a_car_in_the_pits():
    race = race_with({"progress": 1}, IN_BOX)
    assert set(play(race, "careful", 3)) == {"dice"}


@pytest.mark.parametrize(("number", "colour"), [(4, "red"), (2, "green")])
def test_corner_after_both_dice_costs_the_move_and_three_turns(number, colour):
    race = race_with({"progress": 12})
    assert "corner" in play(race, "flat-out", number, colour)
    assert race.cars[0] == Car(0, 12, waits=3)


def test_corner_does_nothing_after_the_number_die_alone():
    race = race_with({"progress": 12})
    play(race, "careful", 4)
    assert race.cars[0] == Car(0, 16)


def test_sit_out_takes_one_turn_at_a_time():
    race = race_with({"progress": 12, "waits": 2})
    assert [play(race), play(race)] == [["sit-out"], ["sit-out"]]
    assert begin(race).question.topic == "dice"


@pytest.mark.parametrize(("number", "beside"), [(1, False), (2, True), (3, True), (5, False)])
def test_alongside_is_a_rivals_middle_or_last_square(number, beside):
    race = race_with({"progress": 11}, {"progress": 15})
    assert ("alongside" in play(race, "careful", number)) == beside
    assert race.cars[0] == Car(0, 11 + number)


def test_lap_needs_the_nose_beyond_start():
    race = race_with({"progress": 28})
    assert "lap" not in play(race, "careful", 2)
    assert "lap" in play(race, "careful", 1)
    assert race.cars[0] == Car(0, 1, laps=1)


def test_lap_one_is_neither_given_on_leaving_the_grid_nor_lost():
    race = race_with({})
    for answers in ((6, "stay-out"), (6,), (6,), (6,), (6,)):
        assert "lap" not in play(race, "careful", *answers)
    play(race, "careful", 1)
    assert race.cars[0].laps == 1


@pytest.mark.parametrize("laps", [0, 4])
def test_lap_is_not_earned_by_backing_over_the_line_and_crossing_again(laps):
    race = race_with({"progress": 1, "laps": laps, **FULL_TANK})
    play(race, "careful", 1, "back")
    assert (square(race), race.cars[0].laps) == (28, laps)
    assert "lap" not in play(race, "careful", 3)
    assert race.cars[0].laps == laps
    assert not race.finishers


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("wait", 0, {"waits": 2}),
        ("fine", 0, {"penalties": 1}),
        ("pardon", 2, {"penalties": 1}),
        ("pardon", 0, {}),
    ],
)
def test_event_cards_are_obeyed(card, before, after):
    race = race_with({"progress": 18, "penalties": before})
    assert "event" in play(race, "careful", 2, card)
    assert (race.cars[0], race.active) == (Car(0, 20, **after), 1)


def test_event_again_keeps_the_turn():
    race = race_with({"progress": 18})
    play(race, "careful", 2, "again")
    assert race.active == 0


def test_event_cards_come_once_each_and_then_in_the_same_order():
    race, order, drawn = race_with({}), [card.id for card in reversed(DECK.cards)], []
    for index in range(14):
        race.cars[0] = Car(0, 18)
        turn = begin(race, "careful", 2)
        top = order[index % len(order)]
        assert set(turn.question.unseen) == set(order[index:] or [top])
        assert turn.answer(top).question is None
        drawn += [event.card.id for event in turn.events if event.rule == "event"]
    assert drawn == (order * 3)[:14]


def test_event_move_ignores_corners_rivals_and_the_pit_lane():
    onto_corner = race_with({"progress": 18}, {"progress": 16})
    assert play(onto_corner, "flat-out", 2, "red", "back")[-2:] == ["event-move", "alongside"]
    assert onto_corner.cars[0] == Car(0, 16)
    past_pits = race_with({"progress": 1})
    play(past_pits, "careful", 1, "on")
    assert past_pits.cars[0] == Car(0, 6)


def test_event_move_draws_no_second_card():
    race = race_with({"progress": 18}, track=race_track(events=(20, 24)))
    assert play(race, "careful", 2, "on").count("event") == 1


def test_event_move_can_win():
    race = race_with({"progress": 26, "laps": 4, **FULL_TANK})
    assert play(race, "careful", 1, "on")[-3:] == ["event-move", "lap", "win"]


def test_pit_card_is_a_pick_among_the_kinds_still_needed():
    assert begin(race_with({"progress": 4}), "careful", 1, "turn-in").question.options == [
        "fuel",
        "tyres",
    ]
    race = race_with({"progress": 4, "fuel": 2})
    assert "pit-card" in play(race, "careful", 1, "turn-in")
    assert (race.cars[0].fuel, race.cars[0].tyres) == (2, 1)


def test_pit_exit_waits_for_green_and_counts_the_exit_as_the_first_square():
    race = race_with(IN_BOX)
    assert play(race, "red") == ["pit-exit"]
    assert race.cars[0].in_pit
    play(race, "green", 1, "red")
    assert race.cars[0] == Car(0, 8)


def test_pit_exit_taken_back_leaves_the_car_in_its_box_with_no_second_card():
    race = race_with({**IN_BOX, "fuel": 1})
    assert "corner" in play(race, "green", 3, "red")
    assert race.cars[0] == Car(0, 4, in_pit=True, fuel=1, waits=3)
    race.cars[0].waits = 0
    assert begin(race).question.topic == "colour"


def test_pit_exit_cannot_turn_in_again():
    race = race_with({"progress": 1, "in_pit": True}, track=race_track(pit_entry=1, pit_exit=29))
    play(race, "green", 6, "green")  # The move passes square 1, and ends on the corner at 10.
    assert race.cars[0].waits == 3


def test_surplus_stop_goes_back_to_start_and_returns_a_card():
    race = race_with({"progress": 3, "laps": 2, "penalties": 1, **FULL_TANK}, {})
    assert "surplus-stop" in play(race, "careful", 4, "turn-in", "tyres")
    assert race.cars[0] == Car(0, 0, laps=2, fuel=2, penalties=1)
    assert "lap" not in play(race, "careful", 1)


@pytest.mark.parametrize("answers", [("careful", 1), ("careful", 2, "fine")])
def test_restart_follows_the_fifth_penalty(answers):
    race = race_with({"progress": 18, "laps": 3, "penalties": 4, **FULL_TANK}, {"progress": 19})
    assert play(race, *answers)[-1] == "restart"
    assert race.cars[0] == Car(0)


def test_win_ends_the_race_before_any_card_is_drawn():
    race = race_with({"progress": 28, "laps": 4, **FULL_TANK})
    assert play(race, "careful", 4)[-2:] == ["lap", "win"]
    assert RULESET.is_over(race)
    assert (RULESET.outcome(race).winner, RULESET.outcome(race).places) == (0, (1, 2))


def test_win_with_play_on_leaves_the_others_to_race_for_their_places():
    last_lap = {"laps": 4, **FULL_TANK}
    race = race_with(
        {"progress": 28, **last_lap}, {"progress": 12}, {"progress": 29, **last_lap}, play_on=True
    )
    play(race, "careful", 3)
    assert not RULESET.is_over(race)
    Turn(RULESET, race, "careful", 1)
    assert "ram" not in Turn(RULESET, race, "careful", 2).rules
    assert RULESET.is_over(race)
    assert (RULESET.outcome(race).winner, RULESET.outcome(race).places) == (0, (1, 3, 2))


def test_extra_laps_go_on_until_the_car_has_its_card_and_crosses_the_line():
    race = race_with({"progress": 29, "laps": 4, "fuel": 2})
    assert play(race, "careful", 4)[-1] == "extra-laps"
    assert "win" not in play(race, "careful", 2, "turn-in")
    race.cars[0].progress, race.cars[0].in_pit = 29, False
    assert play(race, "careful", 2)[-1] == "win"
    assert race.cars[0].laps == 5


def by_hand(*cars):
    return race_with(*cars, claims="by hand")


@pytest.mark.parametrize(
    ("car", "answers"), [({"progress": 11}, ("careful", 1)), ({"waits": 1}, ()), (IN_BOX, ("red",))]
)
def test_claim_every_turn_ends_with_end_turn(car, answers):
    assert begin(by_hand(car), *answers).question.options == ["end-turn"]


def test_claim_of_a_lap_token():
    race = by_hand({"progress": 29})
    turn = begin(race, "careful", 2)
    assert race.cars[0].laps == 0
    assert turn.answer("lap").question.options == ["end-turn"]
    assert race.cars[0].laps == 1


def rival_plays(race, *answers):
    race.active = 1
    return Turn(RULESET, race, *answers).rules


@pytest.mark.parametrize(
    ("rival", "answers", "lost"),
    [
        ({"progress": 11}, ("careful", 1), True),
        ({"progress": 9}, ("flat-out", 1, "red"), True),
        (IN_BOX, ("green", 1, "red"), True),
        (IN_BOX, ("red",), False),
        ({"waits": 1}, (), False),
    ],
)
def test_claim_of_a_lap_lapses_when_a_rival_moves(rival, answers, lost):
    race = by_hand({"progress": 29}, rival)
    assert "claim" not in play(race, "careful", 2, "end-turn")
    assert ("claim" in rival_plays(race, *answers, "end-turn")) is lost
    assert ("lap" in begin(race, "careful", 2).question.options) is not lost


def test_claim_of_a_lap_lasts_while_nobody_else_has_moved():
    race = by_hand({"progress": 29})
    play(race, "careful", 3, "again", "end-turn")
    play(race, "careful", 1, "lap", "end-turn")
    assert race.cars[0].laps == 1


@pytest.mark.parametrize(
    ("rival", "answers", "lost"),
    [({"progress": 21}, ("careful", 1), True), (IN_BOX, ("red",), True), ({"waits": 1}, (), False)],
)
def test_claim_of_a_pit_card_lapses_when_a_rival_throws_after_the_car_has_left(
    rival, answers, lost
):
    race = by_hand({**IN_BOX, "card_due": True}, rival)
    play(race, "green", 1, "red", "end-turn")
    assert ("claim" in rival_plays(race, *answers, "end-turn")) is lost
    assert ("fuel" in begin(race, "careful", 1).question.options) is not lost


def test_claim_of_a_pit_card_lasts_while_the_car_is_in_its_box():
    race = by_hand({"progress": 4}, {"progress": 21})
    play(race, "careful", 1, "turn-in", "end-turn")
    rival_plays(race, "careful", 1, "end-turn")
    play(race, "green", 1, "red", "fuel", "end-turn")
    assert race.cars[0] == Car(0, 8, fuel=1)


def test_claim_of_a_pit_card_lasts_through_another_turn():
    track = TRACK.model_copy(update={"events": (8,)})
    race = race_with({**IN_BOX, "card_due": True}, claims="by hand", track=track)
    play(race, "green", 1, "red", "again", "end-turn")
    play(race, "careful", 1, "fuel", "end-turn")
    assert race.cars[0].fuel == 1


def test_claim_lapsed_as_the_turn_ended_in_revision_1():
    race = by_hand({"progress": 29, "card_due": True})
    race.terms = replace(race.terms, revision=1)
    assert play(race, "careful", 2, "end-turn")[-2:] == ["claim", "claim"]
    assert race.cars[0] == Car(0, 1)


def test_claim_of_the_last_token_is_when_the_win_is_tested():
    race = by_hand({"progress": 29, "laps": 4, **FULL_TANK})
    turn = begin(race, "careful", 2)
    assert not race.finishers
    assert turn.answer("lap").question is None
    assert race.finishers == (0,)


def test_claim_is_not_needed_by_a_car_that_holds_everything():
    race = by_hand({"progress": 29, "laps": 5, **FULL_TANK})
    assert play(race, "careful", 2)[-1] == "win"


def test_claim_is_wiped_by_a_restart():
    race = by_hand({"progress": 29, "penalties": 4})
    assert begin(race, "careful", 3, "fine").question.options == ["end-turn"]
