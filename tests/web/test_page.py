"""The page in a browser with phones' profiles, against `hairpin host`."""

import os
import subprocess
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.game import Game
from tests.support import setup_of, with_real_dice
from tests.web.browsers import OFFERS, Hosting, Phone, chromium, needed

MARKUP = "<img src=x>&amp;"


@pytest.fixture
def visit():
    """Gives the host, and a way to open phones on it. None of them may have had a fault."""
    hosts, phones = [], []
    with chromium() as browsers:

        def phone(model="Pixel 7", link=None, **settings):
            phones.append(Phone(browsers, link or hosts[-1].link, model, **settings))
            return phones[-1]

        def host(*arguments):
            hosts.append(Hosting(*arguments))
            return hosts[-1], phone

        expect.set_options(timeout=15_000)
        yield host
        for each in hosts:
            each.stop()
    assert [fault for each in phones for fault in each.faults] == []


DOUBLE_TAP = """async label => {
  const all = () => [...document.querySelectorAll('.offer')];
  const index = all().findIndex(each => each.textContent === label);
  const taps = [1, 2].map(() => new MouseEvent('click', {detail: 1, clientX: 5, clientY: 5}));
  all()[index].dispatchEvent(taps[0]);
  while (all()[index]?.textContent !== 'Gate 2') await new Promise(requestAnimationFrame);
  all()[index].dispatchEvent(taps[1]);
}"""
"""Both taps are stamped at once, however long the host takes between them."""


def saved(tmp_path, setup):
    save_game(Game(setup), tmp_path / "game.hairpin")
    return tmp_path / "game.hairpin"


def play(phones, rng, taps):
    while taps and not phones[0]["body.over"].count():
        taps -= any(phone.play(rng) for phone in phones)


def test_the_scripts_are_linted_and_type_checked():
    folder = Path(__file__).parent
    if not ((folder / "node_modules").exists() or os.environ.get("CI")):
        pytest.skip("./run test installs what this needs, given npm")
    command = [needed("npm", "npm"), "run", "--silent", "check"]
    checked = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_a_game_is_played_to_its_podium_through_a_reload_a_sleep_and_a_restart(visit):
    host, phone = visit("skid", "--seed", 1, "--option", "round_limit=2")
    assert host.link.startswith("http://127.0.0.1:")
    phones, rng = [phone().sit(0), phone("iPhone 13").sit(1)], Random(1)
    play(phones, rng, 3)
    phones[0].page.reload()
    phones[1].sleep()
    phones[1].wake()
    play(phones, rng, 3)
    link = host.link
    host.stop()
    expect(phones[0]["#offline"]).to_have_text("Reconnecting…")
    host.start(host.file)
    assert (host.link, "Sharing has resumed" in host.said[1]) == (link, True)
    play(phones, rng, 300)
    for each in phones:
        expect(each["#podium .step"]).to_have_count(2)
        expect(each["dialog[open]"]).to_have_count(0)


def test_on_the_board_one_tap_shows_a_move_and_a_second_makes_it(visit, tmp_path):
    _host, phone = visit(saved(tmp_path, setup_of("skid", "person steady", names=(MARKUP,))))
    ann = phone(reduced_motion="reduce").sit(0)
    expect(ann["#question h2"]).to_contain_text(f"{MARKUP}, put")
    box = ann.page.evaluate("document.querySelector('.light:not(.marked)').getBoundingClientRect()")
    at, asked = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), ann.part("frame")
    ann.page.touchscreen.tap(*at)
    expect(ann["#about"]).to_contain_text("Tap again to confirm.")
    assert ann.part("frame") == asked
    ann.page.touchscreen.tap(*at)
    expect(ann["#question h2"]).to_contain_text("pick a template")
    whole = ann[".glass svg"].first.get_attribute("viewBox")
    ann.page.mouse.move(*at)
    ann.page.mouse.wheel(0, -100)
    expect(ann[".glass svg"].first).not_to_have_attribute("viewBox", whole)
    ann.press("Undo")
    expect(ann["#question h2"]).to_contain_text(", put")
    ann.tap(ann["#question .link"].last)
    expect(ann["#book .diagram"]).to_be_visible()
    ann.press("Log")
    expect(ann["#log"]).to_contain_text(MARKUP)
    expect(ann["body img"]).to_have_count(0)


