"""`./run pictures`: draws every picture in the manual afresh, from the real window."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hairpin.bots.simulate import play_out
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.files.saves import save_game
from hairpin.engine.files.settings import Look, Speed
from hairpin.engine.play.clerking import follow_the_seats
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.results.cabinet import ready_made
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.open_game import OpenGame
from hairpin.ui.board.export import export_scene
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common.drawing import painting
from hairpin_bolidy.content.track import Track
from hairpin_skid.content.teams import Team
from tests.film import film
from tests.skid.pictures import slides
from tests.support import ROOT, roll_on, setup_of
from tests.ui.hands import Hands, furnished_window, is_working_out_odds
from tests.web.browsers import Hosting, Phone, chromium

IMAGES = ROOT / "docs" / "images"
NAMES = ("Łucja", "Tom", "Жанна", "Řehoř")


def game_at(ruleset, topic, decisions, **options):
    """A game by the rules of thumb, at the first such question after so many decisions."""
    game = roll_on(Game(setup_of(ruleset, "person " * 4, seed=3, names=NAMES, **options)))
    while decisions > 0 or game.question.topic != topic:
        game.answer(game.setup.ruleset.policy(game.position, game.question))
        decisions -= 1
        roll_on(game)
    return OpenGame(game)


def an_evening_of_skid():
    teams = ("dune-rats", "redliners", "road-crew", "night-shift")
    options = {f"team_{seat}": Team.shipped(team) for seat, team in enumerate(teams, 1)}
    game = Game(setup_of("skid", "person " * 4, 3, NAMES, guided=False, board="table", **options))
    follow_the_seats(game)
    for answer in (0, *["gear-up", "next", "gear-up", "hazard", "next", "next"] * 3, "gate"):
        game.answer(answer)
    for answer in ("collision", "vehicle-2", "front-side", "smash", "evade"):
        game.answer(answer)
    roll_on(game)
    return OpenGame(game)


def a_season():
    season = ready_made()[0].afresh("Winter Cup", setup_of("bolidy", "person " * 4, 1, NAMES).seats)
    for index, places in enumerate([(2, 1, 4, 3), (1, 3, 2)]):
        race = season.races[index].with_places(dict(zip(NAMES, places, strict=False)))
        season = season.with_race(index, race)
    return season


def take(hands, name):
    hands.rest()
    while hands.table and is_working_out_odds(hands.table):
        hands.rest()
    QTest.qWait(800)  # The board is sharpened in idle time.
    hands.window.grab().save(str(IMAGES / f"{name}.png"))


def phones():
    """Side by side: a game on the screen, in the dark, and one at a real table."""
    whole = Image.new("RGB", (2 * 412 + 16, 839), "#808080")
    games = (game_at("vendeta", "step", 60), an_evening_of_skid())
    with chromium() as browsers, TemporaryDirectory() as folder:
        for index, game in enumerate(games):
            save_game(game.game, path := Path(folder) / f"{index}.hairpin")
            host = Hosting(path)
            phone = Phone(browsers, host.link, color_scheme=("dark", "light")[index])
            phone.sit(game.game.question.seat).page.wait_for_timeout(1500)
            whole.paste(Image.open(BytesIO(phone.page.screenshot())), (index * (412 + 16), 0))
            host.stop()
    whole.save(IMAGES / "phones.png", optimize=True)


def circuits():
    """Bolidy's six, each a few throws into a race."""
    names = ["orchard-park", "airfield", "serpent-pass", "harbour-lights", "dune-run", "frost-ring"]
    whole = QImage(3 * 640 + 2 * 8, 2 * 360 + 8, QImage.Format.Format_RGB32)
    whole.fill("#808080")
    with painting(whole) as painter:
        for index, name in enumerate(names):
            game = game_at("bolidy", "dice", 21, track=Track.shipped(name)).game
            frame = QRectF(index % 3 * (640 + 8), index // 3 * (360 + 8), 640, 360)
            paint_scene(painter, game.setup.view().scene(game.position), frame)
    whole.save(str(IMAGES / "circuits.png"))


def a_review(hands):
    """Of a race that a beginner lost, at her costliest mistake."""
    game = play_out(setup_of("skid", "easy steady steady", seed=5, names=NAMES[:3])).game()
    game.reseat(0, game.setup.seats[0].driven_by(Driver.PERSON))
    hands.window.pages.review(OpenGame(game))
    page = hands.window.pages.page
    while page.reviewing.worker:
        QTest.qWait(100)
    blunders = page.reviewing.review.blunders()
    page.moments.picked.emit(next(each for each in blunders if each.mistake.seat == 0))
    take(hands, "review")


def take_all(hands):
    pages = hands.window.pages
    pages.sit_down(game_at("bolidy", "dice", 41))
    hands.press("Right")
    take(hands, "bolidy")
    pages.sit_down(game_at("vendeta", "command", 100))
    far = [offer for offer in hands.table.canvas.offers if offer.places and not offer.refusal]
    hands.point(hands.table.canvas, hands.pixel_of(max(far, key=lambda offer: len(offer.plan))))
    take(hands, "vendeta")
    pages.sit_down(game_at("skid", "template", 70))
    take(hands, "skid")
    pages.sit_down(an_evening_of_skid())
    take(hands, "at-the-table")
    [lesson] = Syllabus(find_ruleset("skid")).lessons_matching("sliding into a wall")[:1]
    pages.teach(lesson.path, pages.go_home)
    hands.press("PgDown", "PgDown")
    hands.table.present(True)
    take(hands, "presenter")
    pages.edit(Drafting.of(find_ruleset("bolidy").options().track, None))
    take(hands, "editor")
    pages.show_championship(a_season())
    take(hands, "championship")
    (IMAGES / "skid-slides.png").write_bytes(export_scene(slides(), ".png"))
    circuits()
    a_review(hands)
    (IMAGES / "play.webp").write_bytes(film(hands))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ |= {"HAIRPIN_HOME": home, "HAIRPIN_SILENT": "1", "QT_QPA_PLATFORM": "offscreen"}
        application = QApplication(["hairpin"])
        window = furnished_window()
        window.preferences.change(look=Look.DARK, speed=Speed.NONE)
        window.show()
        take_all(Hands(window, None))
        window.close()
        phones()
