"""Keeps the tests off the screen, out of the user's folders, and the same on every run."""

import gc
import os
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from hairpin.api import Words
from hairpin.engine import plugins
from tests.toy import TOY

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"
os.environ["HAIRPIN_SILENT"] = "1"
os.environ["HAIRPIN_ADDRESS"] = "127.0.0.1"
os.environ["LANGUAGE"] = "en"
if os.name == "nt":  # The offscreen platform would look beside Qt, which has no fonts.
    os.environ["QT_QPA_FONTDIR"] = os.environ["SYSTEMROOT"] + "\\Fonts"

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("HAIRPIN_HOME", str(folder))
    monkeypatch.setattr(Words, "language", "en")
    return folder


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """A game that is given no seed gets the same one in every run."""
    seeds = SimpleNamespace(randbelow=Random(0).randrange)
    monkeypatch.setattr("hairpin.engine.play.setup.secrets", seeds)


@pytest.fixture
def toy(monkeypatch):
    """Installs the toy ruleset."""
    monkeypatch.setitem(plugins.installed().rulesets, TOY.id, TOY)
    return TOY


def pytest_collection_finish():
    """The collector would spend a tenth of the run going through what has been imported."""
    gc.freeze()
    gc.set_threshold(10_000)
