"""Seeded games between random legal teams, and which parts they set off."""

from collections import Counter
from random import Random

from hairpin.bots.simulate import play_out
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_skid import RULESET, events
from hairpin_skid.content.catalogue import Catalogue, Trait
from hairpin_skid.content.teams import Team
from hairpin_skid.moments import EFFECTS, Condition, ForBuilding, WeaponRule
from hairpin_skid.options import RaceOptions, Scenario
from tests.support import state

USUAL = Catalogue.shipped("usual")
POINTS = 80
ROUNDS = 6


def random_team(rng):
    """Parts are added one by one, and kept if the team is still legal."""
    key = rng.choice(list(USUAL.sponsors))
    sponsor, vehicles = USUAL.sponsors[key], []

    def is_legal():
        team = Team(name="Random", sponsor=key, vehicles=vehicles)
        return not team.problems(USUAL) and team.points(USUAL) <= POINTS

    def attempt(parts, part):
        parts.append(part)
        return is_legal() or not parts.pop()

    perks = [name for name, perk in USUAL.perks.items() if perk.group in sponsor.groups]
    upgrades = [n for n, u in USUAL.upgrades.items() if not u.restricted or n in sponsor.unlocks]
    trailers = [name for name in upgrades if USUAL.upgrades[name].trailer]
    for _attempt in range(40):
        vehicle = {"name": f"No {len(vehicles) + 1}", "type": rng.choice(list(USUAL.vehicles))}
        vehicle |= {"weapons": [], "upgrades": [], "perks": []}
        if trailers and rng.random() < 0.7:
            vehicle["upgrades"].append({"upgrade": rng.choice(trailers)})
        if not attempt(vehicles, vehicle):
            continue
        for _part in range(3):
            attempt(vehicle["weapons"], _weapon(rng, vehicle["type"], bool(trailers)))
            facing = rng.choice(["front", "front", "side", "rear"])
            attempt(vehicle["upgrades"], {"upgrade": rng.choice(upgrades), "facing": facing})
            attempt(vehicle["perks"], rng.choice(perks))
        if len(vehicles) == 3:
            break
    return Team(name="Random", sponsor=key, vehicles=vehicles) if vehicles else random_team(rng)


def _weapon(rng, kind, has_a_trailer):
    """An aircraft carries drops for nothing, so it often has them."""
    drops = [key for key, weapon in USUAL.weapons.items() if Trait.DROPPED in weapon.traits]
    is_a_bomber = not USUAL.vehicles[kind].drops_take_slots and rng.random() < 0.5
    key = rng.choice(drops if is_a_bomber else list(USUAL.weapons))
    dropped = key in drops
    facing = rng.choice(["rear", "side"] if dropped else ["front", "side", "rear", "turret"])
    return {"weapon": key, "facing": facing, "on_trailer": has_a_trailer and rng.random() < 0.5}


def random_setup(seed):
    """Seeds in a row go through every scenario on both boards."""
    rng, scenario = Random(seed), list(Scenario)[seed % len(Scenario)]
    seats = rng.choice([2, 2, 3])
    options = RaceOptions(
        scenario=scenario,
        board=("screen", "table")[seed // len(Scenario) % 2],
        arena=RaceOptions().arena.shipped(rng.choice(["the-pit", "gun-ring"])),
        turrets=rng.choice([0, 2]),
        points_limit=POINTS,
        round_limit=ROUNDS,
        **{f"team_{seat + 1}": random_team(rng) for seat in range(seats)},
    )
    drivers = [Driver.STEADY, *rng.choices([Driver.STEADY, Driver.RANDOM], k=seats - 1)]
    return Setup(RULESET, options, Seat.row(drivers), seed)


def play_save_and_reopen(setup, folder):
    """Returns the game. Every position between turns is checked, so none has an overlap."""
    played = play_out(setup)
    assert played.outcome
    game = played.game()
    for turn in game.history.turns:
        turn.position.check()
    save_game(game, folder / "game.hairpin")
    opened = open_game(folder / "game.hairpin")
    assert not opened.warning
    assert state(opened.game) == state(game)
    return game


def every_part():
    """What is bought, and every rule that does something in play."""
    in_play = (
        n for n, e in EFFECTS.items() if not isinstance(e, Condition | ForBuilding | WeaponRule)
    )
    return {*USUAL.vehicles, *USUAL.weapons, "handgun", *USUAL.upgrades, *USUAL.perks, *in_play}


def parts_set_off(game):
    """Those that the log names. One that only changes a figure counts once it is on the table."""
    terms, seen = game.position.terms, Counter()
    for vehicle in game.position.vehicles:
        build = terms.builds[vehicle.number]
        seen.update([build.type_id, *(f.key for f in build.fittings if f.key not in EFFECTS)])
    for entry in game.history.entries:
        match event := entry.event:
            case events.Acted() | events.Marked():
                seen[event.part] += 1
            case events.Attacked() | events.Fired() | events.Dropped():
                seen[terms.gun(event.vehicle, event.gun).key] += 1
            case events.Smashed():
                seen.update(part for part, _dice in event.smash.parts)
            case events.Reacted():
                seen[event.reaction] += 1
            case events.FiredNitro():
                seen["nitro"] += 1
    return seen
