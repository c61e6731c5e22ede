"""The odds that Bolidy shows, against throws counted here."""

import pytest

from tests.bolidy.races import TRACK, ask, race_with

CAREFUL = [1, 2, 3, 4, 5, 6]
FLAT_OUT = [*CAREFUL, 2, 4, 6, 8, 10, 12]


def forecasts(race):
    """Each pace's offer, with its odds worked out as the window does."""
    prompt, moment = ask(race)
    for offer in prompt.offers:
        if offer.listed:
            *_, odds = moment.reckon([offer.option], offer.forecast.until)
            assert odds.exact
            yield offer, odds


def shown(race):
    return [f"{offer.detail} · {offer.forecast.words(odds)}" for offer, odds in forecasts(race)]


def counted(start, rival, throws, corners):
    squares = [(start + steps) % TRACK.squares for steps in throws]
    counts = {
        "spin off": sum(square in corners and square != rival for square in squares),
        "ram": squares.count(rival),
    }
    risks = [f"{count / len(throws):.0%} {risk}" for risk, count in counts.items() if count]
    return " · ".join([f"1 to {max(throws)} squares", *(risks or ["no risk"])])


def test_each_pace_shows_its_reach_and_its_risks():
    # From 12: the rival is 3 away (3 and red), and the corner 4 (4 and red, or 2 and green).
    race = race_with({"progress": 12}, {"progress": 15})
    assert shown(race) == ["1 to 6 squares · 17% ram", "1 to 12 squares · 17% spin off · 8% ram"]
    careful, flat_out = (offer.forecast.preview(odds) for offer, odds in forecasts(race))
    assert {note.text for note in flat_out.notes} == {"Ram: 1 in 12", "Spin off: 1 in 6"}
    assert [len(preview.pieces) for preview in (careful, flat_out)] == [6, 9]


def test_a_clear_road_has_no_risk():
    assert shown(race_with({"progress": 17}))[1] == "1 to 12 squares · no risk"


@pytest.mark.parametrize("claims", ["automatic", "by hand"])
@pytest.mark.parametrize("rival", [1, 16, 20])
def test_the_risks_from_every_square_are_those_of_the_throws(rival, claims):
    for start in range(TRACK.squares):
        race = race_with({"progress": start}, {"progress": rival}, claims=claims)
        assert shown(race) == [
            counted(start, rival, CAREFUL, corners=()),
            counted(start, rival, FLAT_OUT, TRACK.corners),
        ]


def test_a_ram_that_would_be_the_fifth_penalty_says_so():
    race = race_with({"progress": 17, "penalties": 4}, {"progress": 25})
    assert shown(race) == ["1 to 6 squares · no risk", "1 to 12 squares · 8% ram and restart"]


def test_the_board_shows_the_chance_of_reaching_the_pits():
    # The entry is 3 away, so 4 or more passes it: 3 throws of 6, and 8 of 12.
    notes = [
        {note.text for note in offer.forecast.preview(odds).notes}
        for offer, odds in forecasts(race_with({"progress": 1}))
    ]
    assert notes == [{"Pits in reach: 1 in 2"}, {"Pits in reach: 2 in 3"}]


def test_at_the_table_the_odds_are_of_the_dice_alone():
    race = race_with({}, {}, board="table")
    assert shown(race) == [
        f"1 to {max(throws)} squares · {sum(throws) / len(throws)} on average"
        for throws in (CAREFUL, FLAT_OUT)
    ]
    assert [offer.forecast.preview for offer, _ in forecasts(race)] == [None, None]
