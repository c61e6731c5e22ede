"""Gathers the licence of everything in the bundle, by tracing each file to where it came from."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distribution, distributions
from importlib.resources import files
from pathlib import Path
from typing import Any

_PROJECT = Path(__file__).resolve().parent.parent
_PYTHON = Path(sys.base_prefix).resolve()
_Owner = tuple[str, str, list[Path]]
"""A package's name, version and licence files."""
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_QT = {"pyside6-essentials", "shiboken6"}
_PREFACE = """\
Hairpin is under the MIT licence. This bundle also holds the software listed below. The licence
of each is in the folder of its name, with those of the libraries and fonts that come inside it:
GEOS is under shapely, Inter under fontpkg-inter, DejaVu and STIX under matplotlib, OpenBLAS under
numpy, and Qt and ICU under pyside6-essentials.

Qt, PySide6 and Shiboken6 (copyright The Qt Company Ltd. and other contributors) are used under
the GNU LGPL version 3, and GEOS under the GNU LGPL version 2.1. They are unchanged, and are
separate shared libraries, which you may replace with builds of your own. Their source is at:

    https://download.qt.io/official_releases/qt/
    https://download.qt.io/official_releases/QtForPython/
    https://download.osgeo.org/geos/

The notices of the code that Qt itself embeds are in its source, and at:

    https://doc.qt.io/qt-6/licenses-used-in-qt.html

"""


def gather(sources: Iterable[str], folder: Path) -> None:
    """Fill `folder` for a bundle made of these files. The build stops if a licence is missing."""
    shutil.rmtree(folder, ignore_errors=True)
    packages, others = _trace(sources)
    found = {_name(package): (package.version, _notices(package)) for package in packages}
    for file in others:
        name, version, texts = _conda_package(file) or _python(file) or _system_package(file)
        found[name] = version, texts
    for name, (_, texts) in found.items():
        if not texts:
            raise SystemExit(f"No licence was found for {name}.")
        for text in texts:
            _copy(text, folder / name)
    index = "".join(f"{name} {version}\n" for name, (version, _) in sorted(found.items()))
    (folder / "README.txt").write_text(_PREFACE + index, "utf-8")


def _trace(sources: Iterable[str]) -> tuple[set[Distribution], list[Path]]:
    """The packages that own these files, and the files that are neither theirs nor Hairpin's."""
    owners = {
        Path(file.locate()).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    # PyInstaller's own launcher is in the bundle too.
    packages = {distribution("hairpin"), distribution("pyinstaller")}
    others = []
    for path in sorted({Path(each).resolve() for each in sources if Path(each).is_absolute()}):
        if path in owners:
            packages.add(owners[path])
        elif path.is_relative_to(_PYTHON) or not path.is_relative_to(_PROJECT):
            others.append(path)
    return packages, others


def _conda_package(file: Path) -> _Owner | None:
    """conda's Python keeps the libraries of other packages among its own files."""
    if (record := _conda_records().get(file)) is None:
        return None
    texts = Path(record["extracted_package_dir"], "info", "licenses").rglob("*")
    return record["name"], record["version"], sorted(filter(Path.is_file, texts))


@cache
def _conda_records() -> dict[Path, dict[str, Any]]:
    records = (json.loads(path.read_bytes()) for path in _PYTHON.glob("conda-meta/*.json"))
    return {_PYTHON / file: record for record in records for file in record["files"]}


def _python(file: Path) -> _Owner | None:
    # On Linux, Python's prefix may be /usr, which it shares with every other library.
    library = Path(sysconfig.get_path("stdlib")).resolve()
    home = library if sys.platform == "linux" else _PYTHON
    if _conda_records() or not (file.name.startswith("libpython") or file.is_relative_to(home)):
        return None
    texts = filter(Path.exists, (library / "LICENSE.txt", _PYTHON / "LICENSE.txt"))
    return "python", platform.python_version(), list(texts)[:1]


def _name(package: Distribution) -> str:
    return package.name.lower().replace("_", "-")


def _notices(package: Distribution) -> list[Path]:
    texts = [
        Path(file.locate())
        for file in package.files or ()
        if (_NOTICE.match(file.name) or "licenses" in file.parts)
        and file.suffix not in {".py", ".pyc"}
    ]
    if _name(package) in _QT:  # Their wheels name the licence, but lack its text.
        names = ["LGPL-3.0", "GPL-3.0"] + ["ICU"] * (_name(package) != "shiboken6")
        texts += [Path(str(files("spdx") / "data" / f"{name}.txt")) for name in names]
    return texts


def _system_package(library: Path) -> _Owner:
    if shutil.which("dpkg-query"):
        # dpkg may know the file under /lib, where the system has it under /usr/lib.
        if owner := _ask("dpkg-query", "--search", "*" + str(library).removeprefix("/usr")):
            package = owner.partition(": ")[0]
            name = package.partition(":")[0]
            notice = Path("/usr/share/doc", name, "copyright")
            cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
            texts = [notice, *filter(Path.exists, map(Path, sorted(set(cited))))]
            return name, _ask("dpkg-query", "--show", "--showformat=${Version}", package), texts
    elif shutil.which("rpm") and (
        owner := _ask("rpm", "-qf", "--queryformat=%{NAME} %{VERSION}", str(library))
    ):
        name, version = owner.split()
        return name, version, [Path(line) for line in _ask("rpm", "-qL", name).splitlines()]
    raise SystemExit(f"No licence was found for {library}, which no package owns.")


def _ask(*command: str) -> str:
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if answer.returncode else answer.stdout.strip()


def _copy(text: Path, folder: Path) -> None:
    """A package may have many files of one name, so each takes as much of its path as it needs."""
    folder.mkdir(parents=True, exist_ok=True)
    names = ("-".join(text.parts[-depth:]) for depth in range(1, len(text.parts)))
    shutil.copyfile(text, next(folder / name for name in names if not (folder / name).exists()))
