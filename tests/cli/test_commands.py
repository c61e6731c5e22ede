"""The command line: its output, its exit statuses and its one-line errors."""

import json
import os
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

from hairpin.cli import play
from hairpin.engine.files.saves import save_game
from hairpin.ui import system
from tests.support import COMMAND, ROOT, RULESETS, game_after

SIMULATE = "simulate bolidy --games 2 --seats steady,random"


def run_installed(*arguments, **environment):
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    return subprocess.run(
        [COMMAND, *arguments], env=bare | environment, capture_output=True, encoding="utf-8"
    )


def test_rulesets_lists_each_with_its_options(hairpin):
    status, out, _ = hairpin("rulesets")
    assert status == 0
    assert all(f"{name}: " in out for name in RULESETS)
    assert "laps=1..10 (default: 5)" in out


def test_simulate_gives_the_promised_keys_and_repeats_with_a_seed(hairpin):
    first, second = (json.loads(hairpin(f"{SIMULATE} --seed 3 --json")[1]) for _ in "ab")
    assert list(first) == ["games", "finished", "wins", "draws", "decisions", "rolls", "seconds"]
    assert first["games"] == first["finished"] == sum(first["wins"]) == 2
    assert first | {"seconds": 0} == second | {"seconds": 0}


def test_simulate_tells_which_bot_had_a_fixed_answer(hairpin, tmp_path):
    line = f"{SIMULATE}:dice=careful --rotate --json --save out"
    assert list(json.loads(hairpin(line)[1])["by_bot"]) == ["steady", "random:dice=careful"]
    second = json.loads(hairpin("replay --json", max(tmp_path.glob("out/*")))[1])
    assert second["players"] == ["Bot 1 (random:dice=careful)", "Bot 2"]


def test_simulate_saves_games_that_replay_to_the_same_winners(hairpin, tmp_path):
    tally = json.loads(hairpin(f"{SIMULATE} --json --save out/games")[1])
    games = [json.loads(hairpin("replay --json", path)[1]) for path in tmp_path.glob("out/games/*")]
    assert [[game["winner"] for game in games].count(seat) for seat in (0, 1)] == tally["wins"]
    assert all(game["finished"] for game in games)


@pytest.mark.parametrize(
    "option", ["claims=by hand", "Claims = BY-HAND", "play-on=on", "track=Serpent Pass"]
)
def test_options_are_read_as_people_type_them(hairpin, option):
    assert hairpin(f"{SIMULATE} --option laps=1 --option", option)[0] == 0


def test_replay(hairpin, saved):
    facts = json.loads(hairpin("replay --json", saved)[1])
    steps = len(json.loads(saved.read_bytes())["steps"])
    assert facts == {
        "ruleset": "bolidy",
        "players": ["Łucja", "Жанна"],
        "steps": steps,
        "finished": False,
        "winner": None,
    }
    assert "Łucja rolls" in hairpin("replay", saved)[1]


def test_names_are_printed_whole_under_any_locale(saved):
    result = run_installed("replay", saved, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Жанна" in result.stdout


def test_check_says_what_a_file_holds(hairpin, saved):
    assert json.loads(hairpin("check --json", saved)[1])["kind"] == "game"
    assert "a game of Bolidy for Łucja, Жанна" in hairpin("check", saved)[1]
    assert (
        "a track of 44 squares"
        in hairpin("check", ROOT / "rulesets/hairpin_bolidy/data/track/airfield.json")[1]
    )


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("rulesets/*/data/*/*.json")), ids=lambda path: path.stem
)
def test_check_passes_every_file_that_ships(hairpin, path):
    status, out, _ = hairpin("check --json", path)
    assert (status, json.loads(out)["kind"]) == (0, path.parent.name)


@pytest.mark.parametrize(
    ("name", "magic"), [("b.png", b"\x89PNG"), ("b.SVG", b"<?xml"), ("b.pdf", b"%PDF")]
)
def test_render_needs_no_display(saved, tmp_path, name, magic):
    result = run_installed("render", saved, "-o", tmp_path / name)
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / name).read_bytes().startswith(magic)


