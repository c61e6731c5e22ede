"""What is loaded while the home screen waits for its first click, in steps too short to feel."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_Steps: TypeAlias = Iterator[Callable[[], object]]
_MODULES = (
    "pydantic",
    "pydantic.fields",
    "pydantic.main",
    "hairpin.api",
    "hairpin.engine.opening",
    "hairpin.host.host",
    "hairpin.ui.board.canvas",
    "hairpin.ui.table.page",
    "hairpin.ui.setup.page",
    "hairpin.ui.window.shell",
)


def before_the_shell() -> _Steps:
    return (partial(import_module, name) for name in _MODULES)


def after_the_shell() -> _Steps:
    from importlib.metadata import entry_points

    from hairpin.engine.plugins import GROUP

    for entry in entry_points(group=GROUP):
        yield partial(_load, entry)
        yield partial(_picture, entry)


def _load(entry: "EntryPoint") -> None:
    with suppress(Exception):  # `installed` says what is wrong with it.
        entry.load().options()


def _picture(entry: "EntryPoint") -> None:
    """A ruleset works out its usual board once, and the set-up page begins with that."""
    from hairpin.engine.play.samples import sample_scene, usual_setup

    with suppress(Exception):
        sample_scene(usual_setup(entry.load()))