def test_at_the_table_a_phone_enters_dice_changes_counters_and_finishes(visit, tmp_path):
    setup = setup_of("vendeta", "person steady", guided=False, board="table")
    host, phone = visit(saved(tmp_path, setup))
    ann = phone().sit(0)
    ann.tap(ann[OFFERS].first)
    ann.tap(ann[".offer.face"].last)
    expect(ann["#top"]).to_contain_text("road bonus 3")
    expect(ann["#order li"]).to_have_count(2)
    ann.tap(ann[".mine .gauge"].first)
    ann.tap(ann[".counter button[aria-pressed=false]"].first)
    expect(ann["#log li"].first).to_contain_text("small car")
    if ann["dialog[open]"].count():
        ann.press("Close")
    ann.press("Finish…")
    ann.tap(ann["dialog .seat"].filter(has_text="Bot 2"))
    ann.press("Finish like this")
    expect(ann["#question h2"]).to_contain_text("Bot 2")
    host.stop()
    finished = Path(host.file).parent.with_name("put-away") / Path(host.file).name
    assert open_game(finished).game.outcome.places == (2, 1)


def test_the_phone_that_is_asked_is_told_what_happened_and_a_double_tap_counts_once(
    visit, tmp_path
):
    _host, phone = visit(
        saved(tmp_path, setup_of("skid", "person person", guided=False, board="table"))
    )
    ann = phone().sit(0)
    ann.tap(ann[OFFERS].first)
    expect(ann["#question h2"]).to_contain_text("in gear 1")
    ann.page.evaluate(DOUBLE_TAP, "Gate 1")
    ann.press("Gear up")
    expect(ann["#question.asking .latest"]).to_contain_text("shifts into gear 2")
    expect(ann[OFFERS].filter(has_text="Gate 2")).to_have_count(1)


def test_a_television_types_the_code_and_watches_in_its_own_language_and_theme(visit):
    host, phone = visit("bolidy", "--seed", 1)
    television = phone("television", host.link.partition("#")[0], locale="pl", color_scheme="dark")
    television[".code"].fill("0")
    television.page.keyboard.press("Enter")
    expect(television["#lobby .bad"]).to_contain_text("kod")
    television[".code"].fill(host.said[1].partition("type ")[2][:6])
    television.page.keyboard.press("Enter")
    television.press("Tylko oglądam")
    expect(television[".dashboard:visible"]).to_have_count(2)
    expect(television["html"]).to_have_css("background-color", "rgb(20, 22, 27)")
    player = phone().sit(0)
    player.tap(".who")
    player.tap(player["dialog .seat"].nth(1))
    expect(player.page).to_have_title("Your turn · Bolidy · Hairpin")
    expect(player[OFFERS].last).to_contain_text("risk")
    lines = television["#log li"].count()
    play([player], Random(1), 2)
    expect(television["#log li"]).not_to_have_count(lines)
    expect(television[OFFERS]).to_have_count(0)


def test_the_faces_stay_put_while_real_dice_are_entered(visit, tmp_path):
    game = Game(with_real_dice(setup_of("vendeta")))
    while game.question.topic == "tile":
        game.roll()
    save_game(game, tmp_path / "game.hairpin")
    _host, phone = visit(tmp_path / "game.hairpin")
    ann = phone("iPhone SE").sit(0)
    expect(ann[".tray .unknown"]).to_have_count(4)
    boxes = [face.bounding_box() for face in ann[".offer.face"].all()]
    for face in (6, 6, 5, 4):
        ann.page.touchscreen.tap(boxes[face - 1]["x"] + 9, boxes[face - 1]["y"] + 9)
    expect(ann["#question h2"]).to_have_text("Waiting for Player 2…")
    assert [die["face"]["name"] for die in ann.part("dice")] == ["6", "6", "5", "4"]
