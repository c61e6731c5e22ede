"""Takes what real dice showed, one key or click a die."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hairpin.api import Face, Id, Label
from hairpin.host.messages.commands import Enter
from hairpin.host.messages.updates import Ask, DiceToEnter, Offered, ThrownDie
from hairpin.ui.common.names import capitalised
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.ui.table.panel.turn_panel import TurnPanel
from hairpin.words import _, ngettext

_UNKNOWN = Face("?", (Label("?", (0, 0), 13, "#16181d", bold=True),))


def is_ambiguous(sides: Sequence[Id]) -> bool:
    """Whether a number could mean the die's own face, or a plain die that stands in for it."""
    return _is_numbered(sides) and list(sides) != list(range(1, len(sides) + 1))


def keys_of(sides: Sequence[Id], *, plain: bool) -> dict[Id, str]:
    """Each face's keys: its own number, or the sides of a plain die that stand for it."""
    faces = list(dict.fromkeys(sides))
    if _is_numbered(sides) and not plain:
        return {face: str(face) for face in faces}
    keyed = sides if len(sides) <= 9 else faces[:9]
    return {
        face: "".join(str(number) for number, side in enumerate(keyed, 1) if side == face)
        for face in faces
    }


def _is_numbered(sides: Sequence[Id]) -> bool:
    return all(isinstance(face, int) and 1 <= face <= 9 for face in sides)


class Entering:
    """One throw, of which some dice may be `entered` already. The last die answers it."""

    def __init__(
        self, ask: Ask, dice: DiceToEnter, entered: list[Id], link: Link, panel: TurnPanel
    ) -> None:
        self._ask, self._dice, self._link, self._panel = ask, dice, link, panel
        self._sides = [side for side, _face in dice.sides]
        self._entered = entered

    def show(
        self,
        others: Sequence[Action],
        way_back: Callable[[], None] | None,
        shown: Callable[[], object],
    ) -> None:
        """The `others` stand in for the dice. `shown` is called whenever the panel has changed."""
        self._others, self._way_back, self._shown = others, way_back, shown
        self._show()

    def _show(self) -> None:
        ask, entered, faces = self._ask, self._entered, dict(self._dice.sides)
        actions = list(self._faces())
        advised = len(actions)
        actions += [self._the_rest_too()] if entered else self._others
        if is_ambiguous(self._sides) and not entered:
            actions.append(self._switch())
        self._panel.ask(
            ask.seat,
            ask.sentence,
            ask.step,
            actions,
            advised,
            out_of_turn=ask.out_of_turn,
            way_back=self._take_back if entered else self._way_back,
        )
        dice = [ThrownDie(faces[face]) for face in entered]
        dice += [ThrownDie(_UNKNOWN, spent=True)] * (self._dice.count - len(entered))
        self._panel.tray.show_dice(dice, self._dice.name)
        self._shown()

    def _faces(self) -> Iterator[Action]:
        faces, plain = dict(self._dice.sides), self._link.preferences.now.plain_dice
        for value, keys in keys_of(self._sides, plain=plain).items():
            offer = Offered(value, capitalised(faces[value].name), face=faces[value])
            yield Action(offer, partial(self._add, value, 1), keys)

    def _the_rest_too(self) -> Action:
        left = self._dice.count - len(self._entered)
        detail = ngettext("{count} more of the last", "{count} more of the last", left)
        offer = Offered("same", _("The rest alike"), detail.format(count=left))
        return Action(offer, partial(self._add, self._entered[-1], left), "0")

    def _switch(self) -> Action:
        preferences = self._link.preferences
        plain = preferences.now.plain_dice
        label = _("Use the special die") if plain else _("Use a plain die")
        return Action(
            Offered("plain", label), partial(preferences.change, plain_dice=not plain), "9"
        )

    def _add(self, face: Id, count: int) -> None:
        self._entered += [face] * count
        if len(self._entered) == self._dice.count:
            faces, self._entered[:] = tuple(self._entered), []
            self._link.send(Enter(faces))
        else:
            self._show()

    def _take_back(self) -> None:
        self._entered.pop()
        self._show()
