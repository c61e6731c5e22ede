"""Translation: every package looks its texts up in a gettext catalogue of its own."""

import gettext
from functools import cache, lru_cache
from importlib.resources import files
from typing import ClassVar


class Words:
    """The texts of one package, from its `locale/LANGUAGE/LC_MESSAGES/PACKAGE.mo`."""

    language: ClassVar[str] = "en"
    """The language in force. It can change, so keep no translated text beyond one view's life."""

    def __init__(self, package: str) -> None:
        self._package = package

    @property
    def _catalogue(self) -> gettext.NullTranslations:
        return _catalogue(self._package, Words.language)

    def gettext(self, text: str) -> str:
        return _translated(self._catalogue, text)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._catalogue.ngettext(one, many, count)


@lru_cache(maxsize=4096)
def _translated(catalogue: gettext.NullTranslations, text: str) -> str:
    # gettext keeps a catalogue's header under the empty text.
    return catalogue.gettext(text) if text else ""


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
