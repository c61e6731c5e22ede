"""Whatever content `check` accepts can be played, drawn, saved and opened again.

`HAIRPIN_ODD=500` tries that many of each kind, in place of the usual few.
"""

import os
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, assume, given, note, settings
from hypothesis import strategies as st

from hairpin.api import Amount, Choice
from hairpin.bots.drivers import QUICK
from hairpin.engine.content.library import installed_kinds
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_bolidy.content.deck import PLAIN_CARDS
from hairpin_skid.content.catalogue import Catalogue, Range, Trait, Weight
from hairpin_skid.content.layouts import Kind
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.content.vehicles import Facing
from hairpin_vendeta.components.hexes import LANES, TILE_ROWS, Direction
from hairpin_vendeta.components.pieces import Damage, Hazard, Shot, Slammed
from tests.support import state

STEPS = 200
UPGRADES = list(Catalogue.shipped("usual").upgrades)
EXAMPLES = int(os.environ.get("HAIRPIN_ODD", "8"))


def extreme(rng, low, high):
    return rng.choice([low, high, rng.randint(low, high)])


def some(rng, things, fewest, most):
    """Drawn from only a few of the things, so that they are often all the same."""
    things = list(things)
    few = rng.sample(things, extreme(rng, 1, len(things)))
    return rng.choices(few, k=extreme(rng, fewest, most))


def track(rng):
    squares = rng.choice([20, 21, 40, 90])
    entry, back = sorted(rng.sample(range(1, squares), 2))
    events, corners = (some(rng, range(squares), 0, 3 * squares) for _kind in range(2))
    pits = {"pit_entry": entry, "pit_exit": back}
    return {"squares": squares, "events": events, "corners": corners, **pits}


def deck(rng):
    cards = enumerate(some(rng, PLAIN_CARDS.values(), 1, 30))
    return {"cards": [card.model_dump() | {"id": str(number)} for number, card in cards]}


def tiles(rng):
    def side(name):
        signs, way = some(rng, "=.~#", 1, 4), rng.choice([2, 2, 2, 2, None])
        lanes = ["".join(rng.choices(signs, k=TILE_ROWS)) for _lane in range(LANES)]
        lanes = [s.replace("#", "~") if way in (n, None) else s for n, s in enumerate(lanes)]
        marks = [
            {"lane": lane, "row": row, "up_to": extreme(rng, 2, 4)}
            for lane in range(LANES)
            for row in range(TILE_ROWS)
            if lanes[lane][row] != "#" and rng.random() < marked
        ]
        return {"name": name, "lanes": lanes, "marks": marks}

    marked = rng.choice([0, 0.3, 1])
    return {"tiles": [[side(f"{n}a"), side(f"{n}b")] for n in range(extreme(rng, 3, 5))]}


def parts(rng):
    return {
        "road_die": some(rng, range(1, 7), 1, 20),
        "stunt_die": some(rng, range(1, 5), 1, 20),
        "slam_die": some(rng, Slammed, 1, 20),
        "direction_die": [*Direction, *some(rng, Direction, 0, 14)],
        "shooting_die": some(rng, Shot, 1, 20),
        "hazards": {kind: extreme(rng, 0, 100) for kind in some(rng, Hazard, 0, 5)},
        "damage": {kind: extreme(rng, 0, 100) for kind in some(rng, Damage, 0, 10)},
    }


def poses(rng, size, count):
    def pose():
        return [*(extreme(rng, 0, side) for side in size), extreme(rng, -360, 360)]

    return [pose() for _pose in range(count)]


def arena(rng):
    size = [extreme(rng, 400, 1500), extreme(rng, 400, 1500)]

    def piece(kind):
        x, y = (rng.randint(-100, side) for side in size)
        across, up = (rng.choice([0.001, 1, 40, 300, 3000]) for _side in range(2))
        corners = [[x, y], [x + across, y], [x + across, y + up], [x, y + up]]
        return {"kind": kind, "outline": corners[: rng.randint(3, 4)]}

    grid = [[rng.randint(0, side) for side in size] + [rng.randint(-360, 360)] for _n in range(30)]
    terrain = [piece(kind) for kind in some(rng, Kind, 0, 15)]
    return {"size": size, "terrain": terrain, "grid": poses(rng, size, 2) + grid}


def layout(rng):
    table = arena(rng)
    return table | {"gates": some(rng, poses(rng, table["size"], 5) + table["grid"][:5], 2, 8)}


def templates(rng):
    width = extreme(rng, 5, 60)

    def part():
        if rng.random() < 0.4:
            return {"straight": rng.choice([1, 1, 50, 1000])}
        radius = rng.choice([width / 2 + 0.01, 50, 1000])
        return {"radius": radius, "degrees": rng.choice([-1, 1]) * extreme(rng, 1, 180)}

    def shape(letters):
        return {
            "path": [part() for _part in range(rng.choice([1, 1, 2, 8]))],
            "notch": {"at": 1, "angle": rng.choice([-90, 0, 45, 90])},
            "gears": "".join(some(rng, letters, 6, 6)),
        }

    def long_enough(letters):
        made = shape(letters)
        return made | {"path": [*made["path"], {"straight": 1}][-8:]}

    always, letters = rng.choice(list(TemplateId)), rng.choice(["-", "TPH-"])
    shapes = {name: long_enough("TPH" if name is always else letters) for name in TemplateId}
    return {"width": width, "slide_length": extreme(rng, 1, 1000), "templates": shapes}


