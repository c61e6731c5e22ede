"""Offers, in words, the questions that the rules can answer at a step."""

from collections.abc import Iterator, Mapping
from functools import partial

from hairpin.api import (
    Amount,
    Button,
    Choice,
    FormField,
    Id,
    Layer,
    Offer,
    Remark,
    Row,
    Selection,
)
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.engine.teaching.editing.draft import LessonDraft, changed
from hairpin.engine.teaching.editing.picture import coming_act, names_of
from hairpin.engine.teaching.explaining import offers_of
from hairpin.engine.teaching.lesson_file import Asked
from hairpin.engine.teaching.quizzes import counts_in, quiz_at
from hairpin.engine.teaching.staging import give
from hairpin.words import _

_MOST_OPTIONS = 4


class Questions:
    """For the step in hand, as long as its answers stay the same.

    `subjects` has, for each kind of question that works here, the names of what it can be about.
    """

    def __init__(self, draft: LessonDraft) -> None:
        self._draft, self._at = draft, draft.lesson.slides[draft.place].at
        self._offers = {each.option: each for each in offers_of(self._game())[::-1]}
        found: dict[str, Mapping[Id, str]] = {
            "where": self._pieces(),
            "allowed": self._options(),
            "chances": self._rules(),
            "count": self._counters(),
        }
        self.subjects = {kind: names for kind, names in found.items() if names}

    def ask(self, kind: str) -> None:
        """With the likeliest subject, unless it is of that kind already."""
        if (now := self._draft.step.ask) and now.kind == kind:
            return
        asked: dict[str, object] | None = None
        if kind == "allowed":
            names = self.subjects[kind]
            right = next(each for each in names if not self._offers[each].refusal)
            wrong = [each for each in names if self._offers[each].refusal][:2]
            asked = {"kind": kind, "others": [[each] for each in sorted([right, *wrong], key=str)]}
        elif kind:
            asked = {"kind": kind, "of": next(iter(self.subjects[kind]))}
        self._draft.change_step(ask=asked)

    def fields(self) -> Iterator[FormField]:
        asked, quiz = self._draft.step.ask, self._draft.still.quiz
        titles = {
            "": _("No question"),
            "where": _("Where will it stop?"),
            "allowed": _("Which is allowed?"),
            "chances": _("What are the chances?"),
            "count": _("What will a counter show?"),
        }
        now = asked.kind if asked else ""
        kinds = {kind: title for kind, title in titles.items() if kind in ("", now, *self.subjects)}
        if len(kinds) == 1:
            yield Remark(
                "none", _("The rules have no question to answer here. Try a step with a move.")
            )
            return
        yield Selection("ask", _("Ask"), now, kinds, self.ask)
        if not (asked and quiz):
            return
        yield from self._choices(asked) if now == "allowed" else self._subject(asked)
        yield Remark("put", _("Put the question in the caption. The rules answer it:"), aside=True)
        for index, (label, guess) in enumerate(zip(quiz.labels, quiz.guesses, strict=True)):
            verdict = _("✓ Right") if guess.is_right else _("✗ Wrong")
            yield Remark(f"guess-{index}", f"{label} · {verdict}")
        yield Remark("why", quiz.guesses[quiz.right].why, aside=True)

    def _subject(self, asked: Asked) -> Iterator[FormField]:
        now = asked.of or self._draft.step.piece
        names = dict(self.subjects.get(asked.kind, {}))
        names.setdefault(now, _("As in the original lesson"))

        def pick(name: str) -> None:
            self._draft.change_step(ask=changed(asked, of=name))

        yield Selection("of", _("About"), now, names, pick)

    def _choices(self, asked: Asked) -> Iterator[FormField]:
        names, others = self.subjects.get("allowed", {}), tuple(filter(None, asked.others))
        free = {option: name for option, name in names.items() if (option,) not in others}

        def put(index: int, *options: Id) -> None:
            new = (*others[:index], *((each,) for each in options), *others[index + 1 :])
            self._draft.change_step(ask=changed(asked, others=new))

        for index, (option, *_more) in enumerate(others):
            listed = {each: name for each, name in names.items() if each in free or each == option}
            box = Selection(f"option-{index}", _("Answer"), option, listed, partial(put, index))
            remove = Button(f"drop-{index}", _("Remove"), partial(put, index))
            yield Row(f"choice-{index}", "", (box, remove))
        if free and len(others) < _MOST_OPTIONS:
            add = Selection("option", _("Add…"), None, free, partial(put, len(others)))
            yield Row("another", "", (add,))

    def _game(self) -> Game:
        return self._draft.lesson.recording.game(self._at)

    def _pieces(self) -> dict[Id, str]:
        act, step = coming_act(self._draft), self._draft.step
        if not (act and step.answers):
            return {}
        poses, driven = {p.id: p.pose for p in act.after.pieces}, {d.piece for d in act.drives}
        vehicles = (piece for piece in act.before.pieces if piece.layer is Layer.VEHICLES)
        names = names_of(p for p in vehicles if p.id in driven or poses.get(p.id, p.pose) != p.pose)
        return {each: name for each, name in names.items() if self._has_wrong_places(each)}

    def _has_wrong_places(self, piece: str) -> bool:
        step = changed(self._draft.step, ask=Asked(kind="where", of=piece))
        try:
            quiz_at(self._draft.lesson.recording, self._at, step)
        except HairpinError:
            return False
        return True

    def _options(self) -> dict[Id, str]:
        offers = list(self._offers.values())[::-1]
        if len({offer.refusal is None for offer in offers}) < 2:
            return {}
        return {offer.option: _in_words(offer) for offer in offers}

    def _rules(self) -> dict[Id, str]:
        game = self._game()
        for answer in self._draft.step.answers:
            if not isinstance(game.question, Choice | Amount):
                break
            give(game, [answer], 0)
        if game.question is None:
            return {}
        odds, ruleset = game.moment.odds(), game.setup.ruleset
        cited = {event.rule for future in odds.futures for event in future.events}
        return {
            rule: f"{ruleset.words.gettext(title)} · {odds.in_words(chance)}"
            for rule, title in ruleset.rules.items()
            if rule in cited and 0 < (chance := odds.of(rule)) < 1 - 1e-9
        }

    def _counters(self) -> dict[Id, str]:
        """Those that the step changes come first."""
        if not self._draft.step.answers:
            return {}
        game = self._game()
        before = {name: count.value for name, count in counts_in(game).items()}
        give(game, self._draft.step.answers, 0)
        counts = sorted(
            counts_in(game).values(), key=lambda c: before.get(c.id, c.value) == c.value
        )
        return {
            count.id: " · ".join(filter(None, (count.title, count.group)))
            for count in counts
            if any(0 < abs(value - count.value) <= 2 for value in count.allowed)
        }


def _in_words(offer: Offer) -> str:
    if offer.refusal:
        return "✗ " + " · ".join(filter(None, (offer.label, offer.refusal.reason)))
    return f"✓ {offer.label}"
