"""The wheel holds all that the games read, since an installed Hairpin has no checkout."""

from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
SUFFIXES = {".css", ".html", ".js", ".json", ".mo", ".py", ".qss", ".svg", ".typed"}


def test_the_wheel_holds_all_code_data_art_and_translations(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        held = set(archive.namelist())
    wanted = {
        path.relative_to(ROOT / folder)
        for folder in ("app", "rulesets", "assets")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SUFFIXES
    }
    assert {path.suffix for path in wanted} == SUFFIXES
    assert {path.as_posix() for path in wanted} - held == set()
