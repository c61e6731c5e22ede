"""Takes what real dice showed, one key or click a die."""

from collections.abc import Iterator
from functools import partial

from hairpin.api import Die, Face, Id, Label, Offer, Roll
from hairpin.api.words import _, ngettext
from hairpin.ui.names import capitalised
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.dice_tray import ThrownDie
from hairpin.ui.table.director import Director
from hairpin.ui.table.turn_panel import TurnPanel

_UNKNOWN = Face("?", (Label("?", (0, 0), 13, "#16181d", bold=True),))


def is_ambiguous(die: Die[Id]) -> bool:
    """Whether a number could mean the die's own face, or a plain die that stands in for it."""
    return _is_numbered(die) and list(die.faces) != list(range(1, len(die.faces) + 1))


def keys_of(die: Die[Id], *, plain: bool) -> dict[Id, str]:
    """Each face's keys: its own number, or the sides of a plain die that stand for it."""
    faces = list(dict.fromkeys(die.faces))
    if _is_numbered(die) and not plain:
        return {face: str(face) for face in faces}
    sides = die.faces if len(die.faces) <= 9 else faces[:9]
    return {
        face: "".join(str(number) for number, side in enumerate(sides, 1) if side == face)
        for face in faces
    }


def _is_numbered(die: Die[Id]) -> bool:
    return all(isinstance(face, int) and 1 <= face <= 9 for face in die.faces)


class Entering:
    """One throw. The last die entered answers it."""

    def __init__(
        self, roll: Roll, director: Director, panel: TurnPanel, preferences: Preferences
    ) -> None:
        self._roll, self._director, self._panel = roll, director, panel
        self._preferences = preferences
        self._entered: list[Id] = []

    def ask(self) -> None:
        roll, view, entered = self._roll, self._director.view, self._entered
        purpose = view.purpose(self._director.game.position, roll) or view.die_name(roll.die)
        sentence = (
            _("{die}: what did you roll, {name}?")
            if roll.count == 1
            else _("{die} × {count}: what did you roll, {name}?")
        ).format(name=view.players[roll.seat].name, die=purpose, count=roll.count)
        actions = [*self._faces(), self._finish()]
        advised = len(actions) - 1
        if is_ambiguous(roll.die) and not entered:
            actions.append(self._switch())
        self._panel.ask(
            roll.seat,
            sentence,
            view.step_of(roll),
            actions,
            advised,
            out_of_turn=roll.seat != self._director.game.active_seat,
            way_back=self._take_back if entered else self._director.way_back,
        )
        dice = [ThrownDie(view.face(roll.die, face, roll.seat)) for face in entered]
        dice += [ThrownDie(_UNKNOWN, spent=True)] * (roll.count - len(entered))
        self._panel.tray.show_dice(dice, view.die_name(roll.die))

    def _faces(self) -> Iterator[Action]:
        die, plain = self._roll.die, self._preferences.now.plain_dice
        for value, keys in keys_of(die, plain=plain).items():
            face = self._director.view.face(die, value, self._roll.seat)
            offer = Offer(value, capitalised(face.name), face=face)
            yield Action(offer, partial(self._add, value, 1), keys)

    def _finish(self) -> Action:
        if not self._entered:
            return hairpin_does_it(_("Roll for me"), self._director)
        left = self._roll.count - len(self._entered)
        detail = ngettext("{count} more of the last", "{count} more of the last", left)
        offer = Offer("same", _("The rest too"), detail.format(count=left))
        return Action(offer, partial(self._add, self._entered[-1], left), "0")

    def _switch(self) -> Action:
        plain = self._preferences.now.plain_dice
        label = _("Use the special die") if plain else _("Use a plain die")
        switch = partial(self._preferences.change, plain_dice=not plain)
        return Action(Offer("plain", label), switch, "9")

    def _add(self, face: Id, count: int) -> None:
        self._entered += [face] * count
        if len(self._entered) == self._roll.count:
            self._director.answer(tuple(self._entered))
        else:
            self.ask()

    def _take_back(self) -> None:
        self._entered.pop()
        self.ask()


def hairpin_does_it(label: str, director: Director) -> Action:
    return Action(Offer("hairpin", label, _("Just this once")), director.roll_once, "0")
