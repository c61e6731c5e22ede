"""The way in to a game: clients join, and each of their commands is checked and carried out."""

from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from hairpin.api import Options
from hairpin.api.rules.options import option_keys
from hairpin.engine.errors import HairpinError, IllegalAnswerError, refusing
from hairpin.engine.languages import LANGUAGES
from hairpin.engine.play import table_edits
from hairpin.engine.play.clerking import join
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.host import referee
from hairpin.host.audience import Audiences
from hairpin.host.client import Client
from hairpin.host.clock import Clock
from hairpin.host.director import Director
from hairpin.host.messages import commands
from hairpin.host.messages.commands import Command, Prefer
from hairpin.host.messages.updates import Allowed, Counter, Counters, Refused, Update
from hairpin.host.posing import Posed
from hairpin.host.sources.source import Source
from hairpin.words import _


class Host:
    """It does one thing at a time: a command sent while it is busy waits its turn."""

    def __init__(self, source: Source, clock: Clock) -> None:
        self.source, self.game = source, source.game
        self._clock, self._audiences = clock, Audiences(source)
        self._waiting: deque[Callable[[], object]] = deque()
        self.director = Director(source, self)

    def join(
        self,
        deliver: Callable[[Update], object],
        seats: Collection[int] | None = None,
        wishes: Prefer | None = None,
        *,
        remote: bool = False,
    ) -> Client:
        """A client with no list of `seats` is in charge. One with an empty list only watches."""
        client = Client(self._audiences, deliver, seats, wishes or Prefer(), remote=remote)
        self._do(partial(self.director.admit, client))
        return client

    def leave(self, client: Client) -> None:
        self._do(partial(self.director.dismiss, client))

    def start(self) -> None:
        self._do(self.director.proceed)

    def handle(self, client: Client, command: Command) -> None:
        """A command that is stale, or not the client's to give, is `Refused`."""
        self._do(partial(self._handle, client, command))

    def close(self) -> None:
        self.director.close()

    # The director's clock: what it puts off waits its turn too.

    def now(self) -> float:
        return self._clock.now()

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        self._clock.call_later(seconds, partial(self._do, act))

    def _do(self, act: Callable[[], object]) -> None:
        self._waiting.append(act)
        if len(self._waiting) > 1:
            return
        try:
            while self._waiting:
                self._waiting[0]()
                self._waiting.popleft()
        finally:
            self._waiting.clear()

    def _handle(self, client: Client, command: Command) -> None:
        if client not in self.director.clients:
            return
        with client.addressed():
            try:
                if not self._serve(client, command):
                    self._obey(client, command)
            except IllegalAnswerError as error:
                client.deliver(Refused(referee.refusal(error)))
            except HairpinError as error:
                client.deliver(Refused(str(error)))
        if client.is_remote:  # Nobody is waiting at the window, which would be painted first.
            self.director.stragglers.show()

    def _serve(self, client: Client, command: Command) -> bool:
        """Answer a command that changes nothing in the game, and say whether it was one."""
        director = self.director
        match command:
            case Prefer() if command.language in LANGUAGES:
                before, client.wishes = client.wishes, command
                if command.language != before.language:
                    director.catch_up(client)
            case commands.ReadLog():
                skip = min(max(command.skip, 0), self.game.history.lines_in(client.entries))
                client.deliver(client.describer.log(client.entries, skip))
            case commands.LookAround():
                posed = client.posed if command.question == director.question_id else None
                peeks = filter(None, map(posed.peek, command.offers)) if posed else ()
                client.deliver(client.describer.surroundings(peeks))
            case commands.CountDice():
                client.deliver(client.describer.dice_count())
            case commands.ReadCounters() if client.allowed().counters:
                client.deliver(Counters(self._counters(client)))
            case commands.ShowAgain():
                client.deliver(client.describer.again())
            case commands.Peek():
                posed = client.posed if command.question == director.question_id else None
                if posed and (peeked := posed.peek(command.offer)):
                    client.deliver(peeked)
                    if not posed.ask.slider:
                        director.work_out_odds(client, command.offer)
            case commands.Vote(guess, voter):
                self.source.vote(voter, guess)
                director.tell_the_place()
            case commands.Proceed() if client.is_in_charge:
                director.proceed(hurry=command.hurry)
            case _:
                return False
        return True

    def _obey(self, client: Client, command: Command) -> None:
        director, game, allowed = self.director, self.game, client.allowed()
        at_once = partial(director.change, hurry=True)
        if isinstance(command, commands.Change) and command.was is not None and allowed.counters:
            at_once(partial(self._change_the_count, client, command))
            return
        if command.question != director.question_id:
            raise HairpinError(_("The game has moved on since then."))
        match command:
            case commands.Choose() | commands.Enter() | commands.Hint() if client.posed:
                self._answer(client, client.posed, command)
            case commands.Undo() if allowed.undo:
                at_once(game.undo)
            case commands.Redo() if allowed.redo:
                at_once(game.redo)
            case commands.Reseat() | commands.Join() | commands.Retire() | commands.Finish():
                at_once(self._about_the_players(command, allowed))
            case commands.EndEarly() if allowed.end_early:
                director.refereeing = False
                at_once(game.stop)
            case commands.KeepRolling() if allowed.end_early:
                director.go_on_from_a_change()
            case commands.CallReferee(called) if allowed.referee:
                director.refereeing = called
                director.proceed(hurry=called)
            case commands.Change(control, value) if allowed.referee:
                at_once(partial(game.edit, Edit(control, value)))
            case commands.Drop(trying=True) if client.referee:
                client.deliver(client.referee.try_out(command))
            case commands.Drop() if client.referee:
                at_once(partial(game.edit, client.referee.edit_for(command)))
            case commands.Winding() if client.is_in_charge:
                director.go_on_from_a_change(hurry=self.source.wind(command))
            case _:
                raise HairpinError(_("That is not for you to do now."))

    def _counters(self, client: Client) -> tuple[Counter, ...]:
        counters = referee.Referee(self.game, client.describer).counters()
        return tuple(each for each in counters if client.keeps_count_for(each.seat))

    def _change_the_count(self, client: Client, change: commands.Change) -> None:
        counter = next((each for each in self._counters(client) if each.id == change.control), None)
        if counter is None:
            raise HairpinError(_("That is not for you to do now."))
        if counter.value != change.was:
            now = counter.names.get(counter.value, counter.value)
            sentence = _("“{counter}” has just been changed, and is now {value}.")
            raise HairpinError(sentence.format(counter=counter.title, value=now))
        self.game.edit(Edit(change.control, change.value))
        steps = self.game.history.steps
        client.own_edits[len(steps)] = steps[-1]

    def _about_the_players(self, command: Command, allowed: Allowed) -> Callable[[], None]:
        game = self.game
        match command:
            case commands.Reseat(index, seat) if allowed.reseat and index in range(game.seats):
                return partial(game.reseat, index, seat)
            case commands.Join(seat, own) if allowed.join:
                return partial(join, game, seat, _with_own_options(game, own))
            case commands.Retire(index) if allowed.retire:
                return partial(game.edit, Edit(table_edits.RETIRE, index))
            case commands.Finish(places) if allowed.finish:
                self.director.refereeing = False
                return partial(game.edit, Edit(table_edits.FINISH, places))
        raise HairpinError(_("That is not for you to do now."))

    def _answer(self, client: Client, posed: Posed, command: Command) -> None:
        director, answer = self.director, self.source.answer
        match command:
            case commands.Hint() if posed.ask.can_hint:
                director.find_a_hint(client)
            case commands.Enter(value) if posed.ask.slider or posed.ask.to_enter:
                director.change(partial(answer, value))
            case commands.Choose(number) if number in range(len(posed.offers)):
                offer = posed.offers[number]
                if offer.refusal:
                    raise HairpinError(offer.refusal.reason)
                if offer is posed.rolling:
                    director.change(director.roll)
                elif offer is posed.taking_over:
                    director.change(partial(self.game.edit, Edit(table_edits.TAKE_OVER, ())))
                elif not offer.more:
                    director.change(partial(answer, offer.option, *offer.plan))
            case _:
                raise HairpinError(_("That is not for you to do now."))


def _with_own_options(game: Game, own: dict[str, Any]) -> Options:
    """The game's options, with those of the seat that is about to join."""
    options = game.setup.options
    keys = {key for key, place in option_keys(type(options)).items() if place.seat == game.seats}
    with refusing():
        given = {key: value for key, value in own.items() if key in keys}
        return type(options).model_validate(dict(options) | given)
