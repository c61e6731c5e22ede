"""The window's words for the engine's things."""

from collections.abc import Sequence

from hairpin.api import Content
from hairpin.engine.errors import brief
from hairpin.engine.plugins import AnyRuleset
from hairpin.words import _, isolated


def ordinal(place: int) -> str:
    named = {1: _("1st"), 2: _("2nd"), 3: _("3rd")}
    return named.get(place) or _("{place}th").format(place=place)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_tagline(name: str, content: Content) -> str:
    return f"{isolated(name)} · {tagline}" if (tagline := content.tagline()) else name


def remarks_on(content: Content) -> str:
    """Its reminders and its cautions, for when it is opened. Empty if it has none."""
    lines = []
    if notes := content.notes():
        lines.append(_("Hairpin does not enforce these, and shows them as reminders:"))
        lines += _first([f"• {note}" for note in notes], 12)
    return "\n".join([*lines, *_first(content.cautions(), 6)])


def _first(lines: Sequence[str], count: int) -> list[str]:
    return [brief(line, 160) for line in lines[:count]] + ["…"] * (len(lines) > count)


def credit(ruleset: AnyRuleset) -> str:
    return " ".join([ruleset.words.gettext(ruleset.credit), _("Hairpin is unofficial.")]).strip()
