"""Says what the bundle leaves out, of all that PyInstaller would put in."""

import os
import re
import sys
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

# PyInstaller's record of a file: its name in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Phones are served in plain HTTP, so OpenSSL stays out. hashlib has Python's own code.
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("tkinter", "curses", "readline", "sqlite3", "pydoc_data", "setuptools", "tzdata"),
    # matplotlib needs Pillow only to write PNG.
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL.ImageQt", "PIL.ImageTk"),
    # pydantic and numpy have hooks for these, which a developer's environment would satisfy.
    *("mypy", "hypothesis", "pytest", "rich", "pygments"),
]

_LANGUAGES = "|".join(folder.name for folder in (files("hairpin") / "locale").iterdir())
_UNUSED_FILES = re.compile(
    rf"""
    /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/
    | /plugins/wayland-graphics-integration
    | /plugins/imageformats/(?!(lib)?qsvg)
    | /plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)
    | /plugins/.*(qgtk3|virtualkeyboard)
    | opengl32sw
    | PySide6/.*translations/(?!qtbase_({_LANGUAGES})\.qm)
    | mpl-data/(sample_data|images)/
    | Inter-Italic
    | \.po$
    | \.dist-info/(direct_url\.json|uv_.*|RECORD)$  # They name the folder that it was built in.
    """,
    re.VERBOSE,
)

# Every Linux desktop has these, and its graphics drivers and font settings suit only its own.
_OF_THE_DESKTOP = re.compile(
    r"lib(X11|X11-xcb|dbus-1|fontconfig|freetype|g(lib|thread)-2\.0|stdc\+\+|gcc_s"
    r"|xcb-(randr|render|shape|shm|sync|xfixes))\.so"
)


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = (
        [entry for entry in entries if not _UNUSED_FILES.search(Path(entry[0]).as_posix())]
        for entries in (binaries, datas)
    )
    if sys.platform == "linux":
        binaries = _still_needed(binaries)
    if sys.platform == "win32":
        binaries = [entry for entry in binaries if not _comes_with_windows(Path(entry[1]))]
    kept = {Path(name) for name, _, kind in binaries + datas if kind != "SYMLINK"}

    def whole(entries: list[Entry]) -> list[Entry]:
        # macOS's frameworks have links to folders and to other links, which must all stay.
        return [
            (name, source, kind)
            for name, source, kind in entries
            if kind != "SYMLINK" or ".framework" in name or Path(name).parent / source in kept
        ]

    return whole(binaries), whole(datas)


def _comes_with_windows(library: Path) -> bool:
    """Windows 10, which Qt needs, has ICU and the C runtime."""
    is_runtime = library.name.lower().startswith(("api-ms-win-", "ucrtbase"))
    return is_runtime or library.is_relative_to(os.environ["SYSTEMROOT"])


def _still_needed(binaries: list[Entry]) -> list[Entry]:
    """Drop the desktop's libraries, and those that came only for a plugin that is left out."""
    roots = [
        entry
        for entry in binaries
        if entry[2] == "EXTENSION" or "/plugins/" in entry[0] or entry[0].startswith("libpython")
    ]
    desktop = [entry for entry in binaries if _OF_THE_DESKTOP.match(entry[0])]
    needed = _linked(roots) - _linked(desktop) - {name for name, _, _ in desktop}
    return [entry for entry in binaries if entry in roots or Path(entry[0]).name in needed]


def _linked(entries: Iterable[Entry]) -> set[str]:
    """The names of the libraries that these load, directly or not."""
    return {
        Path(name).name
        for _, source, kind in entries
        if kind != "SYMLINK"
        for name, _ in get_imports(source)
    }
