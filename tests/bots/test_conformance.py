"""Every installed ruleset keeps the plugin contract, and the suite notices when one does not."""

import pytest

from hairpin.bots.conformance import ConformanceError, check_game
from hairpin.engine.files.saves import open_game
from hairpin.engine.plugins import installed
from tests import toy as toys
from tests.support import setup_of

TABLES = [
    (name, count, bot)
    for name, ruleset in installed().rulesets.items()
    for count in ruleset.players
    for bot in (["random", "steady"] if count < 4 else ["steady" if count % 2 else "random"])
]
"""Crowded games are long, so the bots take turns at those."""


def test_every_plugin_loads():
    assert TABLES
    assert not installed().broken


@pytest.mark.parametrize(("ruleset", "players", "bot"), TABLES)
def test_conformance(ruleset, players, bot, tmp_path):
    check_game(setup_of(ruleset, f"{bot} " * players, seed=players), tmp_path)
    assert not list(tmp_path.glob("*.hairpin"))


@pytest.mark.parametrize(("ruleset", "players", "bot"), TABLES)
def test_conformance_at_the_table(ruleset, players, bot, tmp_path):
    check_game(setup_of(ruleset, f"{bot} " * players, players, board="table"), tmp_path, 8)
    assert not list(tmp_path.glob("*.hairpin"))


def test_the_toy_conforms(toy, tmp_path):
    check_game(setup_of(toy, "random random"), tmp_path)
    assert not list(tmp_path.glob("*.hairpin"))


@pytest.mark.parametrize(
    ("owner", "name", "fault", "promise"),
    [
        (toys.Toy, "rules", {}, "cited rule"),
        (toys.ToyView, "tell", lambda self, event: "", "has words"),
        (
            toys.Scores,
            "copy",
            lambda self: toys.Scores(self.target, self.points, self.active),
            "alone",
        ),
        (toys.ToyView, "prompt", lambda *_: toys.api.Prompt("Well?"), "exactly the options"),
    ],
)
def test_a_fault_is_named_and_its_game_is_kept(
    toy, tmp_path, monkeypatch, owner, name, fault, promise
):
    with monkeypatch.context() as faulty:
        faulty.setattr(owner, name, fault)
        with pytest.raises(ConformanceError, match=promise):
            check_game(setup_of(toy, "random random"), tmp_path)
    [evidence] = tmp_path.glob("*.hairpin")
    assert open_game(evidence).game.setup.ruleset is toy
