"""What each player brought to the last game, such as a team, for set-up to start on."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hairpin.api import Content, Options
from hairpin.api.rules.options import option_keys
from hairpin.engine.content.library import read_library
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, read_document
from hairpin.engine.files.saves import SavedGame
from hairpin.engine.play.setup import Seat, Setup
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.results.archive import shelved_games


def as_last_time(ruleset: AnyRuleset, options: Options, seats: Sequence[Seat]) -> Options:
    """The options, with each name's own as in the ruleset's newest game, if they can be played."""
    keys = option_keys(ruleset.options).values()
    own = {(key.field, key.seat): key for key in keys if key.seat is not None}
    if not (own and seats and (last := _newest_game(ruleset))):
        return options
    sat = {seat.name: index for index, seat in enumerate(last.seats)}
    now = {index: sat[seat.name] for index, seat in enumerate(seats) if seat.name in sat}
    kept = options
    for (field, index), key in own.items():
        if index in now:
            kept = key.set_in(kept, _up_to_date(own[field, now[index]].value_in(last.options)))
    count = min(max(len(seats), ruleset.players[0]), ruleset.players[-1])
    with suppress(ValueError):
        if remedy := kept.remedy(count):
            kept = kept.model_copy(update=dict([remedy]))
        ruleset.options.model_validate(dict(kept)).check(count)
        return kept
    return options


def _newest_game(ruleset: AnyRuleset) -> Setup | None:
    """Only one file is read, so that set-up opens as quickly after a thousand games."""
    with suppress(HairpinError, OSError):
        paths = (Path(name) for _time, name in sorted(shelved_games().values(), reverse=True))
        if path := next((each for each in paths if each.name.startswith(f"{ruleset.id}-")), None):
            with blaming(path):
                saved = SavedGame.parse(read_document(path))
                return saved.setup() if saved.ruleset == ruleset.id else None
    return None


def _up_to_date(value: object) -> object:
    """A game holds a copy of its content, which may have been edited in the library since."""
    if not isinstance(value, Content):
        return value
    library = read_library().of_kind(type(value)).values()
    if value in library or value in map(value.shipped, value.shipped_ids()):
        return value
    return next((each for each in library if each.name == value.name), value)
