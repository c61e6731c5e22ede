"""Replays the worked races turn by turn. `HAIRPIN_CASES` names another folder of them."""

import json

import pytest

from hairpin_bolidy import RULESET, events
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.content.deck import Deck
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.options import RaceOptions
from tests.bolidy.races import square
from tests.support import Turn, case_files

RACES = case_files("bolidy")


def test_there_are_races():
    assert RACES


@pytest.mark.parametrize("path", RACES, ids=lambda path: path.stem)
def test_race(path):
    case = json.loads(path.read_bytes())
    track, deck = Track(name="Case", **case["track"]), Deck(name="Case", cards=case["cards"])
    race = RULESET.start(RaceOptions(track=track, deck=deck, laps=case["laps"]), case["players"])
    Turn(RULESET, race, *(6 if seat == case["first"] else 1 for seat in range(case["players"])))

    for number, expected in enumerate(case["turns"], 1):
        where = f"turn {number}: {expected}"
        assert not RULESET.is_over(race), where
        assert race.active == expected["seat"], where
        check_turn(race, expected, where)

    assert RULESET.is_over(race)
    assert RULESET.outcome(race).winner == case["winner"]


def check_turn(race, expected, where):
    turn = Turn(RULESET, race)
    for topic, answer in required_answers(expected):
        assert turn.question, where
        assert turn.question.topic == topic, where
        turn.answer(answer)
    # These are not asked if only one kind of card can be picked, or the deck's order is known.
    if turn.question and turn.question.topic in (Topic.TAKE_CARD, Topic.RETURN_CARD):
        turn.answer(expected["card"])
    if turn.question and turn.question.topic == Topic.EVENT_CARD:
        turn.answer(expected["event"])
    assert turn.question is None, where

    def found(kind):
        return [event for event in turn.events if isinstance(event, kind)]

    cards = [e.kind for e in found(events.TookCard)] + [
        e.returned for e in found(events.StoppedTooOften)
    ]
    assert cards == listed(expected, "card"), where
    assert [event.card.id for event in found(events.DrewCard)] == listed(expected, "event"), where
    assert bool(found(events.SatOut)) == expected.get("sits_out", False), where
    assert set(expected["rules"]) <= set(turn.rules), where

    car = race.cars[expected["seat"]]
    after = {key: getattr(car, key) for key in ("laps", "fuel", "tyres", "penalties", "waits")}
    if "square" in expected["after"]:
        after["square"] = "pit" if car.in_pit else square(race, car.seat)
    assert after == expected["after"], where


def required_answers(turn):
    if "pit_light" in turn:
        yield "colour", turn["pit_light"]
    elif "number" in turn:
        yield Topic.DICE, "flat-out" if "colour" in turn else "careful"
    yield from ((die, turn[die]) for die in ("number", "colour") if die in turn)
    if "turns_in" in turn:
        yield Topic.PIT_LANE, "turn-in" if turn["turns_in"] else "stay-out"


def listed(turn, key):
    return [turn[key]] if key in turn else []
