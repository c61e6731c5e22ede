"""Whether Bolidy's circuits are fair, and how long their grounds take to draw."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import median
from time import perf_counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from hairpin.api import Layer
from hairpin.bots.lab import Share, simulate
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.engine.play.game import Game
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common.drawing import painting
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.events import GoesFirst
from tests.support import setup_of

GAMES = 2000


class Starter(Onlooker):
    def happened(self, event, position):
        if isinstance(event, GoesFirst):
            self.first = event.seat


def percent(share):
    low, high = share.interval
    return f"{100 * share.rate:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def fairness(track, seats):
    """The games of `hairpin simulate --seed 1`. With no grid, what counts is who goes first."""
    setup = setup_of("bolidy", "steady " * seats, track=Track.shipped(track))
    by_seat, by_order, turns = Counter(), Counter(), []
    for seed in islice(seeds_from(1), GAMES):
        starter = Starter(setup.ruleset)
        if outcome := play_out(replace(setup, seed=seed), onlooker=starter).outcome:
            by_seat[outcome.winner] += 1
            by_order[(outcome.winner - starter.first) % seats] += 1
            turns.append(starter.turns)
    print(f"  {seats} seats: {len(turns)} of {GAMES} end, in a median of {median(turns):.0f} turns")
    for title, wins in (("seat", by_seat), ("order of play", by_order)):
        shares = (percent(Share(wins[place], GAMES)) for place in range(seats))
        print(f"    % won by {title}: {', '.join(shares)}")


def habits(track):
    for pace in ("careful", "flat-out"):
        bot = f"steady:dice={pace}"
        results = simulate(
            "bolidy", [bot, "steady"], GAMES // 2, seed=1, rotate=True, options={"track": track}
        )
        print(f"  % won against steady, always {pace}: {percent(results.by_bot[bot])}")


def drawing_time(track):
    """Of the ground alone, at 1920 × 1080, in milliseconds."""
    game = Game(setup_of("bolidy", "steady " * 4, track=Track.shipped(track)))
    scene = game.setup.view().scene(game.position)
    ground = tuple(piece for piece in scene.pieces if piece.layer is Layer.GROUND)
    image, times = QImage(1920, 1080, QImage.Format.Format_RGB32), []
    for _round in range(15):
        began = perf_counter()
        with painting(image) as painter:
            paint_scene(painter, replace(scene, pieces=ground), QRectF(image.rect()))
        times.append(perf_counter() - began)
    return 1000 * min(times)


def circuits():
    QApplication.instance() or QApplication(["hairpin"])
    for track in Track.shipped_ids():
        print(f"{track}: the ground is drawn in {drawing_time(track):.0f} ms")
        fairness(track, 4)
        fairness(track, 2)
        habits(track)
