"""One screen as the host knows it: its seats, its language, and what it has been sent."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from hairpin.api import Piece, Question
from hairpin.engine.play.setup import Driver, Setup
from hairpin.engine.plugins import gives
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.describing import Describer, Shown, split_ground, thrown_dice
from hairpin.host.messages.commands import Prefer
from hairpin.host.messages.updates import Allowed, Frame, Ground, Update, Welcome
from hairpin.host.posing import Posed
from hairpin.host.referee import Referee
from hairpin.host.sources.source import Source
from hairpin.words import speaking


class Client:
    """With no list of `seats` it is in charge: it acts for any seat, and sets the pace."""

    def __init__(
        self,
        source: Source,
        deliver: Callable[[Update], object],
        seats: Collection[int] | None,
        wishes: Prefer,
    ) -> None:
        self.deliver, self.seats, self.wishes = deliver, seats, wishes
        self.posed: Posed | None = None
        """The question that it may answer now."""
        self.referee: Referee | None = None
        self.entries = 0
        """How far the log had got in its last frame."""
        self._source, self._game = source, source.game
        self._syllabus = Syllabus(source.game.setup.ruleset)
        self._ground: tuple[Piece, ...] | None = None

    @property
    def is_in_charge(self) -> bool:
        return self.seats is None

    def acts_for(self, seat: int) -> bool:
        """Any player may speak for a bot: to enter its real dice, or say where its piece is."""
        if self.seats is None or seat in self.seats:
            return True
        return bool(self.seats) and self._game.setup.seats[seat].driver is not Driver.PERSON

    @property
    def may_undo(self) -> bool:
        game = self._game
        if not (self._source.is_live and game.can_undo):
            return False
        return self.is_in_charge or (
            game.seat_to_undo is not None and self.acts_for(game.seat_to_undo)
        )

    @contextmanager
    def addressed(self) -> Iterator[None]:
        """All that is put into words meanwhile is in this client's language."""
        with speaking(self.wishes.language):
            yield

    def welcome(self) -> None:
        setup = self._game.setup
        self.describer = Describer(self._game)
        steps, ruleset = tuple(self.describer.view.steps()), setup.ruleset
        self._welcomed = _cast(setup)
        at_the_table = setup.options.at_the_table
        self.recaps = not (at_the_table or self._source.is_recorded)
        self.deliver(
            Welcome(ruleset.id, ruleset.title, at_the_table, steps, setup.seats, self.recaps)
        )
        if introduction := self._source.introduce(self.describer):
            self.deliver(introduction)

    def show(self, shown: Shown, question_id: int, *, refereeing: bool) -> None:
        if _cast(self._game.setup) != self._welcomed:
            self.welcome()
        game, view, position, entry = self._game, self.describer.view, shown.position, shown.entry
        self.posed = self.referee = None
        self.entries = shown.entries
        scene, question = view.scene(position), game.question
        ground, pieces = split_ground(scene.pieces)
        if ground != self._ground:
            self._ground = ground
            self.deliver(Ground(ground))
        if place := self._source.place():
            self.deliver(place)
        at_the_table = game.setup.options.at_the_table
        if self._source.leaves_traces and not at_the_table:
            pieces = self.describer.lately.traces(shown.entries, acting=bool(entry)) + pieces
        has_an_order = at_the_table and (question or entry or refereeing)
        throws = entry.throws if entry else game.history.last_throws()
        self.deliver(
            Frame(
                question=question_id,
                heading=view.heading(position),
                scene=replace(scene, pieces=pieces, focus=self._source.focus or scene.focus),
                seats=game.setup.seats,
                active=entry.event.seat if entry else _seat_of(None if refereeing else question),
                dashboards=tuple(view.dashboards(position)),
                places=(game.setup.ruleset.outcome(position) if entry else game.outcome).places,
                order=tuple(view.order(position)) if has_an_order else (),
                dice=thrown_dice(throws, view),
                thrower=throws[0].seat if throws else None,
                log=self.describer.log(shown.entries),
                rule=self._syllabus.rule_for(question) if question else "",
                is_over=question is None,
                refereeing=refereeing,
                allowed=self.allowed(),
                event=self.describer.happening(shown),
            )
        )

    def allowed(self) -> Allowed:
        game, rules_it = self._game, self._source.is_live and self.is_in_charge
        ruleset, options = game.setup.ruleset, game.setup.options
        is_open = rules_it and options.light_hand and game.question is not None
        return Allowed(
            undo=self.may_undo,
            redo=rules_it and game.can_redo,
            end_early=rules_it and game.question is not None,
            reseat=rules_it,
            referee=rules_it and gives(ruleset, "controls") and game.can_be_edited,
            light_hand=rules_it and options.light_hand,
            finish=rules_it and options.at_the_table,
            join=is_open and gives(ruleset, "join") and game.seats + 1 in ruleset.players,
            retire=is_open and gives(ruleset, "retire"),
        )


def _seat_of(question: Question | None) -> int | None:
    return question.seat if question else None


def _cast(setup: Setup) -> object:
    """What a view is made from. Options are the same object until someone joins."""
    return [(seat.name, seat.colour) for seat in setup.seats], id(setup.options)
