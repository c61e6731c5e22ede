"""Sponsors and perks where the group measures: guided, and with the light hand."""

import pytest

from hairpin.api import NEXT
from hairpin_skid.effects.sponsors.beverly import Souls
from tests.skid.scenes import DRIVE, friend, guided, light_hand, switched

BOGEY = {"counters": {"bogey": 1}}
CALLED = [
    ("madman", {"perks": "madman", "hazards": 4}, {}, [], lambda s: s.hazards == (3, 1)),
    ("out-run", {"perks": "out-run", "gear": 2}, {}, [], lambda s: s.hazards == (0, 1)),
    ("taunt", {"perks": "taunt"}, {}, ["spin"], lambda s: "taunted" in s.other.counters),
    ("soul-harvest", {"sponsor": "beverly"}, {}, [], lambda s: Souls.given(s.me) == 1),
    (
        "raiders",
        {"sponsor": "scarlett", "counters": switched("raiders")},
        {},
        ["vehicle-1", "done"],
        lambda s: s.other.hull == 9,
    ),
]


def parts(cases):
    names = "part", "own", "rival", "more", "has_acted"
    return pytest.mark.parametrize(names, cases, ids=[case[0] for case in cases])


@parts(CALLED)
def test_guided_a_part_asks_who_is_near(part, own, rival, more, has_acted):
    scene = guided(own, rival).answer(*DRIVE, "done", "vehicle-1")
    scene.answer(*["done"] * ("vehicle-2" in getattr(scene.question, "options", ())), *more)
    assert (scene.is_over, has_acted(scene), scene.named) == (True, True, {part})
    nobody = guided(own, rival).answer(*DRIVE, "done", "done")
    assert (nobody.is_over, nobody.named) == (True, set())


@parts(
    [
        *CALLED,
        ("siren", {"sponsor": "highway-patrol"}, BOGEY, [], lambda s: s.hazards == (0, 2)),
        ("party-hard", {"sponsor": "rusty", "hazards": 2}, {"hazards": 1}, [], lambda s: s.votes),
        ("meshuggah", {"sponsor": "maxxine"}, friend({}), [], lambda s: s.votes),
        ("raiders", {"sponsor": "scarlett"}, {}, ["vehicle-1"] * 2, lambda s: s.other.hull == 8),
    ]
)
def test_with_the_light_hand_a_part_waits_to_be_called(part, own, rival, more, has_acted):
    scene = light_hand(own, rival).answer(f"{part}:call", "vehicle-1")
    scene.answer(*["done"] * ("vehicle-2" in getattr(scene.question, "options", ())), *more)
    assert has_acted(scene)
    assert (scene.is_over, scene.named) == (True, {part})
    uncalled = light_hand(own, rival).answer(NEXT)
    assert (uncalled.is_over, uncalled.named) == (True, set())


def test_with_the_light_hand_a_call_vouches_for_the_move():
    own = {"sponsor": "miyazaki", "perks": "time-extended", "hazards": 3}
    called = light_hand(own).answer("showing-off:call", "time-extended:call", NEXT)
    uncalled = light_hand(own).answer(NEXT)
    assert [(each.votes, each.me.hazards) for each in (called, uncalled)] == [(1, 0), (0, 3)]


def test_with_the_light_hand_parts_that_measure_nothing_act_unasked():
    scene = light_hand({"perks": "drive-angry mobile-mechanic dead-weight", "hull": 5})
    scene.answer("dead-weight:on", NEXT)
    assert (scene.me.hull, scene.me.hazards) == (6, 3)


@pytest.mark.parametrize("start", [guided, light_hand])
def test_cover_me_takes_the_group_s_word(start):
    scene = start({"perks": "cover-me", "hazards": 1}, friend({}))
    assert scene.answer("cover-me:vehicle-1").hazards == (0, 1)


@pytest.mark.parametrize(("said", "more"), [("vehicle-0", 1), ("done", 0)])
def test_guided_a_rival_s_perks_ask_about_the_mover(said, more):
    scene = guided({}, {"perks": "terrifying-lunatic"}).answer(*DRIVE, "done", said)
    assert (scene.is_over, scene.me.hazards) == (True, more)
    scene = guided({}, {"perks": "on-your-tail"}).answer("medium", 1, "slide", "done", "done", said)
    assert (scene.is_over, scene.me.hazards) == (True, 1 + more)
    scene = guided({"hazards": 1}, {"perks": "unnerving-eye-contact"}).answer("medium", said, 0)
    assert ("clear" in scene.options) != more
    scene = guided({"hazards": 6}, {"perks": "schadenfreude", "hazards": 1})
    assert scene.answer(*DRIVE, "done", said).other.hazards == 1 - more


@pytest.mark.parametrize("said", ["vehicle-1", "done"])
def test_dead_eye_and_tombstone_ask_about_the_shot(said):
    cars = {"perks": "dead-eye", "weapons": "machine-gun", "gates": 1}, {"sponsor": "verney"}
    for scene in (
        guided(*cars).answer(*DRIVE, "done", "0:1", "done"),
        light_hand(*cars).answer("attack", 0, "vehicle-1"),
    ):
        scene.answer("open", said, (3, 4), said)
        assert scene.answer((1,) * (1 + (said != "done"))).other.hull == 9 - (said != "done")


def test_guided_the_patrol_asks_where_the_bogey_is():
    scene = guided({"sponsor": "highway-patrol"}, BOGEY)
    scene.answer(*DRIVE, "done", "vehicle-0", *DRIVE, "done", "vehicle-1")
    assert (scene.is_over, scene.other.hazards) == (True, 2)
    assert scene.named == {"bogey-at-12-oclock", "siren"}
