"""The guide's example, built and installed as an outsider's package, gets all that ours do."""

import ast
import json
import re
import subprocess
import sys
import textwrap
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from hairpin.cli.main import main
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.history import By
from hairpin.engine.plugins import installed
from tests.support import COMMAND, ROOT, setup_of, state, with_real_dice
from tests.ui.conftest import hands, window  # noqa: F401 (fixtures)
from tests.ui.hands import game_of, host_of

EXAMPLE = ROOT / "docs" / "example"
PACKAGE = "hairpin_hillclimb"
SOURCE = Path(PACKAGE, "__init__.py")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    [built] = WheelBuilder(str(EXAMPLE)).build(directory=folder, versions=["standard"])
    return built


@pytest.fixture(autouse=True)
def site(wheel, tmp_path, monkeypatch):
    """Installs the wheel for this process and its children."""
    folder = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    installed.cache_clear()
    yield folder
    installed.cache_clear()
    sys.modules.pop(PACKAGE, None)


def spoil(site, sound, faulty):
    text = (site / SOURCE).read_text(encoding="utf-8")
    assert sound in text
    (site / SOURCE).write_text(text.replace(sound, faulty), encoding="utf-8")


def saved_game(message):
    return open_game(Path(re.search(r"saved as (.+\.hairpin)", message)[1])).game


def test_the_guide_quotes_the_source():
    guide = (ROOT / "docs" / "writing-a-ruleset.md").read_text(encoding="utf-8")
    quotes = re.findall(r"```(python|toml)\n(.*?)```", guide, re.DOTALL)
    assert quotes
    for language, quote in quotes:
        file = EXAMPLE / (SOURCE if language == "python" else "pyproject.toml")
        source = file.read_text(encoding="utf-8")
        assert any(textwrap.indent(quote, "    " * depth) in source for depth in range(5)), quote


def test_it_imports_only_the_api():
    nodes = ast.walk(ast.parse((EXAMPLE / SOURCE).read_bytes()))
    names = {
        f"{node.module}.{each.name}" if isinstance(node, ast.ImportFrom) else each.name
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for each in node.names
    }
    outside = {name for name in names if name.partition(".")[0] not in sys.stdlib_module_names}
    assert outside == {"hairpin.api"}


def test_it_is_played_from_the_home_screen_to_the_podium(window, hands):  # noqa: F811
    hands.click(window.pages.page.play_buttons["hillclimb"])
    hands.press("Return")
    table = hands.table
    while game_of(table).question:
        hands.wait_for_buttons()
        hands.click(hands.button(hands.sensible_option()))
    assert table.podium.isVisible()
    assert game_of(table).position.squares[game_of(table).outcome.winner] == 40


def test_it_has_real_dice_odds_undo_and_saves(hands, tmp_path):  # noqa: F811
    table = hands.start(with_real_dice(setup_of("hillclimb")))
    hands.press("Return", "2")
    assert game_of(table).history.steps[-1][2:] == ((2,), By.REAL_DICE)
    hands.wait_for_odds()
    assert hands.button("throw").risks == "Stall: 33%"
    hands.click(hands.button("throw"))
    hands.press("1")
    assert game_of(table).position.squares == [0, 1]
    hands.press("Ctrl+Z")
    assert game_of(table).position.squares == [2, 1]
    save_game(game_of(table), tmp_path / "climb.hairpin")
    assert state(open_game(tmp_path / "climb.hairpin").game) == state(game_of(table))


def test_the_search_plays_it_in_its_own_process(window, hands):  # noqa: F811
    table = hands.start(with_real_dice(setup_of("hillclimb", "search person")))
    hands.press("1")
    hands.wait_for_buttons()
    assert game_of(table).position.gear == 1
    assert game_of(table).history.steps[-1] == (0, "push", "throw", By.BOT)
    assert host_of(table).director.worker.process.is_alive()
    assert not window.banner.isVisible()


def test_the_installed_command_simulates_it():
    line = "simulate hillclimb --games 100 --seats random,steady --seed 1 --json"
    done = subprocess.run([COMMAND, *line.split()], capture_output=True, check=True)
    results = json.loads(done.stdout)
    assert results["finished"] == 100
    assert results["wins"][1] > 60


def test_it_conforms_for_every_number_of_players(capsys, tmp_path):
    assert main(["conform", "hillclimb", "--games", "1", "--option", "bends=1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"Players: {count}. Games passed: 1." for count in (2, 3, 4)
    ]
    assert not list(tmp_path.glob("hairpin-conform-*"))


@pytest.mark.parametrize(
    ("sound", "faulty", "promise"),
    [
        ('rule = "stall"', 'rule = "skid"', "the cited rule “skid” exists"),
        ('api.Offer("park"', 'api.Offer("rest"', "the offers are exactly the options"),
        ('else "park"', 'else "rest"', "“rest” is no answer to “push”"),
    ],
)
def test_a_broken_promise_is_one_line_with_the_saved_game(site, capsys, sound, faulty, promise):
    spoil(site, sound, faulty)
    assert main(["conform", "hillclimb"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert promise in line
    assert saved_game(line).setup.ruleset.id == "hillclimb"


def test_an_exception_in_the_rules_is_let_through_with_the_saved_game(site):
    spoil(site, "-= start % STRAIGHT", "-= start % 0")
    with pytest.raises(ZeroDivisionError) as raised:
        main(["conform", "hillclimb"])
    assert saved_game(raised.value.__notes__[0]).position.gear


def test_an_exception_on_import_is_let_through(site):
    spoil(site, "api.Die(", "api.Dye(")
    with pytest.raises(AttributeError, match="Dye"):
        main(["conform", "hillclimb"])


def test_what_a_ruleset_leaves_unsaid_is_named(site, capsys):
    spoil(site, "api_version = 1", "")
    assert main(["conform", "hillclimb"]) == 1
    assert "it does not say its api_version" in capsys.readouterr().err


def test_a_ruleset_may_be_a_lone_module(site):
    (site / SOURCE).rename(site / f"{PACKAGE}.py")
    assert not hasattr(import_module(PACKAGE), "__path__")
    assert main(["lessons"]) == 0
