"""What has happened since a player's last turn: its traces, a recap, and events to see again."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from hairpin.api import Cue, Drive, Flash, Piece, Tone, View
from hairpin.api.rules.questions import Aside
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Entry
from hairpin.host.traces import traces
from hairpin.words import _

_MOST_TURNS = 30
_LINES_IN_A_RECAP = 3


class _Seen(NamedTuple):
    entry: Entry
    cues: Sequence[Cue]
    traces: tuple[Piece, ...]


class Lately:
    def __init__(self, game: Game, view: View[Any]) -> None:
        self._game, self._view = game, view
        self._seen: dict[int, _Seen] = {}

    def traces(self, entries: int, *, acting: bool) -> tuple[Piece, ...]:
        """Those of each player's latest turn, or run of turns, when the log held so many entries.

        The last entry leaves none while it is being acted out.
        """
        history, players = self._game.history, set[int]()
        turn = history.turn_of(entries - 1) if acting else len(history.turns) - 1
        turns = [(self._player_seen(*each), each[1]) for each in self._turns_back(turn)]
        played = [(player, span) for player, span in turns if player is not None]
        indices = [index for player, span in turns if player is None for index in span]
        for player, run in groupby(played, key=lambda each: each[0]):
            if player not in players:
                indices += (index for _player, span in run for index in span)
            players.add(player)
        indices = [index for index in indices if index < entries - acting]
        self._seen = {
            index: seen for index, seen in self._seen.items() if index in self._game.aftermaths
        }
        return tuple(piece for index in sorted(indices) for piece in self._see(index).traces)

    def since_the_last_turn(self) -> list[int]:
        """The places in the log of what there is to see, up to the present question."""
        turns = self._turns_back(len(self._game.history.turns) - 1)
        return sorted(i for _player, span in turns for i in span if self._is_worth_seeing(i))

    def recap(self, seat: int) -> str:
        """What befell the seat, and any bad or big news. Empty if there was nothing to see."""
        seen = [self._see(index) for index in self.since_the_last_turn()]
        told = [
            each for each in seen if each.entry.listed and (_befalls(each, seat) or _is_news(each))
        ]
        # Of a thing that happened again and again, such as sitting out, the last says enough.
        every = [each.entry.event for each in told]
        last = {(type(event), event.seat): index for index, event in enumerate(every)}
        events = [every[index] for index in sorted(last.values())]
        chief = sorted(events, key=lambda e: (e.momentous, e.seat == seat))[-_LINES_IN_A_RECAP:]
        lines = [self._view.tell(event) for event in events if event in chief]
        return " ".join(lines) or (
            _("Nothing has befallen you since your last turn.")
            if any(each.cues for each in seen)
            else ""
        )

    def _is_worth_seeing(self, index: int) -> bool:
        seen = self._see(index)
        return bool(seen.cues or (seen.entry.throws and index in self._game.aftermaths))

    def _player_seen(self, player: int | None, span: range) -> int | None:
        """A turn with no decision, such as one that is sat out, is that seat's."""
        if player is not None:
            return player
        seats = {seen.entry.event.seat for seen in map(self._see, span) if seen.cues}
        return seats.pop() if len(seats) == 1 else None

    def _turns_back(self, turn: int) -> Iterator[tuple[int | None, range]]:
        """This turn and those before, up to its player's last: who played each, and its entries."""
        game, history = self._game, self._game.history
        turns = history.turns
        own = history.player_of(turn) if turn >= 0 else None
        if own is None and turn == len(turns) - 1 and game.question:
            own = game.question.seat
        for number in range(turn, max(turn - _MOST_TURNS, -1), -1):
            player = history.player_of(number)
            if number < turn and own is not None and player == own:
                return
            end = turns[number + 1].entries if number + 1 < len(turns) else len(history.entries)
            yield player, range(turns[number].entries, end)

    def _see(self, index: int) -> _Seen:
        entry, position = self._game.history.entries[index], self._game.aftermaths.get(index)
        if (seen := self._seen.get(index)) and seen.entry is entry:
            return seen
        event, view = entry.event, self._view
        cues = () if position is None or isinstance(event, Aside) else view.cues(position, event)
        colour = "#ffffff" if event.seat is None else view.players[event.seat].colour
        left = tuple(traces(str(index), cues, colour, view.tell(event))) if cues else ()
        self._seen[index] = _Seen(entry, cues, left)
        return self._seen[index]


def _befalls(seen: _Seen, seat: int) -> bool:
    event = seen.entry.event
    is_seen = event.momentous or any(isinstance(cue, Drive | Flash) for cue in seen.cues)
    return event.seat == seat and is_seen


def _is_news(seen: _Seen) -> bool:
    flashes = (cue for cue in seen.cues if isinstance(cue, Flash))
    return seen.entry.event.momentous or any(cue.large or cue.tone is Tone.BAD for cue in flashes)
