"""The panel under the board: it puts a question to a person, or tells what is happening."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QSlider,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from hairpin.api import Tone
from hairpin.host.messages.updates import Ask, Offered, Slider
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel
from hairpin.ui.common.widgets import CONFIRM_KEYS, Text, announce, button, clear, set_tip
from hairpin.ui.table.panel.button_rows import ButtonRows
from hairpin.ui.table.panel.buttons import Action, ActionButton
from hairpin.ui.table.panel.dice_tray import DiceTray
from hairpin.ui.table.panel.turn_header import TurnHeader
from hairpin.words import _

_A_REAL_MOVE = 8
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_TALL = 156
_FOR_TILES = 188
"""The height for two rows of pictures. The panel then keeps it, so that the board stays still."""


class TurnPanel(QWidget):
    """`chosen` carries the action that was pressed; `pointed`, the offer to preview, or None.

    The dice tray is part of it, unless it is `tall`: then the tray is to be put elsewhere.
    """

    chosen = Signal(Action)
    pointed = Signal(Offered)
    rule_wanted = Signal()
    hint_wanted = Signal()
    overrule_wanted = Signal()
    finish_wanted = Signal()
    resized = Signal()

    def __init__(self, steps: Sequence[str], colours: Sequence[str], *, tall: bool) -> None:
        super().__init__()
        self.header = TurnHeader(steps)
        self.back = button(_("Back (Esc)"), self._go_back, "flat")
        self.back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rule = button(_("Rule"), self.rule_wanted.emit, "link")
        self.rule.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hint = button(_("Hint"), self.hint_wanted.emit, "link")
        self.hint.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        set_tip(self.hint, "H")
        self.overrule = button(_("Overrule…"), self.overrule_wanted.emit, "link")
        self.finish = button(_("Finish…"), self.finish_wanted.emit, "link")
        self.can_finish = False
        for link in (self.overrule, self.finish):
            link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tray = DiceTray()
        self.story = Text(size=17)
        self.slider: QSlider | None = None
        self._colours = colours
        self._seat: int | None = None
        self._by_pointer = False
        self._ambush: QPointF | None = None
        """Where a danger has come up under a resting pointer. A click there only marks it."""
        self._tall = tall
        self._height = _TALL if tall else 124
        self._way_back: Callable[[], object] | None = None
        self.story.setIndent(4)
        self._rows = ButtonRows()
        self._rows.pressed.connect(self._press)
        self._rows.focused.connect(self._point)
        self._rows.pointer_moved.connect(self._follow_pointer)
        self._is_asking = False
        self._amount = QHBoxLayout()
        self._choices = QWidget()
        choices = self._choices_row = QHBoxLayout(self._choices)
        choices.setContentsMargins(0, 0, 0, 0)
        choices.setSpacing(5)
        choices.addLayout(self._amount)
        choices.addWidget(self._rows, 230)
        left = QVBoxLayout()
        left.setSpacing(5)
        top = QHBoxLayout()
        top.setSpacing(2)
        top.addWidget(self.header, 1)
        top.addWidget(self.hint)
        top.addWidget(self.overrule)
        top.addWidget(self.finish)
        top.addWidget(self.rule)
        top.addWidget(self.back)
        left.addLayout(top)
        self._body = QStackedLayout()
        left.addLayout(self._body, 1)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(16, 8, 9, 9)
        whole.setSpacing(12)
        whole.addLayout(left, 1)
        self._body.addWidget(self.story)
        self._body.addWidget(self._choices)
        if not tall:
            whole.addWidget(self.tray)
        self.enlarge(1)
        self.setAccessibleName(_("Turn panel"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def buttons(self) -> list[ActionButton]:
        return self._rows.buttons if self._is_asking else []

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(self._height * zoom))
        self.header.enlarge(zoom)
        self.story.setFont(theme.font(round(17 * zoom)))
        for link in (self.overrule, self.finish, self.rule, self.hint, self.back):
            link.setFont(theme.font(round(14 * min(max(zoom, 1), 1.5))))
        self._rows.enlarge(zoom)
        self._size_tray()

    def tell(self, seat: int | None, sentence: str, step: int | None, story: str) -> None:
        self._begin(seat, sentence, step)
        self.story.setText(story)
        self._body.setCurrentWidget(self.story)
        self._show_tray(True)
        self._show_links(way_back=None)

    def ask(
        self,
        seat: int | None,
        sentence: str,
        step: int | None,
        actions: Sequence[Action],
        advised: int = 0,
        *,
        out_of_turn: bool = False,
        way_back: Callable[[], object] | None = None,
    ) -> None:
        self._begin(seat, sentence, step, out_of_turn)
        self._show_links(way_back)
        self.story.clear()
        self._is_asking = True
        self._rows.show_actions(actions)
        self._body.setCurrentWidget(self._choices)
        height = _FOR_TILES if self._rows.has_two_rows_of_tiles else self._height
        if self._tall and actions and actions[0].offer.large:  # The dashboards need the room back.
            height = _TALL
        if height != self._height:
            self._height = height
            self.enlarge(self._zoom)
            self.resized.emit()
        self._show_tray(not self._rows.is_crowded)
        if self.buttons:
            self.buttons[advised].setFocus()
        self._ambush = None
        if self._by_pointer:
            for widget in (self, self._choices):
                QApplication.sendEvent(widget, QEvent(QEvent.Type.LayoutRequest))
            under = self.childAt(self.mapFromGlobal(at := QCursor.pos().toPointF()))
            if isinstance(under, ActionButton) and under.action.offer.tone is Tone.BAD:
                self._ambush = at
            self._follow_pointer(at)
        self._point()
        announce(self, sentence)

    def ask_amount(self, ask: Ask, amount: Slider, answer: Callable[[int], None]) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(amount.low, amount.high)
        slider.setValue(amount.value)
        slider.setSingleStep(max((amount.high - amount.low) // 36, 1))
        slider.setPageStep(1)  # The arrows make strides, and Page Up and Page Down fine changes.
        slider.setMinimumHeight(28)
        slider.setAccessibleName(ask.sentence)
        number = Text(str(amount.value), 22, bold=True)
        number.setFixedWidth(60)
        slider.valueChanged.connect(lambda value: number.setText(str(value)))
        confirm = Action(Offered("confirm", _("Confirm")), lambda: answer(slider.value()))
        self.ask(ask.seat, ask.sentence, ask.step, [confirm], out_of_turn=ask.out_of_turn)
        self._amount.addWidget(slider)
        self._amount.addWidget(number)
        self._choices_row.setStretch(0, 660)
        slider.show()
        slider.setFocus()
        self.slider = slider
        return slider

    def take_focus(self) -> None:
        (self._focused() or self.slider or self).setFocus()

    def link_to(self, title: str) -> None:
        """Offered the rule that the question is asked under."""
        set_tip(self.rule, f"{title} (F2)")
        self.rule.show()

    def show_risks(self, offer: Offered, risks: str) -> None:
        for each in self.buttons:
            if each.action.offer is offer:
                each.show_risks(risks)

    @property
    def left_out(self) -> str:
        """The marked button's words, if it has no room for them all."""
        marked = self._focused()
        if marked and (marked.risks or marked.action.offer.picture) and marked.is_cramped:
            return f"{marked.action.offer.label} · {marked.small_print}"
        return ""

    @property
    def attended(self) -> Offered | None:
        """The marked offer: the one that Enter would take."""
        button = self._focused()
        return button.action.offer if button else None

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that is the panel's, wherever the focus is; and say whether it was."""
        if not self.buttons or event.isAutoRepeat():
            return False
        self._by_pointer = False
        focused = self._focused()
        # With the focus elsewhere no button shows its mark, so Enter only brings that back.
        marked = focused if focused is self.window().focusWidget() else None
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.back.isVisible():
            self._go_back()
        elif event.key() in CONFIRM_KEYS and (marked or self.slider):
            self._press((marked or self.buttons[0]).action)
        elif (shift := _ARROWS.get(Qt.Key(event.key()))) or event.key() in CONFIRM_KEYS:
            is_upright = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            self._rows.next_to(focused, shift or 0, is_upright=is_upright).setFocus()
        elif button := next((b for b in self.buttons if event.text() in set(b.keys)), None):
            self._press(button.action)
        else:
            return False
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_tray()

    def _show_tray(self, shown: bool) -> None:
        if not self._tall:
            self.tray.setVisible(shown)

    def _size_tray(self) -> None:
        if not self._tall:
            width = min(max(self.width() / self._zoom - 760, 110), 240)
            self.tray.setFixedWidth(round(width * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            panel(painter, rect, 12, theme.colours().panel)
            if self._seat is None:
                return
            colour = QColor(self._colours[self._seat])
            if self.header.filled:
                panel(painter, rect, 11, None, colour, 4)
            painter.setClipRect(QRectF(0, 0, 7, rect.height()))
            panel(painter, rect, 12, colour)

    def _begin(
        self, seat: int | None, sentence: str, step: int | None, filled: bool = False
    ) -> None:
        # The panel holds the keyboard while it has no buttons, so that keys still reach the table.
        if self._focused() or self.slider:
            self.setFocus()
        if self.slider:
            clear(self._amount)
            self._choices_row.setStretch(0, 0)
        if (seat, filled) != (self._seat, self.header.filled):
            self.update()
        self._is_asking, self.slider, self._seat = False, None, seat
        player = None if seat is None else (seat, self._colours[seat])
        self.header.say(sentence, player, step, filled=filled)

    def _show_links(self, way_back: Callable[[], object] | None) -> None:
        self._way_back = way_back
        self.back.setVisible(way_back is not None)
        self.rule.hide()
        self.hint.hide()
        self.overrule.hide()
        self.finish.setVisible(self.can_finish and way_back is None)

    def _focused(self) -> ActionButton | None:
        return next((button for button in self.buttons if button is self.focusWidget()), None)

    def _follow_pointer(self, at: QPointF) -> None:
        """Mark the button under the pointer, as the arrow keys would, unless it is refused."""
        self._by_pointer = True
        if self._ambush is not None and (at - self._ambush).manhattanLength() < _A_REAL_MOVE:
            return
        self._ambush = None
        under = self.childAt(self.mapFromGlobal(at))
        if isinstance(under, ActionButton) and not under.is_refused:
            under.setFocus()

    def _go_back(self) -> None:
        if self._way_back:
            self._way_back()

    def _press(self, action: Action) -> None:
        is_ambushed = self._by_pointer and self._ambush is not None
        self._ambush = None
        if not (is_ambushed and action.offer.tone is Tone.BAD):
            self.chosen.emit(action)

    def _point(self) -> None:
        self.pointed.emit(self.attended)
