"""One screen as the host knows it: its seats, its language, and what it has been sent."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from hairpin.engine.play.history import Step
from hairpin.engine.play.setup import Driver
from hairpin.engine.plugins import gives
from hairpin.host.audience import Audiences
from hairpin.host.describing import Shown
from hairpin.host.messages.commands import Prefer
from hairpin.host.messages.updates import Allowed, Ground, Update, Welcome
from hairpin.host.posing import Posed
from hairpin.host.referee import Referee
from hairpin.words import speaking


class Client:
    """With no list of `seats` it is in charge: it acts for any seat, and sets the pace.

    A `remote` one is shown each step after the others, and may miss one that is soon overtaken.
    """

    def __init__(
        self,
        audiences: Audiences,
        deliver: Callable[[Update], object],
        seats: Collection[int] | None,
        wishes: Prefer,
        *,
        remote: bool,
    ) -> None:
        self.deliver, self.seats, self.wishes, self.is_remote = deliver, seats, wishes, remote
        self.posed: Posed | None = None
        """The question that it may answer now."""
        self.referee: Referee | None = None
        self.entries = 0
        """How far the log had got in its last frame."""
        self.own_edits: dict[int, Step] = {}
        """Its changes to counters, by how many steps the game had with each."""
        self._audiences, self._source = audiences, audiences.source
        self._game = self._source.game
        self._ground: Ground | None = None

    @property
    def is_in_charge(self) -> bool:
        return self.seats is None

    def acts_for(self, seat: int) -> bool:
        """Any player may speak for a bot: to enter its real dice, or say where its piece is."""
        if self.seats is None or seat in self.seats:
            return True
        return bool(self.seats) and self._game.setup.seats[seat].driver is not Driver.PERSON

    def keeps_count_for(self, seat: int | None) -> bool:
        """Whether it may change a seat's counters or, with none, the game's own."""
        if self.seats is None or seat in self.seats:
            return True
        return seat is not None and self._game.setup.options.at_the_table and self.acts_for(seat)

    @property
    def _made_the_last_step(self) -> bool:
        steps = self._game.history.steps
        return (
            bool(steps) and self.own_edits.get(len(steps)) == steps[-1] and not self._game.stopped
        )

    @property
    def may_undo(self) -> bool:
        game = self._game
        if not (self._source.is_live and game.can_undo):
            return False
        if self.is_in_charge or self._made_the_last_step:
            return True
        return game.seat_to_undo is not None and self.acts_for(game.seat_to_undo)

    @contextmanager
    def addressed(self) -> Iterator[None]:
        """All that is put into words meanwhile is in this client's language."""
        with speaking(self.wishes.language):
            yield

    def welcome(self) -> None:
        setup = self._game.setup
        self._audience = self._audiences.speaking(self.wishes.language)
        self.describer = self._audience.describer
        steps, ruleset = tuple(self.describer.view.steps()), setup.ruleset
        at_the_table = setup.options.at_the_table
        self.recaps = not (at_the_table or self._source.is_recorded)
        self.deliver(
            Welcome(ruleset.id, ruleset.title, at_the_table, steps, setup.seats, self.recaps)
        )
        if introduction := self._source.introduce(self.describer):
            self.deliver(introduction)

    def show(self, shown: Shown, question_id: int, *, refereeing: bool) -> None:
        if self._audience.is_outgrown:
            self.welcome()
        self.posed = self.referee = None
        self.entries = shown.entries
        ground, frame = self._audience.table(shown, question_id, refereeing=refereeing)
        if ground is not self._ground:
            self._ground = ground
            self.deliver(ground)
        if place := self._source.place():
            self.deliver(place)
        self.deliver(replace(frame, allowed=self.allowed()))

    def allowed(self) -> Allowed:
        game, rules_it = self._game, self._source.is_live and self.is_in_charge
        ruleset, options = game.setup.ruleset, game.setup.options
        is_open = rules_it and options.light_hand and game.question is not None
        is_editable = self._source.is_live and gives(ruleset, "controls") and game.can_be_edited
        stands_in = self._source.is_unattended and bool(self.seats)
        return Allowed(
            undo=self.may_undo,
            redo=rules_it and game.can_redo,
            end_early=rules_it and game.question is not None,
            reseat=rules_it,
            referee=is_editable and self.is_in_charge,
            counters=is_editable and (self.is_in_charge or bool(self.seats)),
            light_hand=rules_it and options.light_hand,
            finish=(rules_it or stands_in) and options.at_the_table,
            join=is_open and gives(ruleset, "join") and game.seats + 1 in ruleset.players,
            retire=is_open and gives(ruleset, "retire"),
        )
