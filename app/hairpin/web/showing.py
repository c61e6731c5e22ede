"""Turns the host's updates into parts. Those that all in a language see are made only once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.articles import article_diagram, ruling_in_words
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages import updates
from hairpin.host.messages.updates import Frame, Update
from hairpin.web.parts import Memory, Parts

_LETTERS_OF_NEWS = 130
_VITAL_LINES = 4


class Commons:
    """The parts of one game that are the same for every device that speaks one language."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._syllabus = Syllabus(ruleset)
        self._memories: dict[str, Memory] = {}
        self._made: dict[str, tuple[object, Parts]] = {}

    def book(self) -> Parts:
        return self._once("book", None, self._book)

    def diagram(self, rule: str) -> Parts:
        def make() -> dict[str, object]:
            return {"diagram": {"rule": rule, "scene": article_diagram(self._syllabus, rule)}}

        is_known = rule in self._syllabus.articles
        return self._once(f"diagram/{rule}", None, make) if is_known else Parts({})

    def ground(self, ground: updates.Ground) -> Parts:
        return self._once("ground", ground, lambda: {"ground": ground.pieces})

    def table(self, frame: Frame, *, has_a_board: bool) -> Parts:
        return self._once("table", frame.scene, partial(_table, frame, has_a_board))

    def _once(self, name: str, source: object, make: Callable[[], dict[str, object]]) -> Parts:
        if name not in self._made or self._made[name][0] is not source:
            self._made[name] = source, Parts(make(), self._memories.setdefault(name, {}))
        return self._made[name][1]

    def _book(self) -> dict[str, object]:
        ruleset = self._syllabus.ruleset
        say = ruleset.words.gettext
        articles = [
            {
                "chapter": say(chapter.title),
                "rule": article.rule,
                "title": self._syllabus.title_of(article.rule),
                "text": say(article.text),
                "ruling": ruling_in_words(say(article.ruling)) if article.ruling else "",
            }
            for chapter in ruleset.book
            for article in chapter.articles
        ]
        return {"book": {"goal": say(ruleset.goal), "articles": articles}}


def _table(frame: Frame, has_a_board: bool) -> dict[str, object]:
    scene = frame.scene
    pieces = sorted(scene.pieces, key=lambda piece: piece.layer) if has_a_board else []
    plain = (
        "question",
        "heading",
        "seats",
        "active",
        "thrower",
        "places",
        "order",
        "rule",
        "event",
    )
    return {
        "frame": {name: getattr(frame, name) for name in plain},
        "latest": frame.latest.as_much_as(
            lambda words: len(words) <= _LETTERS_OF_NEWS,
            least=min(max(frame.latest.vital, 1), _VITAL_LINES),
        ),
        "dice": [{"face": die.face} for die in frame.dice],
        "log": {"length": frame.log.length, "count": len(frame.log.lines)},
        **{f"told/{frame.log.length - age}": line for age, line in enumerate(frame.log.lines)},
        "scene": {"bounds": scene.bounds, "cloth": scene.cloth, "focus": scene.focus},
        "pieces": [piece.id for piece in pieces],
        **{f"piece/{piece.id}": piece for piece in pieces},
        **{f"dashboard/{each.seat}": each for each in frame.dashboards},
    }


class Showing:
    """All that one device is shown of a game."""

    def __init__(self, commons: Commons) -> None:
        self._commons = commons
        self._lasting: dict[str, Parts] = {}
        self._passing: dict[str, Parts] = {}
        """What holds only until the next frame."""
        self._question, self._has_a_board = 0, False

    @property
    def parts(self) -> dict[str, Parts]:
        return self._lasting | self._passing if self._passing else {}

    def turn_to(self, rule: str) -> None:
        self._lasting["diagram"] = self._commons.diagram(rule)

    def take(self, update: Update) -> None:
        commons, lasting = self._commons, self._lasting
        match update:
            case updates.Welcome():
                self._has_a_board = not update.at_the_table
                lasting |= {"welcome": Parts({"welcome": update}), "book": commons.book()}
            case updates.Ground() if self._has_a_board:
                lasting["ground"] = commons.ground(update)
            case updates.LessonPlace():
                lasting["lesson"] = Parts({"lesson": replace(update, again=None)})
            case Frame():
                lasting["table"] = commons.table(update, has_a_board=self._has_a_board)
                self._question, self._passing = update.question, {}
                self._pass("allowed", update.allowed)
            case updates.Ask() | updates.Waiting() | updates.Ended() | updates.Stuck():
                self._passing = {"allowed": self._passing["allowed"]}
                self._pass("next", {"question": self._question, type(update).__name__: update})
            case updates.Risks():
                self._pass(f"risks/{update.offer}", update)
            case updates.Peeked():
                self._pass("peek", update)
            case updates.Counters():
                self._pass("counters", update.counters)
            case updates.Log():
                self._pass("earlier", update)

    def _pass(self, name: str, value: object) -> None:
        self._passing[name] = Parts({name: value})
