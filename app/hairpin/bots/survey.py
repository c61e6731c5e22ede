"""Which answers a bot could be held to. Rulesets do not list them, so trial games find them out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from hairpin.api import Amount, Choice, Decision, Id, Offer, Position, Report, View, plain
from hairpin.bots.habits import Habit
from hairpin.bots.simulate import Onlooker, play_out
from hairpin.engine.errors import HairpinError, brief, unknown
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import _

_LONGEST_TRIAL = 1500
_STEPS_FOR_A_LIST, _STEPS_FOR_A_NAME = 1200, 8000
_SHORTEST_TRIAL = 80
"""A shorter one is counted as so many steps, since short games have slow steps."""
_PROMPTS_FOR_AN_OPTION, _PROMPTS_FOR_A_TOPIC = 2, 8
_MOST_LISTED = 40


class Survey:
    """The same set-up gives the same findings, whatever its seed and its bots."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._syllabus = Syllabus(setup.ruleset)
        self._trials = self._steps = 0
        self._prompts: Counter[str] = Counter()
        self._labels: dict[str, dict[Id, Counter[str]]] = defaultdict(dict)
        """For each option of each topic, what its button has said."""

    @cached_property
    def _view(self) -> View[Any]:
        return self._setup.view()

    def habits(self) -> list[Habit]:
        """Those worth listing: named options and quantities, but no places or targets."""
        while self._try_a_game(_STEPS_FOR_A_LIST):
            pass
        habits: list[Habit] = []
        for topic, options in self._labels.items():
            found = self._habits_of(topic)
            counted = sum(
                any(label.startswith(f"{option} ") for label in labels)
                for option, labels in options.items()
            )
            if counted <= len(found) / 2:
                found = [each for each in found if not any(map(str.isdigit, str(each.answer)))]
            habits += found
        return habits

    def habit(self, name: str) -> Habit:
        """From a name such as `dice=flat-out`."""
        word, _equals, answer = name.partition("=")
        topics = {plain(each) for a in self._syllabus.articles.values() for each in a.topics}
        may_come_up = answer and (plain(word) in topics or not topics)
        while True:
            topic = next((each for each in self._labels if plain(each) == plain(word)), None)
            habits = self._habits_of(topic) if topic else []
            for each in habits:
                if plain(str(each.answer)) == plain(answer):
                    return each
            if not self._try_a_game(_STEPS_FOR_A_NAME if may_come_up else _STEPS_FOR_A_LIST):
                raise self._refusal(topic, word, answer)

    def _refusal(self, topic: str | None, word: str, answer: str) -> HairpinError:
        if topic is None:
            sentence = _("in trial games, no bot was asked about “{word}” (topics: {known})")
            return unknown(sentence, word, self._labels)
        known = [str(each.answer) for each in self._habits_of(topic)]
        if len(known) > _MOST_LISTED:
            known[_MOST_LISTED // 2 : -_MOST_LISTED // 2] = ["…"]
        if answer:
            sentence = _("in trial games, no bot could answer “{word}” (answers: {known})")
            return unknown(sentence, answer, known)
        return unknown(_("“{word}” needs = and an answer (answers: {known})"), topic, known)

    def _habits_of(self, topic: str) -> list[Habit]:
        """Each has the commonest of its labels that no other has taken."""
        rule = self._syllabus.rule_for(Choice(0, topic, (), ""))
        title = self._syllabus.title_of(rule) if rule else topic
        options, taken = self._labels[topic], dict[str, Id]()
        for option in sorted(options, key=lambda each: each if isinstance(each, int) else 0):
            labels = [label for label, _count in options[option].most_common()] or [str(option)]
            free = (label for label in labels if label not in taken)
            taken[next(free, f"{labels[0]} ({option})")] = option
        return [Habit(topic, option, title, brief(label)) for label, option in taken.items()]

    def _try_a_game(self, budget: int) -> bool:
        """Steady bots get far into a game, and random ones into odd corners of it."""
        if self._steps >= budget:
            return False
        seats = range(self._trials, self._trials + len(self._setup.seats))
        drivers = (Driver.RANDOM if seat % 4 else Driver.STEADY for seat in seats)
        setup = replace(self._setup, seats=Seat.row(drivers), seed=self._trials)
        played = play_out(setup, _LONGEST_TRIAL, _Surveyor(setup, self))
        self._steps += max(len(played.answers), _SHORTEST_TRIAL)
        self._trials += 1
        return True

    def note(self, question: Decision, surveyor: "_Surveyor") -> None:
        topic = str(question.topic)
        known = self._labels[topic]
        options: Iterable[Id] = (
            islice(range(question.low, question.high + 1), 1000)
            if isinstance(question, Amount)
            else question.options
        )
        labels = {option: known.setdefault(option, Counter()) for option in options}
        # Prompts are slow to make, and numbered options, such as spaces, are endless.
        wanted = any(
            seen.total() < _PROMPTS_FOR_AN_OPTION
            if self._prompts[topic] < _PROMPTS_FOR_A_TOPIC
            else isinstance(option, str) and not seen
            for option, seen in labels.items()
        )
        if wanted and isinstance(question, Choice):
            self._prompts[topic] += 1
            prompt = self._view.prompt(surveyor.position, question, surveyor.moment.odds)
            for option, label in _labelled(prompt.offers):
                if option in labels:
                    labels[option][label] += 1


def _labelled(offers: Iterable[Offer], opening: str = "") -> Iterator[tuple[Id, str]]:
    """The buttons that give one answer, with those that lead to them: "Coast… Small car"."""
    for offer in offers:
        if offer.listed and offer.more:
            yield from _labelled(offer.more, f"{offer.label} ")
        elif offer.listed and not offer.plan:
            yield offer.option, opening + offer.label


class _Surveyor(Onlooker):
    def __init__(self, setup: Setup, survey: Survey) -> None:
        super().__init__(setup.ruleset)
        self._survey = survey

    def turn_begins(self, position: Position) -> None:
        super().turn_begins(position)
        self.position = position

    def decided(self, question: Decision, answer: Id) -> None:
        if not isinstance(question, Report):
            self._survey.note(question, self)
