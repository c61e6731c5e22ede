"""Installs Hairpin-setup.exe, plays each game in its window, and uninstalls it.

`./run test windows` runs this on Linux, once it has started Wine and built the installer.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pytest

from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.files.settings import Settings
from hairpin.engine.play.game import Game
from tests.support import ROOT, RULESETS, setup_of
from tests.web.callers import Caller

SETUP = ROOT / "dist" / "Hairpin-setup.exe"
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
LISTED = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Hairpin"
SUFFIXES = (".hairpin", ".lesson", ".lessons", ".championship")
pytestmark = pytest.mark.timeout(900)


@pytest.fixture(autouse=True)
def as_on_a_new_computer(monkeypatch):
    """It has no Python on its path, and keeps its games in the usual folder."""
    for name in ("WINEPATH", "HAIRPIN_HOME", "HAIRPIN_SILENT", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def wine(*command, check=True):
    done = subprocess.run(["wine", *command], input="", text=True, capture_output=True)
    assert not (check and done.returncode), done
    return done


def registry(key):
    return wine("reg", "query", key, "/s", check=False).stdout


def wait_until(is_so, act=lambda: None):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        act()
        time.sleep(0.4)


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=120, capture_output=True)


@pytest.fixture(scope="module")
def folders():
    """The program's and the user's."""
    wine(SETUP, "/S")
    [program] = DRIVE.glob("users/*/AppData/Local/Programs/Hairpin")
    shutil.rmtree(home := program.parent.parent / "hairpin", ignore_errors=True)
    home.mkdir()
    (home / "settings.json").write_bytes(Settings(speed="fast").encode())
    return program, home


@contextmanager
def window(*command):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, **streams) as hairpin:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "^Hairpin$", "windowfocus")
            yield
            wait_until(lambda: hairpin.poll() is not None, lambda: xdotool("key", "ctrl+q"))
        finally:
            hairpin.kill()
    assert hairpin.returncode == 0


def play_against_the_hard_bot(command, home, ruleset, folder):
    """By Enter, and then from a phone. The game is handed over as a double click would."""
    save_game(Game(setup_of(ruleset, "person search")), path := folder / "Řehoř's game.hairpin")
    shutil.rmtree(home / "sharing", ignore_errors=True)

    def steps_by(who):
        games = (json.loads(each.read_bytes()) for each in home.glob(f"*/{ruleset}-*.hairpin"))
        return sum(step[3] == who for game in games for step in game["steps"])

    with window(*command, path):
        wait_until(
            lambda: min(steps_by("person"), steps_by("bot")) >= 6, lambda: xdotool("key", "Return")
        )
        xdotool("key", "ctrl+i")
        wait_until(lambda: any(home.glob("sharing/*.json")))
        [invitation] = (json.loads(each.read_bytes()) for each in home.glob("sharing/*.json"))
        origin, before = f"http://127.0.0.1:{invitation['port']}", steps_by("person")
        with build_opener(ProxyHandler({})).open(origin) as page:
            assert b"<script" in page.read()
        phone = Caller(f"{origin}/#{invitation['secret']}", lambda: None)
        with phone.socket:
            phone.sit(0).choose()
        wait_until(lambda: steps_by("person") > before)
        xdotool("search", "--onlyvisible", "--name", "^Hairpin$", "windowfocus", "key", "Escape")
    [saved] = home.glob(f"*/{ruleset}-*.hairpin")
    assert not open_game(saved).warning
    assert not (home / "errors.log").exists()


@contextmanager
def listening(folder, monkeypatch):
    """What is played goes to a file, as fast as it can be made."""
    heard = folder / "heard.raw"
    device = f'type file; slave.pcm {{ type null }}; file "{heard}"; format raw'
    (folder / "alsa.conf").write_text(f"pcm.!default {{ {device} }}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
    yield
    assert np.count_nonzero(np.memmap(heard, np.uint8, "r")) > 10_000
    heard.unlink()


def test_it_installs_for_one_user_with_a_menu_entry_the_file_types_and_the_licences(folders):
    program, _home = folders
    assert b'level="asInvoker"' in SETUP.read_bytes()[:500_000]
    assert len(list(DRIVE.glob("users/*/AppData/Roaming/**/Programs/Hairpin.lnk"))) == 1
    assert version("hairpin") in registry(LISTED)
    for suffix in SUFFIXES:
        kind = registry(rf"HKCU\Software\Classes\{suffix}").split()[-1]
        assert r'Hairpin\hairpinw.exe" "%1"' in registry(rf"HKCU\Software\Classes\{kind}")
    licences = {path.stem for path in (program / "licences").iterdir()}
    assert {"python", "libffi", "vc14_runtime", "pyside6-essentials", "nsis"} <= licences
    assert not [*program.rglob("icu*.dll"), *program.rglob("ucrtbase.dll")]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_game_is_played_with_sound_a_phone_and_the_hard_bot(
    folders, ruleset, tmp_path, monkeypatch
):
    program, home = folders
    with listening(tmp_path, monkeypatch):
        play_against_the_hard_bot(["wine", program / "hairpinw.exe"], home, ruleset, tmp_path)


def test_an_upgrade_waits_for_the_window_to_close_and_leaves_nothing_of_the_old(folders):
    program, _home = folders
    (old := program / "_internal" / "old.dll").touch()
    with window("wine", program / "hairpinw.exe"):
        assert wine(SETUP, "/S", check=False).returncode
        assert old.exists()
    wine(SETUP, "/S")
    assert not old.exists()
    assert version("hairpin") in wine(program / "hairpin.exe", "--version").stdout


def test_uninstalling_leaves_the_users_games_and_nothing_else(folders):
    program, home = folders
    (kept := home / "kept.hairpin").touch()
    wine(program / "uninstall.exe", "/S")
    wait_until(lambda: not program.exists())
    assert kept.exists()
    assert not list(DRIVE.glob("users/*/AppData/Roaming/**/Hairpin.lnk"))
    assert "Hairpin" not in registry(LISTED) + registry(r"HKCU\Software\Classes")


def test_the_portable_zip_runs_the_lab_from_wherever_it_is_unpacked(tmp_path):
    archive = ROOT / "dist" / f"hairpin-{version('hairpin')}-windows-amd64.zip"
    shutil.unpack_archive(archive, folder := tmp_path / "Hry & závody")
    lab = ["simulate", "skid", "--games=4", "--seats=steady,easy", "--jobs=2", "--json"]
    done = wine(folder / "hairpin" / "hairpin.exe", *lab, "--plot", tmp_path / "chart.png")
    assert json.loads(done.stdout)["finished"] == 4
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
