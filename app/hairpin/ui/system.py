"""Checks that Qt can start here, because Qt itself would abort, and blame the wrong library."""

import ctypes
import os
import sys

from hairpin.engine.errors import HairpinError
from hairpin.words import _

# Each library that Qt links to, with its package on Debian and Ubuntu.
_TO_DRAW = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_FOR_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def check_drawing() -> None:
    """Raise unless Qt can draw to a file."""
    _require(_TO_DRAW)


def check_window() -> None:
    """Raise unless Qt can open a window."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform != "xcb":
        _require(_TO_DRAW | (_FOR_WAYLAND if platform.startswith("wayland") else {}))
        return
    if os.environ.get("DISPLAY"):
        _require(_TO_DRAW | _FOR_X11)
        if _x_server_answers():
            return
    raise HairpinError(
        _(
            "there is no display to open a window on; these commands need none: rulesets, "
            "simulate, replay, render, check, print and lessons"
        )
    )


def missing_packages() -> list[str]:
    """The Debian packages to install for a window on X11."""
    return list(_missing(_TO_DRAW | _FOR_X11).values())


def _require(libraries: dict[str, str]) -> None:
    if missing := _missing(libraries):
        sentence = _(
            "Qt needs {libraries}, which this system lacks; on Debian or Ubuntu, run: "
            "sudo apt-get install {packages}"
        )
        raise HairpinError(
            sentence.format(libraries=", ".join(missing), packages=" ".join(missing.values()))
        )


def _missing(libraries: dict[str, str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    return {library: package for library, package in libraries.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # The connection is left open: a server that loses its only client resets, and would be deaf
    # just as Qt calls.
    return not xcb.xcb_connection_has_error(connection)


if __name__ == "__main__":
    print(*missing_packages())
