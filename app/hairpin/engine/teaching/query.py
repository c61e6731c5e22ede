"""What someone typed into a search, matched whatever its letter case, accents and endings."""

import re
import unicodedata
from functools import lru_cache

_LONGEST_ENDING = 3


class Query:
    def __init__(self, text: str) -> None:
        self.words = _words(text)

    def is_all_of(self, text: str) -> bool:
        found = _words(text)
        return len(found) == len(self.words) and all(map(_share_a_stem, self.words, found))

    def names(self, *texts: str) -> bool:
        """Whether each word, of which there is one at least, begins or is a word of the texts."""
        found = [word for text in texts for word in _words(text)]
        return bool(self.words) and all(_is_among(word, found) for word in self.words)

    def is_in(self, *texts: str) -> bool:
        """As `names`, but the middle of a word will do, and an empty query is in everything."""
        found = [word for text in texts for word in _words(text)]
        whole = " ".join(found)
        return all(word in whole or _is_among(word, found) for word in self.words)


def _is_among(word: str, found: list[str]) -> bool:
    alike = (other for other in found if other.startswith(word[:3]))
    return any(other.startswith(word) or _share_a_stem(word, other) for other in alike)


def _share_a_stem(one: str, other: str) -> bool:
    """As "zakrecie" and "zakrety" do. A stem has four letters or more, if the words allow."""
    longest = max(len(one), len(other))
    stem = max(longest - _LONGEST_ENDING, min(4, longest - 1), 3)
    return one[:stem] == other[:stem]


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """Without letter case or accents, which people leave out when they search."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"\w+", bare))
