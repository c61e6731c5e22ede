"""The table as it is shown in one language. It is made once, however many clients speak that."""

from dataclasses import replace

from hairpin.api import Question
from hairpin.engine.play.setup import Setup
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.describing import Describer, Shown, split_ground, thrown_dice
from hairpin.host.messages.updates import Allowed, Frame, Ground, Latest
from hairpin.host.sources.source import Source


class Audience:
    """Make it, and use it, in its language."""

    def __init__(self, source: Source) -> None:
        self._source, self._game = source, source.game
        self.describer = Describer(source.game)
        self._cast = _cast(source.game.setup)
        self._syllabus = Syllabus(source.game.setup.ruleset)
        self._last: tuple[Shown, Ground, Frame] | None = None

    @property
    def is_outgrown(self) -> bool:
        """Whether the players have changed since its view was made."""
        return _cast(self._game.setup) != self._cast

    def table(self, shown: Shown, question_id: int, *, refereeing: bool) -> tuple[Ground, Frame]:
        """The ground is the same object until it changes. The frame allows nothing."""
        if self._last and self._last[0] is shown:
            return self._last[1:]
        game, view, position, entry = self._game, self.describer.view, shown.position, shown.entry
        scene, question = view.scene(position), game.question
        below, pieces = split_ground(scene.pieces)
        ground = self._last[1] if self._last and self._last[1].pieces == below else Ground(below)
        at_the_table = game.setup.options.at_the_table
        if self._source.leaves_traces and not at_the_table:
            pieces = self.describer.lately.traces(shown.entries, acting=bool(entry)) + pieces
        has_an_order = at_the_table and (question or entry or refereeing)
        throws = entry.throws if entry else game.history.last_throws()
        frame = Frame(
            question=question_id,
            heading=view.heading(position),
            scene=replace(scene, pieces=pieces),
            seats=game.setup.seats,
            active=entry.event.seat if entry else _seat_of(None if refereeing else question),
            dashboards=tuple(view.dashboards(position)),
            places=(game.setup.ruleset.outcome(position) if entry else game.outcome).places,
            order=tuple(view.order(position)) if has_an_order else (),
            dice=thrown_dice(throws, view),
            thrower=throws[0].seat if throws else None,
            log=self.describer.log(shown.entries),
            latest=self.describer.latest(shown.entries) if at_the_table else Latest(),
            rule=self._syllabus.rule_for(question) if question else "",
            is_over=question is None,
            refereeing=refereeing,
            allowed=Allowed(),
            event=self.describer.happening(shown),
        )
        frame = self._source.dressed(frame, shown)
        self._last = shown, ground, frame
        return ground, frame


class Audiences:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._by_language: dict[str, Audience] = {}

    def speaking(self, language: str) -> Audience:
        known = self._by_language.get(language)
        if known is None or known.is_outgrown:
            known = self._by_language[language] = Audience(self.source)
        return known


def _seat_of(question: Question | None) -> int | None:
    return question.seat if question else None


def _cast(setup: Setup) -> object:
    """What a view is made from. Options are the same object until someone joins."""
    return [(seat.name, seat.colour) for seat in setup.seats], id(setup.options)
