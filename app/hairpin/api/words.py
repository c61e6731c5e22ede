"""Translation: every package looks its texts up in a gettext catalogue of its own."""

import gettext
from functools import cached_property
from importlib.resources import files


class Words:
    """The texts of one package, in the user's language."""

    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def _catalogue(self) -> gettext.NullTranslations:
        folder = files(self._package) / "locale"
        catalogue = gettext.translation(self._package, str(folder), fallback=True)
        if self is not WORDS:  # A ruleset inherits some texts, such as the option "board".
            catalogue.add_fallback(WORDS._catalogue)
        return catalogue

    def gettext(self, text: str) -> str:
        # gettext keeps a catalogue's header under the empty text.
        return self._catalogue.gettext(text) if text else ""

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._catalogue.ngettext(one, many, count)


def N_(text: str) -> str:
    """Mark a text that is translated later, when it is shown."""
    return text


# The app's own texts. A ruleset makes the same three names for its package.
WORDS = Words("hairpin")
_ = WORDS.gettext
ngettext = WORDS.ngettext
