"""What there is to learn of a ruleset: its rule book, its lessons, and a teacher's own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from hairpin.api import Question
from hairpin.api.rules.content import plain
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, files_in, read_document
from hairpin.engine.files.folders import data_folder, legible
from hairpin.engine.plugins import AnyRuleset, shipped_folders
from hairpin.engine.teaching import lesson_file
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.query import Query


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
        found: list[Listed] = []
        for folder in shipped_folders(self.ruleset, lesson_file.KIND):
            found += self._read(folder, own=False)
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
        """Those with every word of the query, with matches in the title or keywords first."""
        sought = Query(query)
        mentioning = (
            rule
            for rule, article in self.articles.items()
            if sought.is_in(*self._names_of(rule), *self._both(article.text, article.ruling))
        )
        return list(dict.fromkeys([*self._rules_named(sought), *mentioning]))

    def lessons_matching(self, query: str) -> list[Listed]:
        """Those with every word of the query. A rule that it names puts its own lesson first."""
        sought, say = Query(query), self.ruleset.words.gettext
        if not sought.words:
            return list(self.lessons)

        def texts(file: LessonFile) -> list[str]:
            names = (name for rule in file.rules for name in self._names_of(rule))
            return [*names, *self._both(file.title, *(step.caption for step in file.steps))]

        rules = self._rules_named(sought)
        titled = [each for each in self.lessons if sought.names(say(each.file.title))]
        ranked = [
            *(each for each in titled if sought.words == Query(say(each.file.title)).words),
            *(each for each in titled if rules and rules[0] in each.file.rules[:1]),
            *map(self.lesson_for, rules[:1]),
            *titled,
            *map(self.lesson_for, rules),
            *(each for each in self.lessons if sought.is_in(*texts(each.file))),
        ]
        return list({each.path: each for each in ranked if each}.values())

    def _rules_named(self, sought: Query) -> list[str]:
        """The closest first: for "slide", "Slides" comes before "The path of a slide"."""

        def distance(rule: str) -> tuple[bool, bool, int]:
            names, title = ",".join(self._names_of(rule)).split(","), self.title_of(rule)
            in_title = sought.names(title)
            return not any(map(sought.is_all_of, names)), not in_title, in_title * len(title)

        found = (rule for rule in self.articles if sought.names(*self._names_of(rule)))
        return sorted(found, key=distance)

    def _names_of(self, rule: str) -> list[str]:
        keywords = self.articles[rule].keywords if rule in self.articles else ""
        return self._both(self.ruleset.rules.get(rule, ""), keywords)

    def _both(self, *texts: str) -> list[str]:
        """A search understands English as well as the language that is spoken."""
        return [*texts, *map(self.ruleset.words.gettext, texts)]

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