def test_render_goes_back_to_a_step(hairpin, saved, tmp_path, qapp):
    steps = len(json.loads(saved.read_bytes())["steps"])
    for name, flag in (("end", ""), ("last", f"--step {steps}"), ("first", "--step 0")):
        assert hairpin(f"render {flag} -o {name}.png", saved)[0] == 0
    end, last, first = (
        (tmp_path / f"{name}.png").read_bytes() for name in ("end", "last", "first")
    )
    assert end == last != first


def test_a_name_stays_text_in_svg(hairpin, tmp_path, toy, qapp):
    save_game(game_after(2, toy, names=("<b>Ann</b>&",)), tmp_path / "toy.hairpin")
    assert hairpin("render toy.hairpin -o toy.svg")[0] == 0
    assert "<b>Ann</b>&" in "".join(ET.parse(tmp_path / "toy.svg").getroot().itertext())


def test_play_seats_the_bots_last(hairpin, monkeypatch):
    class Window:
        def start(self, setup):
            self.setup = setup

    window = Window()
    monkeypatch.setattr(play, "open_window", lambda begin: begin(window))
    assert hairpin("play bolidy --players 4 --bots 1 --seed 9 --option laps=7")[0] == 0
    assert [seat.driver for seat in window.setup.seats] == ["person"] * 3 + ["steady"]
    assert (window.setup.seed, window.setup.options.laps) == (9, 7)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("play chess", 1, "no ruleset “chess”"),
        ("play bolidy --players 5", 1, "2 to 4 players, not 5"),
        ("play bolidy --players 2 --bots 3", 1, "more bots"),
        ("play bolidy --option laps=11", 1, "laps: it must be at most 10"),
        ("play bolidy --option lap=3", 1, "no option “lap” (there is: laps"),
        ("play bolidy --option laps", 1, "KEY=VALUE"),
        ("play bolidy --option track=moon", 1, "no “moon”"),
        ("play bolidy --option track=moon.json", 1, "moon.json: no such file"),
        ("simulate bolidy --games 0 --seats random,random", 1, "--games"),
        ("simulate bolidy --games 1 --seats random,person", 1, "no bot “person”"),
        ("simulate bolidy --games 1 --seats random", 1, "not 1"),
        ("missing.hairpin", 1, "missing.hairpin: no such file"),
        ("replay .", 1, "not a file"),
        ("render Řehoř.hairpin -o board.gif", 1, ".png, .svg or .pdf"),
        ("render Řehoř.hairpin -o board.png --step 9999", 1, "no step 9999"),
        ("render Řehoř.hairpin -o nowhere/board.png", 1, "no folder nowhere"),
        ("frobnicate", 2, "frobnicate"),
        ("simulate bolidy", 2, "--games"),
        ("rulesets --fast", 2, "--fast"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(hairpin, saved, qapp, line, status, cause):
    found, out, err = hairpin(line)
    assert (found, out, err.count("\n")) == (status, "", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4242"}])
def test_with_no_display_it_says_so_and_names_what_needs_none(display):
    result = run_installed(**display)
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert all(
        name in result.stderr for name in ("rulesets", "simulate", "replay", "render", "check")
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux leaves Qt's libraries out")
def test_a_missing_library_is_named_with_its_package(hairpin, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system, "_loads", lambda library: library != "libxcb-icccm.so.4")
    status, _, err = hairpin("play bolidy")
    assert status == 1
    assert "libxcb-icccm.so.4" in err
    assert "apt-get install libxcb-icccm4" in err
    assert "cursor" not in err


def test_lessons_lists_each_with_its_rules(hairpin):
    listed = json.loads(hairpin("lessons --json")[1])
    assert {tuple(each) for each in listed} == {("ruleset", "id", "title", "rules")}
    assert {each["ruleset"] for each in listed} == {"bolidy", "vendeta", "skid"}


@pytest.mark.parametrize(("code", "word"), [("pl", "kostk"), ("cs", "kostk"), ("ru", "куби")])
def test_a_game_saved_in_one_language_reads_in_another(saved, code, word):
    assert word in run_installed("--lang", code, "replay", str(saved)).stdout.lower()


def test_simulate_gives_the_same_with_any_number_of_jobs_and_plots(hairpin, tmp_path):
    line = "simulate bolidy --games 12 --seats random,steady --seed 4 --json"
    one, two = (json.loads(hairpin(f"{line} {more}")[1]) for more in ("", "--jobs 2 --plot a.png"))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert (tmp_path / "a.png").stat().st_size > 10_000
