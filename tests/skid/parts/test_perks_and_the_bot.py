"""What `steady` makes of optional parts, and what they ask of a player."""

import pytest

from hairpin.api import Roll
from hairpin_skid.bot.policy import policy
from hairpin_skid.content.catalogue import Catalogue
from tests.skid.scenes import DRIVE, Scene, ahead, beside, driving, friend, me, switched
from tests.skid.tables import box, car, drive, table_with

USUAL = Catalogue.shipped("usual")
WALL, BUILDING = box("wall", 600, 400, 610, 600), box("building", 600, 400, 900, 600)


def is_taken(part, scene):
    return str(policy(scene.race, scene.question)).startswith(part)


@pytest.mark.parametrize(
    ("part", "own", "answers", "is_wise"),
    [
        ("cover-me", {"hazards": 4}, (), True),
        ("cover-me", {"hazards": 3}, (), False),
        ("ecstatic-visions", {}, (), True),
        ("ecstatic-visions", {"hazards": 2}, (), False),
        ("purifying-flames", {}, (), True),
        ("purifying-flames", {"hull": 5}, (), False),
        ("return-fire", {}, (), True),
        ("return-fire", {"hazards": 4}, (), False),
        ("return-fire", {"counters": switched("return-fire")}, (), False),
        ("return-fire", {"counters": switched("return-fire"), "hazards": 4}, (), True),
        ("powder-keg", {}, (), False),
        ("easy-rider", {}, ("medium", 1, "slide"), True),
        ("moment-of-glory", {}, ("medium", 2, ("slide", "spin")), True),
        ("moment-of-glory", {}, ("medium", 2, ("slide", "shift")), False),
        ("momentum", {"gear": 4}, ("long", 2, ("spin", "hazard")), True),
        ("momentum", {}, ("medium", 2, ("spin", "hazard")), False),
    ],
)
def test_it_uses_a_perk_when_that_pays(part, own, answers, is_wise):
    scene = driving(me(part, **own), friend(beside(100, hull=4, hazards=2)))
    assert is_taken(part, scene.answer(*answers)) == is_wise


@pytest.mark.parametrize(
    ("terrain", "hazards", "is_wise"),
    [([WALL], 0, True), ([WALL], 3, False), ([BUILDING], 0, False), ([], 0, False)],
)
def test_it_stunt_drives_through_what_would_stop_it(terrain, hazards, is_wise):
    scene = driving(me("stunt-driver", hazards=hazards), terrain=terrain).answer("medium")
    assert is_taken("stunt-driver", scene) == is_wise


def with_every_perk(sponsor, **changes):
    groups = USUAL.sponsors[sponsor].groups
    perks = " ".join(key for key, perk in USUAL.perks.items() if perk.group in groups)
    return me(perks, sponsor=sponsor, **changes)


@pytest.mark.parametrize("sponsor", USUAL.sponsors)
@pytest.mark.parametrize("hazards", [0, 4])
def test_it_finishes_an_activation_with_every_perk_of_a_sponsor(sponsor, hazards):
    own = with_every_perk(sponsor, weapons="minigun:turret", hazards=hazards, gear=2)
    scene = Scene(table_with(own, friend(beside(100, hull=4, hazards=3)), ahead(50)))
    for _answer in range(40):
        if isinstance(question := scene.question, Roll):
            scene.answer(question.die.faces[:1] * question.count)
        elif question:
            scene.answer(policy(scene.race, question))
    assert scene.is_over
    scene.race.check()


@pytest.mark.parametrize("sponsor", USUAL.sponsors)
def test_no_perk_adds_a_question_to_an_ordinary_activation(sponsor):
    answers = drive("gentle-left") if sponsor == "rustys-bootleggers" else DRIVE
    scene = driving(
        with_every_perk(sponsor, hazards=4),
        friend(beside(100)),
        car(900, 900, counters={"bogey": 1}),
    )
    assert scene.answer(*answers).is_over
