"""What there is to learn of a ruleset: its rule book, its lessons, and a teacher's own."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from hairpin.api import Question
from hairpin.api.rules.content import plain
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, files_in, read_document
from hairpin.engine.files.folders import data_folder, legible
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching import lesson_file
from hairpin.engine.teaching.lesson_file import LessonFile


@dataclass(frozen=True)
class Listed:
    """A lesson that has been read, but not yet played."""

    path: Path
    file: LessonFile
    own: bool

    @property
    def id(self) -> str:
        return legible(self.path.stem)


def lessons_folder() -> Path:
    return data_folder() / "lessons"


class Syllabus:
    """`problems` says what is wrong with each file that could not be read."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self.ruleset = ruleset
        self.articles = {each.rule: each for chapter in ruleset.book for each in chapter.articles}
        self.problems: list[str] = []

    @cached_property
    def lessons(self) -> list[Listed]:
        """The guided games come first, and a teacher's own last."""
        package = type(self.ruleset).__module__.partition(".")[0]
        found: list[Listed] = []
        if hasattr(import_module(package), "__path__"):  # A lone module has no data folder.
            found += self._read(Path(str(files(package) / "data" / lesson_file.KIND)), own=False)
        found += self._read(lessons_folder(), own=True)
        return sorted(found, key=lambda each: (each.own, not each.file.guided, each.file.order))

    def title_of(self, rule: str) -> str:
        return self.ruleset.words.gettext(self.ruleset.rules[rule])

    def rule_for(self, question: Question) -> str:
        return next((a.rule for a in self.articles.values() if question.topic in a.topics), "")

    def lesson_for(self, rule: str) -> Listed | None:
        """The lesson that puts the rule earliest in its list."""
        showing = (each for each in self.lessons if rule in each.file.rules and not each.own)
        return min(
            showing, key=lambda each: (each.file.guided, each.file.rules.index(rule)), default=None
        )

    def lesson_after(self, path: Path) -> Listed | None:
        return next((after for each, after in pairwise(self.lessons) if each.path == path), None)

    def rules_matching(self, query: str) -> list[str]:
        """Those with every word of the query, with matches in the title first."""
        say = self.ruleset.words.gettext
        found = [
            rule
            for rule, article in self.articles.items()
            if _matches(query, self.title_of(rule), say(article.text), say(article.ruling))
        ]
        return sorted(found, key=lambda rule: not _matches(query, self.title_of(rule)))

    def lessons_matching(self, query: str) -> list[Listed]:
        say = self.ruleset.words.gettext

        def words(file: LessonFile) -> list[str]:
            rules = (self.title_of(rule) for rule in file.rules if rule in self.ruleset.rules)
            return [say(file.title), *rules, *(say(step.caption) for step in file.steps)]

        found = [each for each in self.lessons if _matches(query, *words(each.file))]
        return sorted(found, key=lambda each: not _matches(query, say(each.file.title)))

    def _read(self, folder: Path, *, own: bool) -> Iterator[Listed]:
        for path in files_in(folder, lesson_file.SUFFIX, ".json", problems=self.problems):
            try:
                with blaming(path):
                    file = LessonFile.parse(read_document(path))
            except HairpinError as error:
                self.problems.append(str(error))
            else:
                if plain(file.ruleset) == plain(self.ruleset.id):
                    yield Listed(path, file, own)


def _matches(query: str, *texts: str) -> bool:
    whole = _bare(" ".join(texts))
    return all(word in whole for word in _bare(query).split())


def _bare(text: str) -> str:
    """Without letter case or accents, which people leave out when they search."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
