"""Bolidy beside a real table: what the group is asked, and what follows from their reports."""

from dataclasses import replace
from random import Random

import pytest

from hairpin.api import Choice, Draw, Report, Roll
from hairpin.bots.simulate import play_out
from hairpin.engine.play.controller import TurnController, legal
from hairpin.engine.play.game import Game
from hairpin_bolidy import RULESET
from hairpin_bolidy.board.table import TableBoard
from hairpin_bolidy.content.deck import PLAIN_CARDS
from hairpin_bolidy.position import Car
from tests.bolidy.races import FULL_TANK, TRACK, begin, play, prompt_after, race_with, view_of
from tests.support import roll_on, setup_of, tally_of

IN_BOX = {"in_pit": True}
BEHIND = {"progress": -1}


def table(car=None, **options):
    return race_with(car or {}, {}, board="table", **options)


@pytest.mark.parametrize(("claims", "inputs"), [("automatic", 2), ("by hand", 3)])
@pytest.mark.parametrize("pace", ["careful", "flat-out"])
def test_an_uneventful_turn_takes_at_most_three_inputs(pace, claims, inputs):
    game = roll_on(Game(setup_of(board="table", claims=claims)))
    seat, given = game.active_seat, 1
    game.answer(pace)
    while roll_on(game).active_seat == seat:
        game.answer(game.question.default)
        given += 1
    assert given == inputs
    assert game.position.cars == [Car(0), Car(1)]


def test_sitting_out_and_a_red_light_ask_the_group_nothing():
    assert play(table({"waits": 1})) == ["sit-out"]
    assert play(table(IN_BOX), "red") == ["pit-exit"]


@pytest.mark.parametrize(
    ("car", "answers", "sentence", "keys"),
    [
        ({}, ("careful", 1), "move 1 square.", "12345"),
        ({}, ("flat-out", 4, "green"), "move 8 squares.", "123456"),
        ({}, ("flat-out", 4, "red", "line"), "after the line", "13456"),
        (IN_BOX, ("green", 3, "red"), "3 squares, counting the pit exit as the first", "12346"),
        ({}, ("careful", 1, "event", "on"), "the card moves you on 4 squares", "12"),
        ({}, ("careful", 1, "event", "back"), "the card sends you back 4 squares", "12"),
        (BEHIND, ("careful", 1), "move 1 square.", "12345"),
    ],
)
def test_a_report_opens_with_nothing_and_keeps_its_keys(car, answers, sentence, keys):
    question = begin(table(car), *answers).question
    prompt = prompt_after(table(car), *answers)
    assert isinstance(question, Report)
    assert question.default == prompt.offers[0].option == "nothing"
    assert sentence in prompt.sentence
    assert "".join(offer.key for offer in prompt.offers) == keys
    assert all(len(offer.label) <= 18 and len(offer.detail) <= 22 for offer in prompt.offers)


@pytest.mark.parametrize(
    ("before", "answers", "after"),
    [
        ({}, ("careful", 3, "line", "nothing"), {"laps": 1}),
        ({}, ("careful", 3, "ram"), {"penalties": 1}),
        ({}, ("careful", 3, "line", "ram"), {"penalties": 1}),
        ({}, ("flat-out", 3, "red", "corner"), {"waits": 3}),
        ({}, ("flat-out", 3, "red", "line", "corner"), {"waits": 3}),
        ({}, ("careful", 3, "line", "event", "wait"), {"laps": 1, "waits": 2}),
        ({}, ("careful", 3, "event", "on", "line"), {"laps": 1}),
        ({}, ("careful", 3, "pits", "tyres"), {"tyres": 1, **IN_BOX}),
        ({}, ("careful", 3, "line", "pits", "fuel"), {"laps": 1, "fuel": 1, **IN_BOX}),
        (FULL_TANK, ("careful", 3, "pits", "tyres"), {"fuel": 2}),
        ({"laps": 3, "penalties": 4, **BEHIND}, ("careful", 3, "ram"), {}),
        ({"laps": 5}, ("careful", 3, "line", "nothing"), {"laps": 5}),
        (IN_BOX, ("green", 3, "red", "nothing"), {}),
        (IN_BOX, ("green", 3, "red", "corner"), {"waits": 3, **IN_BOX}),
    ],
)
def test_the_rules_follow_from_the_reports(before, answers, after):
    race = table(before)
    play(race, *answers)
    assert (race.cars[0], race.active, race.finishers) == (Car(0, **after), 1, ())


def test_a_win_ends_the_race_before_any_card_is_drawn():
    race = table({"laps": 4, **FULL_TANK})
    assert play(race, "careful", 3, "line", "event")[-2:] == ["lap", "win"]
    assert RULESET.outcome(race).winner == 0


def test_a_car_pushed_back_over_the_line_earns_nothing_for_crossing_again():
    race = table()
    play(race, "careful", 3, "line", "event", "back", "line")
    assert view_of(race).dashboards(race)[0].status == "Behind START"
    assert prompt_after(race.copy(), "careful", 3).offers[1].label == "Past START again"
    assert "lap" not in play(race, "careful", 3, "line", "nothing")
    assert "lap" in play(race, "careful", 3, "line", "nothing")
    assert race.cars[0] == Car(0, laps=2)


