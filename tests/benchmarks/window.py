"""The window's speed and memory, in software rendering at 1920 × 1080."""

import gc
import os
import sys
from copy import deepcopy
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from hairpin.api import Draw, Roll
from hairpin.api.rules.options import values_in_use
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.options import parse_options
from hairpin.engine.files.settings import Speed
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset, installed
from hairpin.host.messages.commands import EndEarly, Undo
from hairpin.host.open_game import OpenGame
from tests.ui.hands import LEFT, PLAIN, Hands, answer, furnished_window, game_of

NONE = Qt.MouseButton.NoButton
PRESS, MOVE, RELEASE = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.MouseButtonRelease,
)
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
    """The time until what an act changed is on the screen. No timer runs meanwhile."""

    def act_and_paint():
        act(*arguments)
        for _posted_meanwhile in range(2):
            QApplication.sendPostedEvents()

    return timed(act_and_paint)


def mouse(kind, at):
    """Unlike QTest, it does not go on to run whatever else is waiting."""
    handle, buttons = hands().window.windowHandle(), NONE if kind is RELEASE else LEFT
    event = QMouseEvent(
        kind, at, handle.mapToGlobal(at), NONE if kind is MOVE else LEFT, buttons, PLAIN
    )
    QApplication.sendEvent(handle, event)


def click(at):
    return painted(mouse, PRESS, at) + painted(mouse, RELEASE, at)


def click_amid_other_work(at):
    """This also counts any odds, glide or sharpening that comes due before the click is over."""
    return painted(QTest.mouseClick, hands().window.windowHandle(), LEFT, PLAIN, at)


def spread(name, times):
    within = sum(each <= 0.016 for each in times) / len(times)
    p95 = quantiles(times, n=20)[-1]
    return f"{name} {1000 * median(times):.1f} / {1000 * p95:.1f} ms ({within:.0%} within 16)"


def clicks_and_frames(table, click=click, count=120):
    clicks, ticks = [], []
    while len(clicks) < count and game_of(table).question:
        if table.playback.playing or not table.panel.buttons:  # It would close a list of offers.
            table.hurry()
        hands().rest()
        if game_of(table).question is None:
            break
        marked = next((b for b in table.panel.buttons if b.hasFocus()), table.panel.buttons[0])
        clicks.append(click(hands().spot(marked)))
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
        moves = pans_and_zooms(table)
        table = sit_down(busiest(name, 100), Speed.NORMAL)
        times = (*clicks_and_frames(table), *moves)
        kinds = zip(("click", "animating", "panning", "zooming"), times, strict=True)
        print(f"{name}: " + "; ".join(spread(*kind) for kind in kinds))
        table = sit_down(busiest(name, 100), Speed.NORMAL)
        amid = spread(
            "click amid other work", clicks_and_frames(table, click_amid_other_work, 80)[0]
        )
        print(f"    {amid}; {bare_repaint()}")


def bare_repaint():
    """A yardstick for the machine: one picture copied over the whole of an empty window."""
    bare = QLabel()
    bare.setPixmap(hands().window.grab())
    bare.resize(hands().window.size())
    bare.show()
    QTest.qWaitForWindowExposed(bare)
    times = [timed(bare.repaint) for _ in range(60)]
    bare.close()
    hands().window.activateWindow()
    return spread("a bare repaint", times)


def drags():
    """Each editor that has handles, on its usual content; and a track of 500 squares."""
    drafts = []
    for ruleset in installed().rulesets.values():
        usual = values_in_use(ruleset.options(), 1).values()
        for editor in ruleset.editors:
            kind = editor.kind
            content = next((each for each in usual if type(each) is kind), None)
            drafts.append((kind.KIND, content or kind.shipped(kind.shipped_ids()[0])))
    track = find_ruleset("bolidy").options().track
    for name, content in [*drafts, ("track of 500", track.model_copy(update={"squares": 500}))]:
        hands().window.pages.edit(Drafting.of(content, None))
        QTest.qWait(400)
        page = hands().window.pages.page
        if page.board and (handles := page.drafting.bench.handles):
            canvas, before = page.board.canvas, deepcopy(page.drafting.draft)
            pixel = QPointF(*canvas.camera.to_screen(handles[len(handles) // 2].pose[:2]))
            start, steps = hands().spot(canvas, pixel.toPoint()), []
            mouse(PRESS, start)
            for n in range(5, 85):
                steps.append(painted(mouse, MOVE, start + QPoint(n, n // 2)))
                QTest.qWait(8)
            mouse(RELEASE, start + QPoint(n, n // 2))
            assert page.drafting.draft != before
            began = perf_counter()
            while not canvas.is_sharp:
                QApplication.processEvents()
            lag = 1000 * (perf_counter() - began)
            print(f"{spread(name, steps)}; all is drawn {lag:.0f} ms later")
    print(bare_repaint())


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
