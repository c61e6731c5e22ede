"""Finding rulesets by their entry points."""

import pytest

from hairpin.engine.errors import HairpinError
from hairpin.engine.plugins import find_ruleset, installed
from tests.support import RULESETS


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    info = tmp_path / "extras-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: extras\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[hairpin.rulesets]\ntoy = tests.toy:TOY\nabsent = no_such_module:GAME\n"
        "odd = tests.toy:DIE\nmisnamed = tests.toy:TOY\nfuture = from_the_future:GAME\n"
    )
    (tmp_path / "from_the_future.py").write_text(
        "from tests.toy import Toy\nclass Later(Toy):\n    api_version = 99\nGAME = Later()\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    installed.cache_clear()
    yield installed()
    installed.cache_clear()


def test_a_plugin_that_fails_is_listed_with_its_error_and_the_others_work(plugins):
    assert set(plugins.rulesets) == {*RULESETS, "toy"}
    assert "No module named 'no_such_module'" in plugins.broken["absent"]
    assert "not a Ruleset" in plugins.broken["odd"]
    assert "newer Hairpin" in plugins.broken["future"]
    assert "entry point's name" in plugins.broken["misnamed"]
    with pytest.raises(HairpinError, match="failed to load"):
        find_ruleset("absent")
