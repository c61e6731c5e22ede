"""The installed command in a real X11 window: it starts, takes a move, and survives a kill."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import open_game
from hairpin.engine.files.settings import Settings
from tests.support import COMMAND, FIXTURES, games_to_continue

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)


@pytest.fixture
def screen(home):
    home.mkdir()
    (home / "settings.json").write_bytes(Settings(speed="none", click_to_throw=True).encode())
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        yield os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
        }
        server.terminate()


def xdotool(screen, *arguments):
    subprocess.run(["xdotool", *arguments], env=screen, check=True, timeout=60, capture_output=True)


def steps():
    return [
        step
        for path in playing_folder().glob("*.hairpin")
        for step in json.loads(path.read_bytes())["steps"]
    ]


def one_more_input(screen, *arguments):
    before, deadline = len(steps()), time.monotonic() + 60
    xdotool(screen, *arguments)
    while len(steps()) == before:
        assert time.monotonic() < deadline, "the window did not answer"
        time.sleep(0.05)


def session(screen, arguments, play):
    with subprocess.Popen(
        [COMMAND, *arguments], env=screen, stderr=subprocess.PIPE, text=True
    ) as hairpin:
        try:
            xdotool(
                screen,
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^Hairpin$",
                "windowfocus",
                "--sync",
            )
            time.sleep(1)
            play()
        finally:
            hairpin.kill()
        assert hairpin.stderr.read() == ""


def test_killed_in_mid_turn_it_continues_from_that_step(screen):
    def choose_dice():
        while not steps() or steps()[-1][1] != "dice":
            one_more_input(screen, "mousemove", "200", "665", "click", "1")

    session(screen, ["play", "bolidy", "--seed", "1"], choose_dice)
    before = steps()
    [game] = games_to_continue()
    assert open_game(game).game.question.topic == "number"

    def resume_and_throw():
        xdotool(screen, "key", "Return")  # With a game to continue, that has the keyboard.
        time.sleep(1)
        one_more_input(screen, "key", "Return")

    session(screen, [], resume_and_throw)
    assert steps()[: len(before)] == before
    assert steps()[len(before)][1] == "number"


HANDING_OVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from hairpin.ui.launch import run_window

def begin(pages):
    def hand_over():
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(sys.argv[1]))
        print(pages.open_game.setup.ruleset.id, pages.window.isMaximized())
        pages.window.close()

    pages.go_home()
    QTimer.singleShot(0, hand_over)

run_window(begin)
"""


def test_a_file_that_macos_hands_over_opens_and_a_small_screen_is_filled(screen):
    command = [sys.executable, "-c", HANDING_OVER, FIXTURES / "vendeta-format-2.hairpin"]
    done = subprocess.run(command, env=screen, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("vendeta True\n", "")
