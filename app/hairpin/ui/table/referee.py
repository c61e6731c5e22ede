"""The table while a referee has it: drags, tools and counters become commands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hairpin.api import Pose, Scene
from hairpin.host.messages.commands import CallReferee, Change, Drop
from hairpin.host.messages.updates import Movable, Offered, Refereeing, Refused, Tried
from hairpin.ui.board.dragging import Dragging
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _

_TURN = 15


class RefereeView:
    def __init__(self, table: TableLayout, link: Link) -> None:
        self.dragging = Dragging(table.canvas)
        self._table, self._link = table, link
        self._tools: Refereeing | None = None
        self._scene: Scene = table.canvas.scene
        self._in_hand: Movable | None = None
        """The new thing that a click will put on the board."""
        self._carried: tuple[str, Pose] = "", Pose()
        link.on(Refereeing, self._take)
        link.on(Tried, self._show_tried)
        link.on(Refused, lambda _refused: self._show())
        self.dragging.picked.connect(self._picked)
        self.dragging.moved.connect(partial(self._drop, trying=True))
        self.dragging.dropped.connect(self._drop)
        table.referee_form.changed.connect(lambda name, value: link.send(Change(name, value)))

    def leave(self) -> None:
        if self._tools:
            self._tools, self.dragging.putting = None, False
            self.dragging.allow({})

    @property
    def _movables(self) -> tuple[Movable, ...]:
        return self._tools.movables if self._tools else ()

    def _take(self, tools: Refereeing) -> None:
        self._tools, self._scene = tools, self._table.canvas.scene
        if tools.at_the_start is not None:
            self._scene = replace(self._scene, pieces=self._table.ground + tools.at_the_start)
        self._show()

    def _show(self) -> None:
        """Lay out the position that edits apply to."""
        if self._tools is None:
            return
        self._in_hand, self.dragging.putting = None, False
        self._table.canvas.show_scene(self._scene)
        self._table.canvas.show_hint("")
        self._table.referee_form.show_counters(self._tools.counters)
        self.dragging.allow({each.piece: each.turns for each in self._movables if each.piece})
        self._offer_tools()

    def _offer_tools(self) -> None:
        finish = self._link.sending(CallReferee(False))
        actions = [Action(Offered("done", _("Done"), _("Back to the game")), finish)]
        if any(not each.piece for each in self._movables):
            actions.append(
                Action(Offered("add", _("Add…"), _("Put on the board")), self._offer_new)
            )
        if picked := self._movable(self.dragging.selected):
            if picked.is_removable:
                remove = self._link.sending(Change(picked.id, ()))
                actions.append(Action(Offered("remove", _("Remove"), picked.title), remove))
            if picked.turns:
                for label, angle in ((_("Turn left"), -_TURN), (_("Turn right"), _TURN)):
                    offer = Offered(angle, label, f"{_TURN}°")
                    actions.append(Action(offer, partial(self._turn, picked, angle)))
        self._ask(self._sentence(), actions, finish)

    def _sentence(self) -> str:
        if self._tools and self._tools.at_the_start is not None:
            return _("Referee: this is how the turn began. A piece is moved when it ends.")
        if self._movables:
            return _("Referee: drag a piece, or change a counter.")
        return _("Referee: change a counter, or whose turn it is.")

    def _offer_new(self) -> None:
        new = [each for each in self._movables if not each.piece]
        actions = [
            Action(Offered(each.id, each.title), partial(self._take_up, each)) for each in new
        ]
        self._ask(_("What is to go on the board?"), actions, self._show)

    def _take_up(self, thing: Movable) -> None:
        self._in_hand, self.dragging.putting = thing, True
        sentence = _("Click where it goes: {thing}.").format(thing=thing.title)
        self._ask(sentence, [Action(Offered("cancel", _("Cancel")), self._show)], self._show)
        self._table.canvas.setFocus()

    def _ask(self, sentence: str, actions: list[Action], way_back: Callable[[], None]) -> None:
        focused = self._table.focusWidget()
        self._table.panel.ask(None, sentence, None, actions, way_back=way_back)
        in_form = focused and self._table.referee_form.isAncestorOf(focused)
        if (in_form or focused is self._table.canvas) and focused.isVisible():
            focused.setFocus()

    def _movable(self, piece: str) -> Movable | None:
        return next(
            (each for each in self._movables if piece and each.piece == piece), self._in_hand
        )

    def _picked(self, piece: str) -> None:
        if picked := self._movable(piece):
            self._table.referee_form.turn_to(picked)
        self._offer_tools()

    def _turn(self, thing: Movable, angle: int) -> None:
        pose = next(each.pose for each in self._scene.pieces if each.id == thing.piece)
        self._drop(thing.piece, pose._replace(angle=pose.angle + angle))

    def _drop(self, piece: str, pose: Pose, *, trying: bool = False) -> None:
        if thing := self._movable(piece):
            self._carried = piece, pose
            self._link.send(Drop(thing.id, pose, trying))

    def _show_tried(self, tried: Tried) -> None:
        """Show the board as a drop here would leave it or, if that is refused, why."""
        canvas, (piece, pose) = self._table.canvas, self._carried
        pieces = self._table.ground + tried.pieces
        if tried.refusal:
            pieces = tuple(
                replace(each, pose=pose, opacity=0.5) if each.id == piece else each
                for each in self._scene.pieces
            )
        canvas.show_scene(replace(self._scene, pieces=pieces))
        canvas.show_hint(tried.refusal)
        self.dragging.mark()
