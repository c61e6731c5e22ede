"""Whatever a clerk presses, in any order, the game stays sound, and saves and opens whole."""

import os
from dataclasses import replace
from random import Random

import pytest

from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.setup import Driver, Seat
from hairpin.host.messages import commands, updates
from hairpin_skid.content.teams import Team
from tests.host.screens import hosted, leaves
from tests.support import setup_of, state

EVENINGS = int(os.environ.get("HAIRPIN_EVENINGS", "2"))
GAMES = {
    "bolidy": ("bolidy", {"board": "table", "laps": 2, "play_on": True}),
    "bolidy-by-hand": ("bolidy", {"board": "table", "claims": "by hand"}),
    "bolidy-screen": ("bolidy", {"claims": "by hand"}),
    "vendeta": ("vendeta", {"board": "table"}),
    "vendeta-boxed": ("vendeta", {"board": "table", "variant": "boxed"}),
    "vendeta-screen": ("vendeta", {"variant": "boxed"}),
    "skid": ("skid", {"board": "table", "points_limit": 500}),
    "skid-arena": ("skid", {"board": "table", "scenario": "arena", "points_limit": 500}),
    "skid-screen": ("skid", {"points_limit": 500}),
}


class Clerk:
    def __init__(self, game, rng):
        self.game, self.rng, self.received = game, rng, {}
        self.host, self.clock = hosted(game)
        self.client = self.host.join(lambda update: self.received.update({type(update): update}))
        self.host.start()

    def send(self, command):
        self.host.handle(self.client, replace(command, question=self.host.director.question_id))
        self.clock.run()

    def press(self):
        if (posed := self.client.posed) is None:
            return self.send(commands.Undo())
        ask, rng = posed.ask, self.rng
        if ask.slider:
            return self.send(commands.Enter(ask.slider.value))
        offers = ask.overrules if ask.overrules and rng.random() < 0.08 else ask.offers
        offer = rng.choice([each for each in offers if not each.refusal])
        offer = offers[0] if rng.random() < 0.3 and not offers[0].refusal else offer
        self.received.pop(updates.Refused, None)
        leaf = rng.choice(leaves([offer]))
        self.send(commands.Choose(leaf.id))
        assert leaf.refusal or self.received.get(updates.Refused) is None
        return None

    def change(self):
        self.send(commands.ReadCounters())
        if (counters := self.received.get(updates.Counters)) and counters.counters:
            counter = self.rng.choice(counters.counters)
            values = list(counter.names or range(counter.low, min(counter.high, 8) + 1))
            assert counter.value in (counter.names or range(counter.low, counter.high + 1))
            self.send(commands.Change(counter.id, self.rng.choice(values or [counter.low])))

    def reseat(self):
        index = self.rng.randrange(self.game.seats)
        driver = self.rng.choice([Driver.PERSON] * 3 + [Driver.STEADY]) if index else Driver.PERSON
        how = {"guided": self.rng.random() < 0.4, "real_dice": self.rng.random() < 0.5}
        seat = self.game.setup.seats[index].driven_by(driver).model_copy(update=how)
        self.send(commands.Reseat(index, seat))

    def act(self):
        rng, seats = self.rng, self.game.seats
        acts = {
            self.press: 70,
            self.change: 14,
            self.reseat: 3,
            lambda: self.send(commands.Undo()): 5,
            lambda: self.send(commands.Redo()): 3,
            lambda: self.send(commands.Join(Seat.usual(seats), {})): 1,
            lambda: self.send(commands.Retire(rng.randrange(1, seats))): 0.4,
            lambda: self.send(commands.Finish(tuple(range(1, seats + 1)))): 0.2,
        }
        rng.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize("seed", range(EVENINGS))
@pytest.mark.parametrize("name", GAMES)
def test_an_evening_of_random_presses(name, seed, tmp_path):
    ruleset, options = GAMES[name]
    if ruleset == "skid":
        teams = [Team.shipped(each) for each in Team.shipped_ids()]
        options = options | {f"team_{n}": Random(seed + n).choice(teams) for n in (1, 2, 3)}
    game = Game(setup_of(ruleset, "person person", seed, guided=False, **options))
    clerk, path = Clerk(game, Random(seed)), tmp_path / "game.hairpin"
    for count in range(1, 201):
        clerk.act()
        game.history.turns[-1].position.check()
        if count % 40 == 0:
            save_game(game, path)
            opened = open_game(path)
            assert (opened.warning, state(opened.game)) == ("", state(game))
    assert all(line.text for line in lines_of(game, game.setup.view()))
