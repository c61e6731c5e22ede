"""How soon the home screen and the first question are on an X display, against a bare window."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from hairpin.engine.files.saves import save_game
from hairpin.engine.files.settings import Settings
from tests.support import RULESETS, game_after, setup_of

_BARE = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: os._exit(0))
application = QApplication([])
window = Bare()
window.resize(1280, 720)
window.show()
application.exec()
"""
_OURS = """
import os
from PySide6.QtCore import QTimer
from hairpin.cli.main import main
from hairpin.ui.home.page import HomePage
{then}
once = [lambda page: QTimer.singleShot({wait}, lambda: then(page))]
def painted(page, event):
    once and once.pop()(page)
HomePage.paintEvent = painted
main([])
"""
_LEAVE = "then = lambda page: os._exit(0)"
_PLAY = """
def then(home):
    from time import perf_counter
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QPushButton, QWidget
    window = home.window()
    def click(button):
        began, at = perf_counter(), button.mapTo(window, button.rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        for _turn in range(2):
            QApplication.processEvents()
        print(perf_counter() - began, flush=True)
        QTest.qWait(500)
        pages = (w for w in window.findChildren(QWidget) if type(w).__name__.endswith("Page"))
        return next(page for page in pages if page.isVisible())
    QTimer.singleShot(30_000, lambda: os._exit(1))
    assert click(click(home.play_buttons["{ruleset}"]).start).panel.buttons
    os._exit(0)
"""
_ROUNDS = 9


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
        server.terminate()


def _home(folder, games):
    (folder / "playing").mkdir(parents=True)
    (folder / "settings.json").write_bytes(Settings(speed="none", seats=setup_of().seats).encode())
    for number in range(games):
        path = folder / "playing" / f"{number}.hairpin"
        if number < len(RULESETS):
            save_game(game_after(60, RULESETS[number]), path)
        else:
            shutil.copy(path.with_stem(str(number % len(RULESETS))), path)
    return {"HAIRPIN_HOME": str(folder)}


def _run(code, environment):
    """The seconds that it took, or those that it printed."""
    began = perf_counter()
    printed = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | environment, timeout=60
    )
    return [float(line) for line in printed.split()] or [perf_counter() - began]


def _report(names, code, environment, before=lambda: None, rounds=_ROUNDS):
    taken = []
    for _round in range(rounds):
        before()
        taken.append([*_run(_BARE, environment), *_run(code, environment)])
    for index, name in enumerate(names, 1):
        seconds, bare = (median(each[n] for each in taken) for n in (index, 0))
        ratio = median(each[index] / each[0] for each in taken)
        print(f"{name}: {seconds:.2f} s; {ratio:.2f} × a bare window's {bare:.2f} s")


def start():
    with _display() as display, TemporaryDirectory() as folder:
        empty, full = (display | _home(Path(folder, str(n)), n) for n in (0, 500))
        home = _OURS.format(then=_LEAVE, wait=0)

        def forget(name):
            return lambda: shutil.rmtree(Path(empty["HAIRPIN_HOME"], name), ignore_errors=True)

        _report(["home, with nothing cached"], home, empty, forget("cache"), 3)
        _report(["home"], home, empty)
        _run(home, full)
        _report(["home, with 500 saved games"], home, full)
        for ruleset in RULESETS:
            for wait in (1500, 0):
                names = [f"{ruleset}, {wait} ms later: {click}" for click in ("Play", "Start")]
                code = _OURS.format(then=_PLAY.format(ruleset=ruleset), wait=wait)
                _report(
                    names if wait else names[:1], code, empty, forget("playing"), 5 if wait else 3
                )
