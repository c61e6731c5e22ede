"""A program written against any release keeps working."""

import json
import os
import subprocess

import pytest

from hairpin.engine.content.options import parse_options
from hairpin.engine.plugins import find_ruleset
from tests.released.surface import surface
from tests.support import COMMAND, RELEASED, RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def offered_by(release):
    return json.loads((release / "surface.json").read_bytes())


def takes_the_same_calls(then, now):
    def by_place(arguments):
        return [each.rstrip("=") for each in arguments if not each.startswith("*")]

    def names(arguments, optional):
        return {each.strip("*=") for each in arguments if optional or not each.endswith("=")}

    return (
        by_place(now)[: len(by_place(then))] == by_place(then)
        and names(then, optional=True) <= names(now, optional=True)
        and names(now, optional=False) <= names(then, optional=False)
    )


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= c= *k=", True),
        ("a= b= k=", True),
        ("a b *k=", False),
        ("b= a *k=", False),
        ("a b=", False),
    ],
)
def test_the_comparison_of_arguments(now, fits):
    assert takes_the_same_calls(["a", "b=", "*k="], now.split()) is fits


@each_release
def test_every_name_argument_flag_and_key_is_still_there(release):
    today = surface()
    offered = {
        name: was for name, was in offered_by(release).items() if not name.startswith("option ")
    }
    assert not offered.keys() - today.keys()
    for name, was in offered.items():
        if name.endswith(" abstract"):
            assert set(today[name]) <= set(was), name
        else:
            assert takes_the_same_calls(was, today[name]), name


@each_release
def test_every_option_is_still_taken(release):
    for name in offered_by(release):
        if name.startswith("option "):
            ruleset, setting = name.split(" ", 2)[1:]
            key, values = setting.split("=")
            for value in values.split(".."):
                assert parse_options(find_ruleset(ruleset), [f"{key}={value}"]), name


def test_the_example_plugin_of_the_first_release_conforms(tmp_path, monkeypatch):
    about = tmp_path / "hillclimb-0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: hillclimb\nVersion: 0\n")
    (about / "entry_points.txt").write_text(
        "[hairpin.rulesets]\nhillclimb = hairpin_hillclimb:RULESET"
    )
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [tmp_path, RELEASED / "example"])))
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    done = subprocess.run([COMMAND, "conform", "hillclimb"], capture_output=True, text=True)
    assert (done.stderr, done.stdout.count("Games passed: 4.")) == ("", 3)
