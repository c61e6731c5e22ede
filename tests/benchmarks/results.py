"""How soon the results open with 5,000 finished games on the shelf."""

import json
import shutil
from itertools import cycle, islice
from time import perf_counter

from PySide6.QtWidgets import QApplication

from hairpin.engine.files.folders import cache_folder, put_away_folder
from tests.support import RELEASED
from tests.ui.hands import furnished_window

GAMES = 5000


def timed(act, until=lambda: True):
    """The seconds until it is done and painted, and the longest wait for the event loop."""
    began = last = perf_counter()
    act()
    longest = 0
    while True:
        QApplication.processEvents()
        longest, last = max(longest, perf_counter() - last), perf_counter()
        if until():
            return last - began, longest


def results():
    QApplication.instance() or QApplication(["hairpin"])
    window = furnished_window()
    window.show()
    pages = window.pages
    put_away_folder().mkdir(parents=True, exist_ok=True)
    samples = cycle(sorted(RELEASED.glob("*-finished.hairpin")))
    for number, sample in enumerate(islice(samples, GAMES)):
        shutil.copy(sample, put_away_folder() / f"game-{number}.hairpin")
    parsing, _ = timed(
        lambda: [len(json.loads(p.read_bytes())) for p in put_away_folder().iterdir()]
    )
    print(f"baseline, parsing the {GAMES} files as JSON: {parsing:.2f} s")
    shutil.rmtree(cache_folder(), ignore_errors=True)
    first, _ = timed(pages.show_results, lambda: pages.page.games.sheet.rows)
    whole, pause = timed(lambda: None, lambda: len(pages.page.games.sheet.rows) == GAMES)
    print(f"no cache: the newest in {first:.2f} s, all in {first + whole:.1f} s", end=" ")
    print(f"({(first + whole) / parsing:.1f}× the baseline), with pauses of up to {pause:.2f} s")
    pages.show_dice()
    cached, _ = timed(pages.show_results, lambda: len(pages.page.games.sheet.rows) == GAMES)
    records, _ = timed(pages.page.tabs.buttons[1].click)
    print(
        f"cached: all in {cached:.2f} s ({cached / parsing:.2f}×), the records in {records:.2f} s"
    )
    window.close()
    shutil.rmtree(put_away_folder())
