"""Finds the installed rulesets by their entry points."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, TypeAlias

from hairpin.api import API_VERSION, Ruleset
from hairpin.api.rules.content import plain
from hairpin.engine.errors import HairpinError, brief, unknown
from hairpin.words import _

AnyRuleset: TypeAlias = Ruleset[Any, Any]

GROUP = "hairpin.rulesets"
_NEEDED = (
    "api_version",
    "id",
    "title",
    "tagline",
    "goal",
    "players",
    "minutes",
    "rules",
    "options",
)


@dataclass(frozen=True)
class Plugins:
    """The rulesets that loaded and, for each that did not, why; both by id."""

    rulesets: dict[str, AnyRuleset]
    broken: dict[str, str]


@cache
def installed() -> Plugins:
    plugins = Plugins({}, {})
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            plugins.rulesets[entry.name] = _load(entry)
        except HairpinError as error:
            plugins.broken[entry.name] = str(error)
        except Exception as error:  # noqa: BLE001 (one plugin's fault must not stop the others)
            plugins.broken[entry.name] = brief(f"{type(error).__name__}: {error}", 200)
    return plugins


def _load(entry: EntryPoint) -> AnyRuleset:
    ruleset = entry.load()
    if not isinstance(ruleset, Ruleset):
        raise HairpinError(_("{name} is not a Ruleset").format(name=entry.value))
    if getattr(ruleset, "api_version", 0) > API_VERSION:
        raise HairpinError(_("it needs a newer Hairpin"))
    if missing := [name for name in _NEEDED if not hasattr(ruleset, name)]:
        raise HairpinError(_("it does not say its {names}").format(names=", ".join(missing)))
    if ruleset.id != entry.name:
        raise HairpinError(_("its id, “{id}”, is not its entry point's name").format(id=ruleset.id))
    ruleset.options()
    return ruleset


def load_unguarded(name: str) -> AnyRuleset:
    """`find_ruleset` for its author: an exception from the plugin's own code is let through."""
    for entry in entry_points(group=GROUP):
        if plain(entry.name) == plain(name):
            with suppress(HairpinError):
                return _load(entry)
    return find_ruleset(name)


def find_ruleset(name: str) -> AnyRuleset:
    plugins = installed()
    for ruleset_id, ruleset in plugins.rulesets.items():
        if plain(ruleset_id) == plain(name):
            return ruleset
    if name in plugins.broken:
        raise HairpinError(
            _("the ruleset “{name}” failed to load: {cause}").format(
                name=name, cause=plugins.broken[name]
            )
        )
    raise unknown(_("no ruleset “{word}” is installed (there is: {known})"), name, plugins.rulesets)


def revised(ruleset: AnyRuleset, revision: int) -> AnyRuleset:
    """The ruleset as it was at a revision."""
    if revision > ruleset.revision:
        sentence = _("it needs a newer {game} (its rules are revision {found}, not {newest})")
        raise HairpinError(
            sentence.format(game=ruleset.title, found=brief(revision), newest=ruleset.revision)
        )
    if revision < ruleset.revision:
        ruleset = copy(ruleset)
        ruleset.revision = revision
    return ruleset


def latest(ruleset: AnyRuleset) -> AnyRuleset:
    """The ruleset with today's rules, whichever revision of it is given."""
    return installed().rulesets.get(ruleset.id, ruleset)


def gives(ruleset: AnyRuleset, method: str) -> bool:
    """Whether a ruleset has its own version of an optional method."""
    return getattr(type(ruleset), method) is not getattr(Ruleset, method)


def packages() -> list[str]:
    """The folders, or lone files, of all the code and art of Hairpin and its rulesets."""
    modules = (type(ruleset).__module__ for ruleset in installed().rulesets.values())
    tops = [
        import_module(name.partition(".")[0]) for name in ("hairpin", "hairpin_assets", *modules)
    ]
    return [
        place for top in tops for place in getattr(top, "__path__", None) or [str(top.__file__)]
    ]


def shipped_folders(ruleset: AnyRuleset, kind: str) -> list[Path]:
    """Where its package keeps files of a kind. A lone module has no such folder."""
    package = import_module(type(ruleset).__module__.partition(".")[0])
    return [Path(folder) / "data" / kind for folder in getattr(package, "__path__", ())]
