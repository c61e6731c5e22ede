"""Odd folders, names and outputs get one sentence, and a file is known by what it holds."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from hairpin.api import Content
from hairpin.cli import opening
from hairpin.engine.content import library
from hairpin.engine.content.library import (
    foreign_suffixes,
    importer_of,
    library_folder,
    read_library,
)
from hairpin.engine.content.options import parse_options
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.settings import Settings
from hairpin.engine.opening import open_anything
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.syllabus import lessons_folder
from tests.support import COMMAND, FIXTURES, ROOT

INPUTS = FIXTURES / "inputs"
ROSTER = INPUTS / "armour-not-in-hull.ros"
SIMULATE = "simulate bolidy --games 1 --seats steady,steady --option laps=1"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files")


def is_refused(result, cause):
    status, _out, error = result
    return (status, error.count("\n")) == (1, 1) and cause in error


@pytest.fixture
def forbid(monkeypatch):
    """Closes a folder, even to root."""

    def close(folder):
        def guard(usual):
            def guarded(path, *args, **kwargs):
                if path.absolute().is_relative_to(folder):
                    raise PermissionError(errno.EACCES, "Permission denied", str(path))
                return usual(path, *args, **kwargs)

            return guarded

        for name in ("stat", "open", "iterdir", "mkdir"):
            monkeypatch.setattr(Path, name, guard(getattr(Path, name)))

    return close


@linux
@pytest.mark.parametrize(
    ("folder", "cause"),
    [("shut", "permission denied"), ("loop", "symbolic links"), ("x" * 300, "too long")],
    ids=["forbidden", "loop", "long"],
)
@pytest.mark.parametrize(
    "line",
    [
        "render Řehoř.hairpin -o {}/a.png",
        "print bolidy -o {}/a.pdf",
        SIMULATE + " --plot {}/a.png",
        SIMULATE + " --save {}/games",
        SIMULATE + " --option track={}/a.json",
        "check {}/a.json",
        "replay {}/a.ros",
    ],
)
def test_a_place_that_cannot_be_reached(hairpin, saved, forbid, qapp, line, folder, cause):
    Path("loop").symlink_to("loop")
    forbid(saved.with_name("shut"))
    assert is_refused(hairpin(line.format(folder)), cause)


def test_a_data_folder_that_cannot_be_read(hairpin, home, forbid):
    forbid(home)
    assert read_library().problems == ["content: permission denied"]
    assert hairpin("rulesets")[0] == 0
    assert hairpin("lessons")[::2] == (0, "lessons: permission denied\n")


@pytest.mark.parametrize("key", ["track", "laps", "claims", "play_on"])
def test_an_option_of_300_letters(hairpin, key):
    assert is_refused(hairpin(f"{SIMULATE} --option {key}={'x' * 300}"), f"{key}: ")


@linux
def test_a_file_name_that_is_not_utf8(hairpin):
    name = os.fsdecode(b"caf\xe9")
    library_folder().mkdir(parents=True)
    lessons_folder().mkdir()
    track = shutil.copy(FIXTURES / "track-format-1.json", library_folder() / f"{name}.json")
    shutil.copy(
        ROOT / "rulesets/hairpin_vendeta/data/lesson/slam.json", lessons_folder() / f"{name}.json"
    )
    for line in (["rulesets"], ["check", track], ["lessons"], ["lessons --json"]):
        assert "caf\ufffd" in hairpin(*line)[1]
    for typed in (name, "caf\ufffd"):
        assert hairpin(f"{SIMULATE} --option track={typed}")[0] == 0


@linux
@pytest.mark.parametrize("line", ["rulesets", "--help"])
@pytest.mark.parametrize("cause", ["no space left on device", "broken pipe"])
def test_output_that_cannot_be_written(line, cause):
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("wb") as full, os.fdopen(writer, "wb") as pipe:
        output = pipe if "pipe" in cause else full
        result = subprocess.run([COMMAND, line], stdout=output, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1
    assert result.stderr == f"hairpin: the output could not be written: {cause}\n"


@pytest.mark.parametrize("name", ["a.zip", "a.XML", "a.json", "a.hairpin", "a.ros (1)", "a"])
@pytest.mark.parametrize("zipped", [False, True])
def test_a_roster_is_known_by_its_content(hairpin, name, zipped):
    library_folder().mkdir(parents=True)
    path = shutil.copy(ROSTER, library_folder() / name)
    if zipped:
        with ZipFile(path, "w") as archive:
            archive.write(ROSTER, "team.ros")
    team, skid = open_anything(ROSTER), find_ruleset("skid")
    assert hairpin("check --json", path) == hairpin("check --json", ROSTER)
    assert json.loads(hairpin("check --json", path)[1])["kind"] == "roster"
    assert open_anything(path) == parse_options(skid, [f"team_2={path}"]).team[1] == team
    assert read_library().contents == {path: team}


@pytest.mark.parametrize("name", ["team-format-1.json", "bolidy-format-1.hairpin"])
def test_our_own_file_opens_under_a_rosters_name(hairpin, name):
    shutil.copy(FIXTURES / name, "a.rosz")
    assert hairpin("check --json a.rosz") == hairpin("check --json", FIXTURES / name)


def test_a_damaged_roster_gives_its_reason_under_any_name(hairpin):
    Path("a.xml").write_bytes(ROSTER.read_bytes()[:500])
    assert is_refused(hairpin("check a.xml"), "not valid XML")


def test_other_files_in_the_library_are_passed_over():
    (library_folder() / "old").mkdir(parents=True)
    (library_folder() / "notes.txt").write_text("Ask Ann")
    shutil.copy(FIXTURES / "track-format-1.json", library_folder() / "track.json.bak")
    assert read_library() == library.Library({}, [])


def test_of_two_importers_the_one_that_reads_the_file_gets_it(tmp_path, monkeypatch):
    class Notes(Content):
        IMPORTS = {".txt": "notes"}  # noqa: RUF012

        @classmethod
        def imported(cls, data):
            if not data.startswith(b"{notes"):
                raise ValueError("not notes")
            return cls(name="Notes")

    kinds = {Notes: None} | library.installed_kinds()
    monkeypatch.setattr(library, "installed_kinds", lambda: kinds)
    (tmp_path / "notes.txt").write_text("{notes}")
    assert importer_of(tmp_path / "notes.txt") is Notes
    assert importer_of(shutil.copy(ROSTER, tmp_path / "a.txt")).KIND == "team"
    assert {".txt", ".rosz", ".zip", ".xml"} <= set(foreign_suffixes())


def test_a_damaged_file_is_explained_on_the_home_screen(hairpin, monkeypatch):
    pages = Mock()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(opening, "check_window", lambda: None)
    monkeypatch.setattr(opening, "open_window", lambda begin: begin(pages))
    hairpin("", INPUTS / "cut.hairpin")
    assert pages.mock_calls == [("go_home", ()), ("open", (INPUTS / "cut.hairpin",))]


def test_or_in_one_line_where_there_is_no_display(hairpin, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(opening, "check_window", Mock(side_effect=HairpinError("no display")))
    assert is_refused(hairpin("", INPUTS / "cut.hairpin"), "cut.hairpin: it ends too soon")


@pytest.mark.parametrize("code", ["PL", " pl ", "pl-PL", "pl_PL.UTF-8"])
def test_the_language_in_the_settings_is_read_as_people_type_it(hairpin, home, code):
    home.mkdir()
    Settings.path().write_text((INPUTS / "settings-upper.json").read_text().replace("PL", code))
    assert Settings.read().language == "pl"
    assert "graczy" in hairpin("rulesets")[1]


@pytest.mark.parametrize(
    "line", ["check ", "play bolidy --option track=", "conform bolidy --option track="]
)
def test_content_that_cannot_be_played_is_refused_with_its_fault(hairpin, line):
    path = shutil.copy(INPUTS / "chicane.json", Path("chicane.json"))
    assert is_refused(hairpin(f"{line}{path}"), open_anything(path).why_unplayable()[0])


def test_a_simulated_game_on_a_traced_layout_opens(hairpin):
    shutil.copy(INPUTS / "traced.json", "traced.json")
    line = "simulate skid --games 1 --seats random,random --seed 1 --option layout=traced.json"
    assert hairpin(f"{line} --save games")[0] == 0
    assert hairpin("check", *Path("games").iterdir())[0] == 0
