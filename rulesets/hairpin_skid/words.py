"""Skid's texts, in the user's language."""

from hairpin.api import Words

WORDS = Words("hairpin_skid")
_ = WORDS.gettext
ngettext = WORDS.ngettext
