"""Lists all that Hairpin offers to programs. `python -m tests.released.surface` prints it.

Each entry is a name and a list: a function's arguments, or else nothing. An argument is its name,
followed by "=" if it may be left out, and preceded by "*" if it must be given by name.
"""

import inspect
import json
from contextlib import redirect_stdout
from dataclasses import is_dataclass
from enum import Enum
from io import StringIO

import click
from pydantic import BaseModel

from hairpin import api
from hairpin.bots import lab
from hairpin.cli.commands import hairpin
from hairpin.cli.main import main
from tests.support import FIXTURES

PRINTING_JSON = {
    "simulate": "simulate bolidy --games 1 --seats random,random",
    "replay": "replay bolidy-format-1.hairpin",
    "lessons": "lessons",
    "check game": "check bolidy-format-1.hairpin",
    "check lesson": "check skid-format-1.lesson",
    "check track": "check track-format-1.json",
    "check team": "check team-format-1.json",
    "check plan": "check plan-format-1.json",
    "check championship": "check championship-format-1.json",
    "review": "review bolidy-format-2.hairpin",
}


def surface():
    return dict(sorted([*_names(api), *_names(lab), *_flags(), *_options(), *_json_keys()]))


def _names(module):
    for name in module.__all__:
        thing, place = getattr(module, name), f"{module.__name__}.{name}"
        is_ours = getattr(thing, "__module__", "").startswith("hairpin")
        if is_ours and inspect.isclass(thing):
            yield from _members(place, thing)
        else:
            yield place, _arguments(thing) if is_ours and inspect.isfunction(thing) else []


def _members(place, kind):
    made_by_hand = not issubclass(kind, BaseModel | Enum | Exception)
    yield place, _arguments(kind) if made_by_hand else []
    yield f"{place} abstract", sorted(getattr(kind, "__abstractmethods__", ()))
    ours = [base for base in kind.__mro__ if base.__module__.startswith("hairpin")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if is_dataclass(kind):
        names |= set(kind.__dataclass_fields__)
    for name in names:
        if not name.startswith(("_", "model_")):
            member = getattr(kind, name, None)
            is_a_method = inspect.isfunction(member) or inspect.ismethod(member)
            yield f"{place}.{name}", _arguments(member) if is_a_method else []


def _arguments(function):
    return [
        "*" * (each.kind is each.KEYWORD_ONLY)
        + each.name
        + "=" * (each.default is not each.empty or each.kind.name.startswith("VAR"))
        for each in inspect.signature(function).parameters.values()
    ]


def _flags():
    for name, command in {"": hairpin, **hairpin.commands}.items():
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        needed = [each for each in command.params if each.required and each not in arguments]
        yield (
            f"command {name}",
            [each.human_readable_name + "=" * (not each.required) for each in arguments]
            + [f"*{each.opts[-1]}" for each in needed],
        )
        for option in set(command.params) - set(arguments):
            yield from ((f"command {name} {flag}", []) for flag in option.opts)


def _options():
    """As `hairpin rulesets` lists them: each key, and each word that it takes."""
    for line in _printed(["rulesets"]).splitlines():
        if not line.startswith(" "):
            ruleset = line.partition(":")[0]
        elif "(default: " in line:
            key, _equals, values = line.strip().partition(" (default")[0].partition("=")
            yield from ((f"option {ruleset} {key}={value}", []) for value in values.split(" | "))


def _json_keys():
    for name, line in PRINTING_JSON.items():
        words = [str(FIXTURES / word) if "." in word else word for word in line.split()]
        yield from ((f"json {name} {key}", []) for key in _keys(_json_of(words)))


def _json_of(words):
    return json.loads(_printed([*words, "--json"]))


def _printed(words):
    with redirect_stdout(printed := StringIO()):
        assert main(words) == 0
    return printed.getvalue()


def _keys(data):
    if isinstance(data, list):
        return _keys(data[0]) if data else []
    if not isinstance(data, dict):
        return []
    return [*data, *(f"{key}.{inner}" for key, part in data.items() for inner in _keys(part))]


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
