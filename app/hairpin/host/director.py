"""Keeps a game moving: rolls the dice, lets the bots answer, and waits for whoever is next."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from hairpin.api import Amount, Choice, Draw, Prompt, Question, Report, Roll, View
from hairpin.bots.drivers import is_worth_a_search, let_bot_answer
from hairpin.bots.search import Trial
from hairpin.bots.worker import Worker
from hairpin.engine.play.clerking import follow_the_seats
from hairpin.engine.play.history import By, Entry
from hairpin.engine.play.log import verdict
from hairpin.engine.play.setup import Driver
from hairpin.engine.play.table_edits import clerk_of
from hairpin.host.advice import Advice, search_advice
from hairpin.host.client import Client
from hairpin.host.clock import SLICE, Clock
from hairpin.host.describing import Shown
from hairpin.host.messages.updates import Notice, Paused, Stuck, Waiting
from hairpin.host.posing import Posed
from hairpin.host.referee import Referee
from hairpin.host.sources.source import Source
from hairpin.host.stragglers import Stragglers
from hairpin.words import _

STUCK_AFTER = 1000
"""So many rolls with no decision between them, and the game may never end."""
_ROLLS_IN_A_SLICE = 50
_BOT_PAUSE = 0.45
_FRAME = 0.02
"""In seconds. A question is on the screen before work on its odds begins."""


class Director:
    """It shows every client each step. `question_id` changes whenever the game does."""

    def __init__(self, source: Source, clock: Clock) -> None:
        self.source, self.game = source, source.game
        self.clients: list[Client] = []
        self.question_id = 1
        self.refereeing = False
        self.worker = Worker(
            lambda *reply: clock.call_later(0, partial(self._take_thought, *reply))
        )
        self._clock = clock
        self._events: deque[Shown] = deque()
        self._shown = Shown.now(self.game)
        self._prompts: dict[View[Any], Prompt] = {}
        self.stragglers = Stragglers(self._show, clock)
        self._is_under_way = False
        self._wants_a_hint: Client | None = None
        self._rolls_in_a_row = 0
        self._alarm = 0
        """Counts the times that it has proceeded. What was put off before the last is dropped."""

    def admit(self, client: Client) -> None:
        self.clients.append(client)
        self.catch_up(client)

    def dismiss(self, client: Client) -> None:
        client.posed = None
        self.clients = [each for each in self.clients if each is not client]

    def catch_up(self, client: Client) -> None:
        """Tell a client everything afresh."""
        with client.addressed():
            client.welcome()
        self._show(client)

    def change(self, make: Callable[[], object], *, hurry: bool = False) -> None:
        """Make a change to the game, and go on from it. In a hurry, nothing is acted out."""
        self._watch(not hurry)
        make()
        self.go_on_from_a_change(hurry=hurry)

    def go_on_from_a_change(self, *, hurry: bool = False) -> None:
        self._rolls_in_a_row = 0
        self._note_change()
        self.proceed(hurry=hurry)

    def proceed(self, *, hurry: bool = False) -> None:
        """Go on to the next event or, in a hurry, straight to the next decision."""
        self._alarm += 1
        self.worker.call_off()
        self.refereeing &= self.source.is_live and self.game.can_be_edited
        self._watch(not hurry and not self.refereeing)
        self._take_unasked_steps()
        self._shown = self._events.popleft() if self._events else Shown.now(self.game)
        self._is_under_way, self._prompts = True, {}
        for client in self.clients:
            (self.stragglers.add if client.is_remote else self._show)(client)
        if self._shown.entry is None and not self.refereeing and self.source.is_live:
            self._go_on_unasked()

    def roll(self) -> None:
        """For someone who asked. One click throws all the dice with no event between them."""
        game, entries = self.game, len(self.game.history.entries)
        game.roll()
        while isinstance(question := game.question, Roll) and len(game.history.entries) == entries:
            if self._has_real_dice(question) or self._rolls_in_a_row > STUCK_AFTER:
                break
            self._rolls_in_a_row += 1
            game.roll()

    def tell_the_place(self) -> None:
        """To those in charge, when nothing else has changed."""
        for client in self.clients:
            with client.addressed():
                if client.is_in_charge and (place := self.source.place()):
                    client.deliver(place)

    def find_a_hint(self, client: Client) -> None:
        self._wants_a_hint = client
        self.worker.think(self.game)

    def work_out_odds(self, client: Client, first: int | None = None) -> None:
        """A remote client has none if they are switched off where the game is run."""
        deciders = (c for c in self.clients if c is client or (client.is_remote and c.is_in_charge))
        if (posed := client.posed) and all(each.wishes.odds for each in deciders):
            is_at_work = posed.has_odds_to_work_out
            posed.want_odds(first)
            if posed.has_odds_to_work_out and not is_at_work:
                self._clock.call_later(_FRAME, partial(self._work_on_the_odds, client, posed))

    def close(self) -> None:
        self._alarm += 1
        for client in self.clients:
            client.posed = None
        self.clients = []
        self.worker.close()
        self.game.on_entry = None

    # Who is to act

    def _has_real_dice(self, question: Question) -> bool:
        """In a lesson's "What if?", the teacher chooses what the dice show."""
        setup, clerk = self.game.setup, clerk_of(self.game.position)
        seat = setup.seats[question.seat]
        if self.source.is_recorded:
            return seat.driver is Driver.PERSON
        return (seat.real_dice or setup.is_light(question.seat)) and not (clerk and clerk.rolls)

    def _is_for_a_person(self, question: Question) -> bool:
        seats = self.game.setup.seats
        if isinstance(question, Report):
            return any(seat.driver is Driver.PERSON for seat in seats)
        is_a_person = seats[question.seat].driver is Driver.PERSON
        if isinstance(question, Choice | Amount):
            return is_a_person
        throwers = (each for each in self.clients if each.acts_for(question.seat))
        clicks = isinstance(question, Roll) and any(c.wishes.click_to_throw for c in throwers)
        return self._has_real_dice(question) or (is_a_person and clicks)

    @property
    def _is_rolling(self) -> bool:
        question = self.game.question
        return isinstance(question, Roll | Draw) and not self._is_for_a_person(question)

    @property
    def _is_stuck(self) -> bool:
        return self._rolls_in_a_row >= STUCK_AFTER and self._is_rolling

    @property
    def _bot_is_in_mid_turn(self) -> bool:
        return any(step.by is By.BOT for step in self.game.history.this_turn())

    # Steps that nobody is asked for

    def _take_unasked_steps(self) -> None:
        """Stop at an event to act out. Roll only a slice, so that clients are heard between."""
        slice_ends, before = self._rolls_in_a_row + _ROLLS_IN_A_SLICE, len(self.game.history.steps)
        while not self._events and not self.refereeing:
            if not self.source.is_recorded:
                follow_the_seats(self.game)
            if not self.source.is_live:
                if not self.source.play_next():
                    break
            elif self._is_rolling and self._rolls_in_a_row < min(slice_ends, STUCK_AFTER):
                self._rolls_in_a_row += 1
                self.game.roll()
            else:
                break
        if len(self.game.history.steps) != before:
            self._note_change()

    def _go_on_unasked(self) -> None:
        question = self.game.question
        if question is None or self._is_for_a_person(question) or self._is_stuck:
            return
        if not isinstance(question, Choice | Amount):
            self._put_off(0, self.proceed)
        elif self.game.setup.seats[question.seat].driver is Driver.SEARCH and is_worth_a_search(
            question
        ):
            self.worker.think(self.game)
        else:
            # A bot pauses before its turn, and not between the steps of it.
            pace = 1 if self.source.is_unattended else self._stretch
            pause = 0 if self._bot_is_in_mid_turn else _BOT_PAUSE * pace
            self._put_off(pause, partial(self.change, partial(let_bot_answer, self.game)))

    def _take_thought(self, ticket: int, trials: list[Trial] | None) -> None:
        """`trials` is None if the search's process has died."""
        game, question = self.game, self.game.question
        if ticket != self.worker.ticket or question is None:
            return
        if trials is None:
            self.worker.close()
            for client in self.clients:
                with client.addressed():
                    client.deliver(Notice(_died()))
        if self._is_for_a_person(question):
            if (asker := self._wants_a_hint) and asker.posed:
                with asker.addressed():
                    self._ask(asker, question, search_advice(trials) if trials else None)
        elif trials:
            self.change(partial(game.answer, trials[0].option, By.BOT))
        else:
            self.change(partial(let_bot_answer, game))

    def _put_off(self, seconds: float, act: Callable[[], object]) -> None:
        alarm = self._alarm
        self._clock.call_later(seconds, lambda: act() if alarm == self._alarm else None)

    def _note_change(self) -> None:
        self.question_id += 1
        self.source.changed()

    # What the clients are shown

    @property
    def _stretch(self) -> float:
        return max((each.wishes.stretch for each in self.clients if each.is_in_charge), default=0)

    def _watch(self, acting: bool) -> None:
        if acting and self._stretch:
            self.game.on_entry = self._keep_to_act_out
        else:
            self.game.on_entry = None
            self._events.clear()

    def _keep_to_act_out(self, entry: Entry) -> None:
        shown = Shown.after(entry, self.game)
        # Beside a real table, nothing but the dice is worth waiting for.
        if shown.tumbles or not self.game.setup.options.at_the_table:
            self._events.append(shown)

    def _show(self, client: Client) -> None:
        if client not in self.clients:
            return
        with client.addressed():
            client.show(self._shown, self.question_id, refereeing=self.refereeing)
            if self._is_under_way and self._shown.entry is None:
                self._say_what_is_next(client)

    def _say_what_is_next(self, client: Client) -> None:
        game, source, question = self.game, self.source, self.game.question
        if self.refereeing and client.is_in_charge:
            client.referee = Referee(game, client.describer)
            client.deliver(client.referee.tools())
        elif question is None and source.is_recorded:
            client.deliver(Paused(verdict(game), game.outcome.winner))
        elif question is None:
            client.deliver(replace(client.describer.ending(), score=source.score()))
        elif not source.is_live:
            if client.acts_for(question.seat) and (advice := source.advice()):
                self._ask(client, question, advice)
            else:
                client.deliver(Paused("", None))
        elif self._is_stuck:
            client.deliver(Stuck())
        elif (
            self._is_for_a_person(question)
            and client.acts_for(question.seat)
            and not self.refereeing
        ):
            self._ask(client, question, source.advice())
        else:
            step = client.describer.view.step_of(question)
            client.deliver(Waiting(question.seat, step, self._bot_is_in_mid_turn))

    def _ask(self, client: Client, question: Question, advice: Advice | None = None) -> None:
        real_dice = self._has_real_dice(question)
        view = client.describer.view
        posed = Posed(self.game, view, self._prompts, real_dice=real_dice, advice=advice)
        client.posed = posed
        history = self.game.history
        opens_a_turn = client.recaps and history.player_of(len(history.turns) - 1) is None
        recap = client.describer.lately.recap(question.seat) if opens_a_turn else ""
        client.deliver(replace(posed.ask, recap=recap))
        self.work_out_odds(client)

    def _work_on_the_odds(self, client: Client, posed: Posed) -> None:
        if self.stragglers.are_being_served:
            self._clock.call_later(_FRAME, partial(self._work_on_the_odds, client, posed))
            return
        deadline = self._clock.now() + SLICE
        with client.addressed():
            while client.posed is posed and posed.has_odds_to_work_out:
                if self._clock.now() > deadline:
                    self._clock.call_later(0, partial(self._work_on_the_odds, client, posed))
                    return
                if risks := posed.work_on_the_odds():
                    client.deliver(risks)


def _died() -> str:
    return _("The search stopped unexpectedly, so a rule of thumb stood in. The game goes on.")
