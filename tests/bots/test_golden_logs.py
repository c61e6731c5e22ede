"""One stored log for each ruleset, to catch any drift in rules, dice or words.

`HAIRPIN_REWRITE=1 ./run test -k golden` writes them again.
"""

import os

import pytest

from hairpin.bots.simulate import play_out
from hairpin.cli.main import main
from hairpin.engine.files.saves import save_game
from tests.support import FIXTURES, RULESETS, setup_of


@pytest.mark.parametrize("ruleset", RULESETS)
def test_golden_log(ruleset, tmp_path, capsys):
    saved, golden = tmp_path / "game.hairpin", FIXTURES / f"{ruleset}.log"
    save_game(play_out(setup_of(ruleset, "steady random", 7, names=("Ann", "Bo"))).game(), saved)
    assert main(["replay", str(saved)]) == 0
    log = capsys.readouterr().out
    if os.environ.get("HAIRPIN_REWRITE"):
        golden.write_text(log, "utf-8")
    assert log == golden.read_text("utf-8")
