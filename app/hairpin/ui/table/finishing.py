"""Asks a group at its own table for the places, proposing them from the counters."""

from collections.abc import Callable, Sequence
from functools import partial

from hairpin.host.messages.commands import Finish
from hairpin.host.messages.updates import Offered
from hairpin.ui.common.names import ordinal
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _


class Finishing:
    """One player after another, from the winner down. `leave` goes back to the game."""

    def __init__(
        self, table: TableLayout, link: Link, proposed: Sequence[int], leave: Callable[[], object]
    ) -> None:
        self._table, self._link, self._proposed, self._leave = table, link, proposed, leave
        self._named: list[int] = []

    def show(self) -> None:
        named, name_of = self._named, self._table.name_of
        places = self._places()
        order = sorted(range(len(places)), key=places.__getitem__)
        finish = self._link.sending(Finish(places))
        if len(named) >= len(places) - 1:
            finish()
            return
        actions = [Action(Offered("finish", _("Finish like this")), finish)]
        actions += [
            Action(
                Offered(seat, f"{ordinal(places[seat])}  {name_of(seat)}"),
                partial(self._name, seat),
            )
            for seat in order
            if seat not in named
        ]
        sentence = _("The places: take these, or say who is {place}.")
        sentence = sentence.format(place=ordinal(len(named) + 1))
        self._table.panel.ask(None, sentence, None, actions, way_back=self._go_back)

    def _places(self) -> tuple[int, ...]:
        """Those who have been named, and then the rest as the counters have them."""
        named = self._named
        ranks = [
            (0, named.index(seat)) if seat in named else (1, place)
            for seat, place in enumerate(self._proposed)
        ]
        return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)

    def _name(self, seat: int) -> None:
        self._named.append(seat)
        self.show()

    def _go_back(self) -> None:
        if self._named:
            self._named.pop()
            self.show()
        else:
            self._leave()
