"""The search's and the lab's processes neither hold up their parent nor outlive it."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection
from threading import Thread
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from hairpin.bots import lab
from hairpin.bots.worker import Worker
from hairpin.engine.content.library import read_content
from hairpin.engine.play.game import Game
from tests.support import FIXTURES, ROOT, roll_on, setup_of

PATIENCE = 60
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it uses file descriptors")

SEARCHING = """
import time
from hairpin.bots.worker import Worker
from tests.bots.test_processes import stalling_game
Worker(print).think(stalling_game())
time.sleep(600)
"""
SIMULATING = """
from hairpin.bots.lab import processes
from tests.bots.test_processes import stall
with processes(1) as pool:
    pool.submit(stall).result()
"""


def stall():
    """Say which process is at work, and never finish."""
    os.write(1, b"%d\n" % os.getpid())
    while True:
        pass


class Stalling:
    def __reduce__(self):
        return stall, ()


def stalling_game():
    game = roll_on(Game(setup_of()))
    moment = SimpleNamespace(start=game.moment.start, answers=(Stalling(),))
    return SimpleNamespace(setup=game.setup, history=game.history, moment=moment)


@on_posix
@pytest.mark.parametrize("layout", ["max-layout", "traced"])
def test_closing_does_not_wait_on_a_pipe_that_the_process_never_took(layout):
    """Windows keeps the child's end open in the parent until the child takes it.

    The traced layout makes a job that is too large for the pipe to hold.
    """
    worker, kept = Worker(lambda *_reply: None), []
    spawn = worker._context

    def pipe():
        ours, theirs = spawn.Pipe()
        kept.append(Connection(os.dup(theirs.fileno())))
        return ours, theirs

    worker._context = SimpleNamespace(Pipe=pipe, RawValue=spawn.RawValue, Process=spawn.Process)
    table = read_content(FIXTURES / "inputs" / f"{layout}.json")
    worker.think(roll_on(Game(setup_of("skid", layout=table))))
    closing = Thread(target=worker.close, daemon=True)
    closing.start()
    closing.join(PATIENCE)
    with kept[0]:
        assert not closing.is_alive()


@on_posix
@pytest.mark.parametrize("script", [SEARCHING, SIMULATING], ids=["search", "lab"])
def test_a_busy_worker_ends_when_its_parent_is_killed(script):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as parent:
        worker = int(parent.stdout.readline())
        parent.kill()
        try:
            parent.communicate(timeout=PATIENCE)  # The output ends when its last writer does.
        except subprocess.TimeoutExpired:
            os.kill(worker, signal.SIGKILL)
            raise


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 256)])
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, workers):
    monkeypatch.setattr(lab, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(lab, "ProcessPoolExecutor", pool := Mock())
    with lab.processes(256):
        assert pool.call_args.args[0] == workers