def test_a_needless_stop_is_warned_of():
    pits = [prompt_after(table(car), "careful", 3).offers[4] for car in ({}, FULL_TANK)]
    assert [offer.detail for offer in pits] == ["If you pass the entry", "Costs you a card"]


def test_by_hand_a_reported_lap_must_still_be_claimed():
    race = table(claims="by hand")
    play(race, "careful", 3, "line", "nothing", "end-turn")
    assert race.cars[0].laps == 0
    play(race, "careful", 3, "line", "nothing", "lap", "end-turn")
    assert race.cars[0].laps == 1


def test_every_effect_of_a_real_card_is_within_two_presses():
    race = table()
    offers = view_of(race).draw_prompt(begin(race, "careful", 3, "event").question).offers
    assert sorted(leaf.option for offer in offers for leaf in offer.leaves()) == sorted(PLAIN_CARDS)
    assert not any(leaf.more for offer in offers for leaf in offer.more)
    assert [offer.more[1].label for offer in offers[:3]] == [
        "Move on 2 squares",
        "Go back 2 squares",
        "Sit out 2 turns",
    ]


@pytest.mark.parametrize(
    ("card", "after", "active", "told"),
    [
        ("wait:1", {"waits": 1}, 1, "Sit out 1 turn"),
        ("penalty:1", {"penalties": 1}, 1, "Take a penalty"),
        ("again:0", {}, 0, "Take another turn"),
        ("other:0", {}, 1, "The referee applies it"),
    ],
)
def test_a_real_card_is_obeyed_and_leaves_our_deck_alone(card, after, active, told):
    race = table()
    drew = begin(race, "careful", 3, "event", card).events[-1]
    assert (race.cars[0], race.active, race.drawn) == (Car(0, **after), active, ())
    assert view_of(race).tell(drew) == f"Ann draws a card. {told}."


def test_the_log_names_no_square_and_no_rival():
    game = play_out(setup_of("bolidy", "random random", 3, board="table", laps=10)).game()
    log = " ".join(game.setup.view().tell(entry.event) for entry in game.history.entries)
    assert "spins off, goes back" in log
    assert "None" not in log
    assert "to square" not in log


def test_races_between_bots_end():
    assert tally_of(setup_of("bolidy", "steady random", board="table"), 50).finished == 50


@pytest.mark.parametrize("board", ["screen", "table"])
def test_a_recorded_race_entered_by_hand_reaches_the_same_position(board):
    recorded = play_out(setup_of("bolidy", "steady random", 5, board=board)).game()
    game = Game(setup_of("bolidy", "person person", 99, board=board))
    for step in recorded.history.steps:
        game.answer(step.answer)
    assert game.question is None
    assert game.position == recorded.position


class Group:
    """Moves toy cars round the test track, counting for itself, and reports what it sees."""

    def __init__(self, race):
        self.race, self.noses, self.landing = race, [0] * len(race.cars), 0

    def reports(self, seat, turns_in):
        move, cars, here = self.race.move, self.race.cars, self.noses[seat]
        to_entry = (TRACK.pit_entry - here) % TRACK.squares
        if turns_in:
            end = here + to_entry
        else:
            end = here + move.steps + cars[seat].in_pit * (TRACK.pit_exit - TRACK.pit_entry - 1)
        line = ["line"] if end > TRACK.squares or here <= 0 < end or end < 0 < here else []
        if here == 0 and TableBoard().lap_counts(cars[seat]):
            line = []
        self.landing = end - TRACK.squares if end > TRACK.squares else end
        square = end % TRACK.squares
        rivals = [
            self.noses[c.seat] % TRACK.squares for c in cars if c.seat != seat and not c.in_pit
        ]
        if move.by_card:
            return line or ["nothing"]
        seen = {
            "pits": turns_in,
            "ram": square in rivals,
            "corner": move.both_dice and square in TRACK.corners,
            "event": square in TRACK.events,
        }
        return [*line, next((report for report in seen if seen[report]), "nothing")]

    def turn_begins(self, position):
        pass

    def happened(self, event, position):
        if type(event).__name__ in ("Moved", "MovedByCard", "TurnedIn"):
            self.noses[event.seat] = self.landing
        elif event.rule in ("restart", "surplus-stop"):
            self.noses[event.seat] = 0


@pytest.mark.parametrize("seed", range(20))
def test_a_race_reported_from_a_table_keeps_the_same_books_as_on_the_screen(seed):
    screen, real = (race_with({}, {}, {}, board=board) for board in ("screen", "table"))
    rng, group = Random(seed), Group(real)
    on_screen, on_table = TurnController(RULESET, screen), TurnController(RULESET, real, group)
    while question := on_screen.question:
        if isinstance(question, Roll):
            answer = (rng.choice(question.die.faces),)
        else:
            answer = rng.choice(
                list(question.unseen) if isinstance(question, Draw) else question.options
            )
        on_screen.send(answer)
        if question.topic != "pit-lane":
            on_table.send(legal(on_table.question, answer))
        if isinstance(on_screen.question, Choice) and on_screen.question.topic == "pit-lane":
            continue
        if isinstance(on_table.question, Report):
            for report in group.reports(on_table.question.seat, answer == "turn-in"):
                on_table.send(legal(on_table.question, report))
        assert on_table.question == on_screen.question
        books = [[replace(car, progress=0) for car in race.cars] for race in (screen, real)]
        assert books[0] == books[1]
    assert real.finishers == screen.finishers != ()
