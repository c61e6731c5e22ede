"""The search's and the lab's processes neither hold up their parent nor outlive it."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from multiprocessing.connection import Connection
from threading import Thread
from types import SimpleNamespace

import pytest

from hairpin.bots import children
from hairpin.bots.children import processes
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
from hairpin.bots.children import processes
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
def test_closing_does_not_wait_on_a_pipe_that_the_process_never_took(layout, monkeypatch):
    """Windows keeps the child's end open in the parent until the child takes it.

    The traced layout makes a job that is too large for the pipe to hold.
    """
    worker, kept = Worker(lambda *_reply: None), []
    spawn = children.SPAWN

    def pipe():
        ours, theirs = spawn.Pipe()
        kept.append(Connection(os.dup(theirs.fileno())))
        return ours, theirs

    monkeypatch.setattr(children, "SPAWN", SimpleNamespace(Pipe=pipe, Process=spawn.Process))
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


def test_a_pool_that_is_left_at_work_leaves_no_thread_and_no_process():
    """The jobs are too large for a pipe to hold, and nobody comes to read the later ones."""
    before = threading.enumerate(), multiprocessing.active_children()
    with processes(2) as pool:
        assert pool.submit(len, bytes(10**6)).result() == 10**6
        with pytest.raises(ZeroDivisionError):
            pool.submit(divmod, 1, 0).result()
        jobs = [pool.submit(doze, bytes(10**6)) for _job in range(9)]
    assert all(job.done() for job in jobs)
    assert set(threading.enumerate()) <= set(before[0])
    assert set(multiprocessing.active_children()) <= set(before[1])


def doze(_luggage):
    time.sleep(600)
