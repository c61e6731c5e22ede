"""Translation: every package looks its texts up in a gettext catalogue of its own."""

import gettext
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources import files
from typing import ClassVar

LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_spoken = ContextVar("spoken", default="")


class Words:
    """The texts of one package, from its `locale/LANGUAGE/LC_MESSAGES/PACKAGE.mo`."""

    language: ClassVar[str] = "en"
    """The usual language. A view may have another, so keep no translated text beyond its life."""

    def __init__(self, package: str) -> None:
        self._package = package

    @property
    def _catalogue(self) -> gettext.NullTranslations:
        return _catalogue(self._package, spoken())

    def gettext(self, text: str) -> str:
        return _translated(self._catalogue, text)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return _Sentence(self._catalogue.ngettext(one, many, count))


def spoken() -> str:
    return _spoken.get() or Words.language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into another language for a while, on this thread alone."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def isolated(name: str) -> str:
    """A name to show, which cannot reorder the words, numbers or other names around it.

    One in Hebrew or Arabic gets an invisible mark at each end. Marks, unlike Unicode's isolates,
    need not be paired, so the text may still be wrapped or cut.
    """
    if name.isascii():
        return name
    name = _OVERRIDES.sub("", name)
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return LEFT_TO_RIGHT + name.strip(LEFT_TO_RIGHT) + LEFT_TO_RIGHT
    return name


class _Sentence(str):
    """A translated text, whose named fields are `isolated` as they are filled in."""

    __slots__ = ()

    def format(self, /, *values: object, **fields: object) -> str:
        names = {key: isolated(each) for key, each in fields.items() if isinstance(each, str)}
        return super().format(*values, **fields | names)


@lru_cache(maxsize=4096)
def _translated(catalogue: gettext.NullTranslations, text: str) -> str:
    # gettext keeps a catalogue's header under the empty text.
    translation = catalogue.gettext(text) if text else ""
    return _Sentence(translation) if "{" in translation else translation


@cache
def _catalogue(package: str, language: str) -> gettext.NullTranslations:
    folder = files(package) / "locale"
    catalogue = gettext.translation(package, str(folder), [language], fallback=True)
    if package != "hairpin":  # A ruleset inherits some texts, such as the option "board".
        catalogue.add_fallback(_catalogue("hairpin", language))
    return catalogue


def N_(text: str) -> str:
    """Mark a text that is translated later, when it is shown."""
    return text


# The app's own texts. A ruleset makes the same three names for its package.
WORDS = Words("hairpin")
_ = WORDS.gettext
ngettext = WORDS.ngettext
