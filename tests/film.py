"""Films the real window while bots play each game, for the top of the README."""

from io import BytesIO
from time import perf_counter

from PIL import Image
from PySide6.QtTest import QTest

from hairpin.bots.drivers import let_bot_answer
from hairpin.engine.files.settings import Speed
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset
from hairpin.host.open_game import OpenGame
from tests.support import roll_on

SIZE = 880, 495
SECONDS = 6
SLOWED = 3
"""The game is played so many times slower than it is shown, so that no frame is missed."""


def just_before(ruleset, seed, rule):
    """A game between bots, as the turn begins in which a rule first applies."""
    ruleset = find_ruleset(ruleset)
    seats = tuple(Seat.named(index, Driver.STEADY) for index in range(4))
    game = Game(Setup(ruleset, ruleset.options(), seats, seed))
    while not any(entry.event.rule == rule for entry in roll_on(game).history.entries[-40:]):
        let_bot_answer(game)
    entry = next(each for each in game.history.entries[-40:] if each.event.rule == rule)
    return Recording.of(game).game(game.history.turns[entry.turn - 1].steps)


def frames_of(hands, game):
    window = hands.window
    window.pages.sit_down(OpenGame(game))
    hands.table.link.slow_down(True)
    QTest.qWait(600)
    began = perf_counter()
    for number in range(SECONDS * 15):
        QTest.qWait(max(round(1000 * (began + number * SLOWED / 15 - perf_counter())), 1))
        yield Image.fromqpixmap(window.grab()).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)


def film(hands):
    hands.window.preferences.change(speed=Speed.NORMAL)
    scenes = (("bolidy", 3, "event-move"), ("vendeta", 3, "eliminated"), ("skid", 3, "smash"))
    first, *rest = (frame for scene in scenes for frame in frames_of(hands, just_before(*scene)))
    out = BytesIO()
    first.save(out, "WEBP", save_all=True, append_images=rest, duration=67, loop=0, quality=70)
    return out.getvalue()
