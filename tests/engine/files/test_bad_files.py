"""Files as people save them load alike; damaged and outsized ones are refused cleanly."""

import codecs
import json
import os
import re
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Content
from hairpin.bots.simulate import play_out
from hairpin.cli.main import main
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import (
    installed_kinds,
    library_folder,
    read_content,
    read_library,
    shelve,
)
from hairpin.engine.content.options import parse_options
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import CONTENT_LIMITS
from hairpin.engine.files.saves import Opened
from hairpin.engine.opening import open_anything
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset
from tests.support import FIXTURES, ROOT, decide

SAMPLES = {
    "lesson": ROOT / "rulesets/hairpin_vendeta/data/lesson/slam.json",
    **{path.name: path for path in sorted(FIXTURES.glob("*-format-*"))},
}
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    71,
    10**30,
    1.5,
    -1e300,
    "",
    " ",
    "x",
    "\ud800",
    "%s{0}",
    [],
    {},
]


def check(path, capsys):
    return main(["check", str(path), "--json"]), *capsys.readouterr()


def places_in(data, place=()):
    yield place
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 4)):
            yield from places_in(data[key], (*place, key))


def mutated(data, rng):
    data = deepcopy(data)
    *way, key = rng.choice(list(places_in(data))[1:])
    holder = reduce(getitem, way, data)
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case 2 if isinstance(holder[key], int):
            holder[key] += rng.choice([-9, -1, 1, 2, 50])
        case _:
            holder[key] = rng.choice([*ODD_VALUES, [holder[key]]])
    return data


def use(opened):
    """What loads must also be fit to draw and to play on."""
    if isinstance(opened, Content):
        drafting = Drafting.of(opened, None)
        if drafting and not drafting.problems:
            with suppress(HairpinError):
                setup = Setup(
                    drafting.ruleset, drafting.options(), Seat.row([Driver.RANDOM] * 2), 1
                )
                setup.view().scene(play_out(setup, 30).position)
    elif isinstance(opened, Opened):
        game = decide(opened.game, 3)
        game.setup.view().scene(game.position)
        game.setup.view().dashboards(game.position)


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=int(os.environ.get("HAIRPIN_MUTATIONS", "30")))
@given(seed=st.integers(0, 10**9))
def test_a_mutated_file_loads_or_is_refused_in_one_line(name, seed, tmp_path, capsys):
    rng, path = Random(seed), tmp_path / SAMPLES[name].name
    raw = json.dumps(mutated(json.loads(SAMPLES[name].read_bytes()), rng)).encode()
    path.write_bytes(raw[: rng.randrange(len(raw))] if rng.random() < 0.05 else raw)
    status, _out, error = check(path, capsys)
    if status:
        assert (status, error.count("\n")) == (1, 1)
        assert error.startswith(f"hairpin: {path.name}: ")
    elif not name.startswith(("settings", "draft", "invitation", "corrections")):
        use(open_anything(path))


@pytest.mark.parametrize("kind", installed_kinds(), ids=lambda kind: kind.KIND)
def test_content_of_every_format_opens_whole(kind):
    for version in range(1, kind.FORMAT + 1):
        path = FIXTURES / f"{kind.KIND}-format-{version}.json"
        assert read_content(path, kind).name == json.loads(path.read_bytes())["name"]


def backwards(data):
    return dict(reversed(data.items()))


WAYS = {
    "a byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "keys in another order": lambda text: json.dumps(
        json.loads(text, object_hook=backwards)
    ).encode(),
    "keywords in capitals": lambda text: re.sub(
        r'("(?:kind|ruleset|effect|pit_side|facing|driver|type|weapon|upgrade|look)": )"([\w-]+)"',
        lambda found: f'{found[1]}" {found[2].upper()} "',
        text,
    ).encode(),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_reads_the_same_however_it_was_saved(name, tmp_path, capsys):
    sample, folder = SAMPLES[name], tmp_path / "Łucja a Řehoř"
    folder.mkdir()
    expected, path = check(sample, capsys), folder / sample.name.upper()
    assert expected[0] == 0
    for way, save in WAYS.items():
        path.write_bytes(save(sample.read_text("utf-8")))
        assert check(path, capsys) == expected, way


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"corners": [71], "squares": 60}, "corner 71 is"),
        ({"squares": "many"}, "squares: it must be a whole number, not “many”"),
        ({"squares": 501}, "squares: it must be at most 500, not “501”"),
        ({"pit_side": "left"}, "pit_side: it must be one of 'inside', 'outside', not “left”"),
        ({"shape": [[0, 0], [1, "x"], [2, 2]]}, "shape.1.1: it must be a number"),
        ({"corner": [3]}, "“corner” is not a known key"),
        (
            {"sqaures": 60, "squares": None},
            "“sqaures” is not a known key, and “squares” is missing",
        ),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(tmp_path, change, message):
    data = json.loads(SAMPLES["track-format-1.json"].read_bytes()) | change
    path = tmp_path / "ours.json"
    path.write_text(json.dumps({key: value for key, value in data.items() if value is not None}))
    with pytest.raises(HairpinError, match=f"^ours.json: {re.escape(message)}"):
        read_content(path)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda: '"' + "x" * CONTENT_LIMITS.megabytes * 2**20 + '"', "over the limit of 16 MB"),
        (lambda: "[" * 101 + "]" * 101, "nested more than 100 deep"),
        (lambda: "[" + "[]," * CONTENT_LIMITS.lists + "1]", "far more than any game needs"),
        (lambda: "[" + "1," * CONTENT_LIMITS.values + "1]", "far more than any game needs"),
        (lambda: "[" + "1," * CONTENT_LIMITS.checked + "1]", "far more than any game needs"),
        (lambda: "9" * 5000, "too long a number"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, body, message):
    path = tmp_path / "big.json"
    path.write_text(f'{{"kind": "track", "format": 1, "name": {body()}}}')
    with pytest.raises(HairpinError, match=message):
        read_content(path)


def test_one_bad_file_in_the_library_hides_nothing_else():
    track = read_content(SAMPLES["track-format-1.json"]).model_copy(update={"name": "Ours"})
    shelve(track)
    (library_folder() / "bad.json").write_text("{")
    (library_folder() / "folder.json").mkdir()
    assert len(read_library().problems) == 2
    assert parse_options(find_ruleset("bolidy"), ["track=ours"]).track == track
