"""Each ruleset's play-outs against a peer, timed in turns in the same run; and two jobs."""

import json
import subprocess
from random import Random
from statistics import median
from time import perf_counter

from hairpin.bots.simulate import play_batch
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset
from tests.benchmarks.previews import preview_times
from tests.support import COMMAND

ROUNDS = 7
SECONDS = 1.0


def rate(play_one_game):
    """Decisions a second."""
    decisions, began = 0, perf_counter()
    while perf_counter() - began < SECONDS:
        decisions += play_one_game()
    return decisions / (perf_counter() - began)


def backgammon():
    import pyspiel

    game, rng = pyspiel.load_game("backgammon"), Random(1)

    def play():
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                throws, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(throws, chances)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return play


def python_chess():
    import chess

    rng = Random(1)

    def play():
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
        return len(board.move_stack)

    return play


def hairpin(ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    games = play_batch(Setup(ruleset, ruleset.options(), Seat.row([Driver.RANDOM] * 2), 1), 10**9)
    return lambda: next(games).decisions


def play_outs():
    for ruleset_id, peer in (
        ("bolidy", backgammon),
        ("vendeta", python_chess),
        ("skid", python_chess),
    ):
        ours, theirs = hairpin(ruleset_id), peer()
        rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
        our_rate, their_rate = (median(rates) for rates in zip(*rounds, strict=True))
        ratio = median(one / other for one, other in rounds)
        print(
            f"{ruleset_id}: {our_rate:,.0f} decisions a second; "
            f"{peer.__name__}: {their_rate:,.0f}; {ratio:.2f} ×"
        )
    print(f"skid: a preview among 18 vehicles and 60 pieces of terrain, in ms: {preview_times()}")


def jobs():
    """Beside it, what the machine itself gives two processes that share nothing."""

    def start(count):
        line = f"simulate vendeta --games 1000 --seats random,random --seed 1 --jobs {count} --json"
        return subprocess.Popen([COMMAND, *line.split()], stdout=subprocess.PIPE)

    def seconds(*processes):
        return max(json.loads(each.communicate()[0])["seconds"] for each in processes)

    rounds = [(seconds(start(1)), seconds(start(2)), seconds(start(1), start(1))) for _ in range(5)]
    ours = median(one / two for one, two, _apart in rounds)
    ceiling = median(2 * one / apart for one, _two, apart in rounds)
    print(f"two jobs: {ours:.2f} × one; two separate runs at once: {ceiling:.2f} ×")
