"""Which language Hairpin speaks."""

import locale
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from hairpin.engine.errors import unknown
from hairpin.words import Words, _

LANGUAGES = {"en": "English", "cs": "Čeština", "pl": "Polski", "ru": "Русский"}


class _System:
    is_followed = False
    desktop_languages: Sequence[str] = ()


def speak(code: str) -> None:
    """Change the language to a code such as "pl" or "pl_PL.UTF-8", or with "" to the system's."""
    known = first_known([code]) if code else first_known(_system_languages()) or "en"
    if known is None:
        raise unknown(_("there is no language “{word}” (there is: {known})"), code, LANGUAGES)
    Words.language, _System.is_followed = known, not code


def hear_the_desktop(codes: Sequence[str]) -> None:
    """Learn the system's languages from the window: macOS puts none in the environment."""
    _System.desktop_languages = codes
    if _System.is_followed:
        speak("")


def first_known(codes: Iterable[str]) -> str | None:
    languages = (re.split(r"[_.@-]", code.strip().lower())[0] for code in codes)
    return next((language for language in languages if language in LANGUAGES), None)


def _system_languages() -> list[str]:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if wanted := next(filter(None, map(os.environ.get, variables)), None):
        return wanted.split(":")
    if _System.desktop_languages:
        return list(_System.desktop_languages)
    with suppress(ValueError):  # Windows says "Polish_Poland".
        return [locale.normalize((locale.getlocale()[0] or "").partition("_")[0])]
    return []
