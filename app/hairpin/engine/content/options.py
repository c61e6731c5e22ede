"""A ruleset's options as fields that a form or the command line can fill in."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from hairpin.api import Content, Keyword, Options
from hairpin.api.rules.content import plain
from hairpin.api.rules.options import option_keys, values_in_use
from hairpin.engine.content.library import read_content, read_library
from hairpin.engine.errors import HairpinError, brief, explain, unknown
from hairpin.engine.files.folders import legible
from hairpin.engine.plugins import AnyRuleset
from hairpin.words import _, isolated


@dataclass(frozen=True)
class Pick:
    """One of the values that an option can take: as typed, as shown, and as the rules get it."""

    id: str
    label: str
    value: Any


@dataclass(frozen=True)
class OptionField:
    """A list to pick from, a number within `bounds`, or else a switch. Texts are translated."""

    key: str
    title: str
    description: str
    type: type
    default: Any
    picks: tuple[Pick, ...]
    bounds: tuple[int, int] | None


def option_fields(ruleset: AnyRuleset, defaults: Options | None = None) -> list[OptionField]:
    """The fields, starting from the ruleset's own defaults or from others."""
    say = ruleset.words.gettext
    defaults = defaults or ruleset.options()
    fields, library = [], read_library()
    for key, place in option_keys(ruleset.options).items():
        kind, info = place.type, place.info
        picks: list[Pick] = []
        bounds = None
        if issubclass(kind, Content):
            shipped = {name: kind.shipped(name) for name in kind.shipped_ids()}
            picks = [Pick(name, say(content.name), content) for name, content in shipped.items()]
            own = library.of_kind(kind)
            picks += [Pick(legible(path.stem), each.name, each) for path, each in own.items()]
        elif issubclass(kind, Keyword):
            picks = [Pick(word.value, say(word.value), word) for word in kind]
        elif kind is int:
            bounds = _limit(info.metadata, "ge", 0), _limit(info.metadata, "le", 999)
        default = place.value_in(defaults)
        if picks and all(pick.value != default for pick in picks):  # It came from a file.
            picks.append(Pick(default.name, default.name, default))
        picks.sort(key=lambda pick: bool(pick.value != default))
        title, description = say(info.title or key), say(info.description or "")
        if place.seat is not None:
            title = title.format(number=place.seat + 1)
        fields.append(OptionField(key, title, description, kind, default, tuple(picks), bounds))
    return fields


def _limit(constraints: list[Any], name: str, otherwise: int) -> int:
    return next((getattr(each, name) for each in constraints if hasattr(each, name)), otherwise)


def parse_options(ruleset: AnyRuleset, settings: Iterable[str]) -> Options:
    """Options from `KEY=VALUE` texts. Content is named by its id, or by the path of a file."""
    fields = {field.key: field for field in option_fields(ruleset)}
    values = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not equals:
            raise HairpinError(
                _("the option “{text}” is not KEY=VALUE").format(text=brief(setting))
            )
        if plain(key) not in fields:
            raise unknown(_("there is no option “{word}” (there is: {known})"), key, fields)
        values[plain(key)] = _value(fields[plain(key)], text.strip())
    try:
        options: Options = ruleset.options.model_validate(values)
    except ValidationError as error:
        raise HairpinError(explain(error)) from error
    return options


def _value(field: OptionField, text: str) -> Any:
    if not field.picks:
        return text
    try:
        return _pick(field, legible(text)).value
    except HairpinError:
        path = Path(text)
        if issubclass(field.type, Content) and (path.suffix or os.path.lexists(path)):
            return read_content(path, field.type)
        raise


def _pick(field: OptionField, text: str) -> Pick:
    for pick in field.picks:
        if plain(text) in (plain(pick.id), plain(pick.label)):
            return pick
    sentence = f"{field.key}: " + _("there is no “{word}” (there is: {known})")
    raise unknown(sentence, text, (pick.id for pick in field.picks))


def options_from(ruleset: AnyRuleset, values: dict[str, Any]) -> Options:
    """Options as a file gives them, where shipped content may be named by its id."""
    fields = {field.key: field for field in option_fields(ruleset)}
    named = {
        key: _pick(fields[key], value).value
        for key, value in values.items()
        if key in fields and fields[key].picks and isinstance(value, str)
    }
    options: Options = ruleset.options.model_validate(values | named)
    return options


def values_to_keep(ruleset: AnyRuleset, options: Options) -> dict[str, Any]:
    """For `options_from`: those that are not the usual ones, apart from each seat's own."""
    usual, values = ruleset.options(), options.model_dump(mode="json")
    kept = {}
    for key, place in option_keys(ruleset.options).items():
        if place.seat is None and (value := place.value_in(options)) != place.value_in(usual):
            kept[key] = _shipped_id(value) or values[key]
    return kept


def _shipped_id(value: object) -> str:
    if not isinstance(value, Content):
        return ""
    return next((each for each in value.shipped_ids() if value.shipped(each) == value), "")


def venue(ruleset: AnyRuleset, options: Options) -> str:
    """The game and where it is played: the name of its first content in use, such as a track."""
    if options.at_the_table:
        return f"{ruleset.title} · {_('At the table')}"
    contents = (
        each
        for each in values_in_use(options, ruleset.players[0]).values()
        if isinstance(each, Content)
    )
    name = next((ruleset.words.gettext(each.name) for each in contents), "")
    return f"{ruleset.title} · {isolated(name)}" if name else ruleset.title


def teams(ruleset: AnyRuleset, options: Options, seats: int) -> list[str]:
    """By seat, the name of its first content in use, or "" if it has none."""
    places, names = option_keys(type(options)), dict[int | None, str]()
    for key, value in values_in_use(options, seats).items():
        if isinstance(value, Content):
            names.setdefault(places[key].seat, ruleset.words.gettext(value.name))
    return [names.get(seat, "") for seat in range(seats)]


_last_options: list[Options] = []


def interned(options: Options) -> Options:
    """The object last seen if it is equal, so that a worker keeps what it worked out from it."""
    if _last_options != [options]:
        _last_options[:] = [options]
    return _last_options[0]
