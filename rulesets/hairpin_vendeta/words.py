"""Vendeta's texts, in the user's language."""

from hairpin.api import Words

WORDS = Words("hairpin_vendeta")
_ = WORDS.gettext
ngettext = WORDS.ngettext