def profile(rng):
    limits = {"hull": (1, 100), "handling": (0, 9), "top_gear": (1, 6), "crew": (0, 20)}
    figures = {key: extreme(rng, *bounds) for key, bounds in limits.items()}
    return figures | {"weight": rng.choice(list(Weight)), "points": 0}


def firepower(rng):
    dice = {band: extreme(rng, 0, 20) for band in some(rng, Range, 1, 6)}
    return {"dice": dice, "ammo": rng.choice([None, 0, 1, 20])}


def catalogue(rng):
    def vehicle(name):
        body = [rng.choice([10, 40, 60]), rng.choice([10, 40, 60])]
        free = some(rng, UPGRADES, 0, 3)
        return profile(rng) | {"name": name, "slots": 20, "body": body, "free": free}

    def weapon(name, traits):
        return firepower(rng) | {"name": name, "traits": some(rng, traits, 0, 4)}

    usual = Catalogue.shipped("usual")
    aimed = [trait for trait in Trait if trait is not Trait.DROPPED]
    return {
        "vehicles": {name: vehicle(name) for name in usual.vehicles},
        "handgun": weapon("handgun", Trait),
        "weapons": {name: weapon(name, aimed) for name in usual.weapons},
        "upgrades": usual.upgrades,
    }


def team(rng):
    def vehicle():
        weapons = [
            firepower(rng) | {"weapon": name, "facing": rng.choice(["rear", "side"]), "cost": {}}
            for name in some(rng, usual.weapons, 0, 12)
        ]
        upgrades = [
            {"upgrade": upgrade, "facing": rng.choice(list(Facing)[:3]), "cost": {}}
            for upgrade in some(rng, UPGRADES, 0, 20)
        ]
        fittings = {"weapons": weapons, "upgrades": upgrades, "profile": profile(rng)}
        return fittings | {"name": "{0}", "type": rng.choice([*usual.vehicles, "pram"])}

    usual = Catalogue.shipped("usual")
    return {"vehicles": [vehicle() for _vehicle in range(extreme(rng, 1, 3))]}


MAKERS = {
    make.__name__: make
    for make in (track, deck, tiles, parts, arena, layout, templates, catalogue, team)
}
KINDS = {kind.KIND: kind for kind in installed_kinds()}


def accepted(kind, rng):
    content = kind.model_validate(MAKERS[kind.KIND](rng) | {"name": "Odd {name}"})
    content.summary(), content.facts(), content.notes()
    assume(not content.why_unplayable())
    return content


def odd_setup(kind, rng):
    """The ruleset's other content is sometimes odd as well."""
    ruleset, options = installed_kinds()[kind], {}
    for key, field in ruleset.options.model_fields.items():
        if field.annotation is kind or (field.annotation in KINDS.values() and rng.random() < 0.2):
            options[key] = accepted(field.annotation, rng)
    if ruleset.id == "skid" and kind.KIND != "layout":
        options["scenario"] = "arena" if kind.KIND == "arena" else rng.choice(["race", "arena"])
    if ruleset.id == "vendeta":
        options["variant"] = rng.choice(["standard", "boxed"])
    options["board"] = rng.choice(["screen", "screen", "screen", "table"])
    seats = Seat.row([Driver.PERSON] * rng.choice(ruleset.players[:3]))
    return Setup.new(ruleset, ruleset.options(**options), seats, seed=1)


def play(game, rng):
    ruleset, view = game.setup.ruleset, game.setup.view()
    bots = [Driver.RANDOM] if game.setup.options.at_the_table else [Driver.RANDOM, Driver.STEADY]
    game.on_entry = lambda entry: view.cues(game.position, entry.event)
    for _step in range(STEPS):
        question, position = game.question, game.position
        if question is None:
            break
        if not isinstance(question, Choice | Amount):
            game.roll()
            continue
        if rng.random() < 0.1:
            view.scene(position), view.dashboards(position)
            offers = view.prompt(position, question, game.moment.odds).offers
            for offer in rng.sample(list(offers), min(len(offers), 2)):
                offer.preview()
            ruleset.value(position, question.seat)
            game.moment.odds(budget=2, samples=1)
        game.answer(QUICK[rng.choice(bots)](ruleset, position, question, rng), By.PERSON)
    view.scene(game.position)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**9))
def test_accepted_content_is_played_drawn_saved_and_opened(kind, tmp_path, seed):
    rng = Random(seed)
    try:
        setup = odd_setup(KINDS[kind], rng)
    except (ValueError, HairpinError):  # It is refused, with a sentence.
        assume(False)
    note(f"{kind}, seed {seed}")
    game, path = Game(setup), tmp_path / "odd.hairpin"
    play(game, rng)
    save_game(game, path)
    opened = open_game(path)
    assert not opened.warning
    assert state(opened.game) == state(game)
