"""One or two rows of buttons, which are kept from question to question."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hairpin.ui.table.panel.buttons import Action, ActionButton

_KEYS = "1234567890"
_IN_ONE_ROW = 5
_MOST_WIDE_TILES = 12
_ACROSS, _DOWN = 5, 4
"""The gaps, in pixels."""


class ButtonRows(QWidget):
    """`buttons` are those in use. The signals are theirs, and `pressed` carries the action."""

    pressed = Signal(Action)
    focused = Signal()
    pointer_moved = Signal(QPointF)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[ActionButton] = []
        self.is_crowded = False
        """Whether there are so many tiles that each must be narrow."""
        self._all: list[ActionButton] = []
        self._zoom = 1.0

    def show_actions(self, actions: Sequence[Action]) -> None:
        while len(self._all) < len(actions):
            self._all.append(self._new_button())
        self.buttons = self._all[: len(actions)]
        self.is_crowded = len(actions) > _MOST_WIDE_TILES and all(a.offer.picture for a in actions)
        taken = "".join(action.keys or action.offer.key for action in actions)
        for index, (button, action) in enumerate(zip(self.buttons, actions, strict=True)):
            button.stacked = self.is_crowded
            free = next((key for key in _KEYS[index:] if key not in taken), "")
            keys = action.keys or action.offer.key or free
            taken += keys
            button.take_up(action, keys.strip())  # A space is for an offer that has no key.
        self._arrange()
        for index, button in enumerate(self._all):
            button.setVisible(index < len(actions))

    @property
    def has_two_rows_of_tiles(self) -> bool:
        return len(self.buttons) > _IN_ONE_ROW and all(b.action.offer.picture for b in self.buttons)

    def next_to(self, start: ActionButton | None, way: int, *, is_upright: bool) -> ActionButton:
        """In the row above or below or, if there is none that way, in their order."""
        if start is None:
            return self.buttons[0]
        middle = start.geometry().center()
        if is_upright and (rows := [b for b in self.buttons if (b.y() - start.y()) * way > 0]):
            return min(
                rows, key=lambda b: (b.y() * way, abs(b.geometry().center().x() - middle.x()))
            )
        return self.buttons[(self.buttons.index(start) + way) % len(self.buttons)]

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _new_button(self) -> ActionButton:
        button = ActionButton(self)
        button.clicked.connect(lambda: self._press(button.action))
        button.focused.connect(self.focused)
        button.pointer_moved.connect(self.pointer_moved)
        return button

    def _press(self, action: Action) -> None:
        for button in self._all:
            button.last_pressed = action.offer.label
        self.pressed.emit(action)

    def _arrange(self) -> None:
        buttons = self.buttons
        if buttons and buttons[0].action.offer.large:
            self._arrange_a_grid(buttons[0], buttons[1:])
            return
        breadth = sum(0.5 if button.is_a_die else 1 for button in buttons)
        half = len(buttons) // 2 if self.has_two_rows_of_tiles else ceil(len(buttons) / 2)
        rows = [buttons] if breadth <= _IN_ONE_ROW else [buttons[:half], buttons[half:]]
        height = (self.height() + _DOWN) // len(rows)
        for number, row in enumerate(rows):
            shares = [button.share_of_row(compact=len(rows) > 1) for button in row]
            room, taken = self.width() - _ACROSS * (len(row) - 1), 0
            for index, (button, share) in enumerate(zip(row, shares, strict=True)):
                left, right = (room * part // sum(shares) for part in (taken, taken + share))
                button.zoom, taken = self._zoom, taken + share
                button.setGeometry(
                    left + _ACROSS * index, number * height, right - left, height - _DOWN
                )
                if button.underMouse():
                    button.set_tip()

    def _arrange_a_grid(self, large: ActionButton, others: Sequence[ActionButton]) -> None:
        columns = max(ceil(len(others) / 2), _IN_ONE_ROW)
        width, height = (self.width() + _ACROSS) // (columns + 1), (self.height() + _DOWN) // 2
        large.setGeometry(0, 0, width - _ACROSS, 2 * height - _DOWN)
        for index, button in enumerate(others):
            row, column = divmod(index, columns)
            button.setGeometry((column + 1) * width, row * height, width - _ACROSS, height - _DOWN)
        for button in (large, *others):
            button.zoom = self._zoom
