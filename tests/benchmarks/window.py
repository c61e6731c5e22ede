"""The window's speed and memory, in software rendering at 1920 × 1080."""

import gc
import os
import sys
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hairpin.api import Draw, Roll
from hairpin.engine.content.options import parse_options
from hairpin.engine.files.settings import Speed
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset
from hairpin.host.messages.commands import EndEarly, Undo
from hairpin.host.open_game import OpenGame
from tests.ui.hands import LEFT, PLAIN, Hands, answer, furnished_window, game_of

_TEAMS = ("redliners", "scrap-kings", "dune-rats", "night-shift", "road-crew", "dune-rats")
BUSIEST = {
    "bolidy": (4, ["track=serpent-pass"]),
    "vendeta": (4, []),
    "skid": (6, [f"team_{n}={team}" for n, team in enumerate(_TEAMS, 1)]),
}


def timed(act, *arguments):
    began = perf_counter()
    act(*arguments)
    return perf_counter() - began


@cache
def hands():
    QApplication.instance() or QApplication(["hairpin"])
    window = furnished_window()
    window.resize(1920, 1080)
    window.pages.go_home()
    window.show()
    gc.freeze()
    return Hands(window, None)


def busiest(name, decisions, seed=1):
    """A game between people, some way in."""
    ruleset, (seats, settings) = find_ruleset(name), BUSIEST[name]
    game = Game(
        Setup(ruleset, parse_options(ruleset, settings), Seat.row([Driver.PERSON] * seats), seed)
    )
    while game.question and decisions:
        if isinstance(game.question, Roll | Draw):
            game.roll()
        else:
            game.answer(ruleset.policy(game.position, game.question))
            decisions -= 1
    return game


def sit_down(game, speed):
    window = hands().window
    window.preferences.change(speed=speed)
    window.pages.sit_down(OpenGame(game))
    window.pages.table.playback.guard_milliseconds = 0
    hands().rest()
    return window.pages.table


def painted(act, *arguments):
    """The time until what an act changed is on the screen."""
    root = hands().window

    def act_and_paint():
        act(*arguments)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QApplication.sendPostedEvents(root, QEvent.Type.UpdateRequest)

    return timed(act_and_paint)


def spread(name, times):
    within = sum(each <= 0.016 for each in times) / len(times)
    p95 = quantiles(times, n=20)[-1]
    return f"{name} {1000 * median(times):.1f} / {1000 * p95:.1f} ms ({within:.0%} within 16)"


def clicks_and_frames(table, count=80):
    clicks, ticks, handle = [], [], hands().window.windowHandle()
    while len(clicks) < count and game_of(table).question:
        table.hurry()
        hands().rest()
        marked = next((b for b in table.panel.buttons if b.hasFocus()), table.panel.buttons[0])
        clicks.append(painted(QTest.mouseClick, handle, LEFT, PLAIN, hands().spot(marked)))
        for _ in range(4):
            if table.playback.playing:
                sleep(0.01)
                ticks.append(timed(QApplication.processEvents) + painted(bool))
    table.hurry()
    return clicks, ticks


def pans_and_zooms(table):
    canvas, handle, middle = (
        table.canvas,
        hands().window.windowHandle(),
        table.canvas.rect().center(),
    )
    zooms = [
        painted(hands().wheel, canvas, middle, 1 if n // 6 % 2 == 0 else -1) for n in range(66)
    ]
    QTest.qWait(300)
    start = hands().spot(canvas, QPoint(40, 40))
    QTest.mousePress(handle, LEFT, PLAIN, start)
    pans = [painted(QTest.mouseMove, handle, start + QPoint(5 * n, 3 * n)) for n in range(4, 84)]
    QTest.mouseRelease(handle, LEFT, PLAIN, start)
    return pans, zooms


def frames():
    print("median / 95th percentile:")
    for name in BUSIEST:
        table = sit_down(busiest(name, 100), Speed.NORMAL)
        times = (*clicks_and_frames(table), *pans_and_zooms(table))
        kinds = zip(("click", "animating", "panning", "zooming"), times, strict=True)
        print(f"{name}: " + "; ".join(spread(*kind) for kind in kinds))


def history():
    """Four cars take about 800 steps over a usual race."""

    def race(steps):
        game = busiest("bolidy", 3)
        while len(game.history.steps) < steps:
            if isinstance(game.question, Roll | Draw):
                game.roll()
            else:  # No car ever stops at its box, so the race goes on.
                game.answer(
                    game.question.default if game.question.topic != "pit-lane" else "stay-out"
                )
        return game

    def times(game):
        table, undos, moves = sit_down(game, Speed.NONE), [], []
        for _ in range(60):
            moves.append(painted(answer, table, game.question.default))
            moves[-1] += timed(table.window().pages.open_game.finish_saving)
            undos.append(painted(table.link.send, Undo()))
            table.window().pages.open_game.finish_saving()
        return median(undos), median(moves)

    usual, long = race(800), race(8000)
    rounds = [(*times(usual), *times(long)) for _ in range(5)]
    undo, move = (median(each[n + 2] / each[n] for each in rounds) for n in (0, 1))
    print(f"at 8,000 steps against 800: undo {undo:.2f} ×; a move with its autosave {move:.2f} ×")


def megabytes():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory():
    if sys.platform != "linux":
        print("memory is measured on Linux only")
        return
    sizes = []
    for number in range(51):
        table = sit_down(busiest(list(BUSIEST)[number % 3], 40, number), Speed.NONE)
        for _ in range(25):
            hands().press("Return")
        table.link.send(EndEarly())
        hands().rest()
        sizes.append(megabytes())
    sit_down(busiest("skid", 60), Speed.NORMAL)
    for seconds in (4, 3):  # The odds are worked out in the first wait.
        began, loop = process_time(), QEventLoop()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()
    print(
        f"memory: {max(sizes[6:12]):.0f} MB in games 7 to 12, "
        f"{max(sizes[-6:]):.0f} MB in games 46 to 51; "
        f"idle: {(process_time() - began) / seconds:.2%} of a CPU"
    )
