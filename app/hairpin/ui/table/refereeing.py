"""The table while a referee has it: drags, tools and counters become edits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from hairpin.api import Count, Grip, Offer, Pose
from hairpin.api.words import _
from hairpin.engine.edits import Edit, apply
from hairpin.engine.errors import IllegalAnswerError
from hairpin.ui.board.dragging import Dragging
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.director import Director
from hairpin.ui.table.spread import Spread

_TURN = 15


class Refereeing(QObject):
    """`refused` carries why an edit was not made."""

    refused = Signal(str)

    def __init__(self, director: Director, spread: Spread) -> None:
        super().__init__(spread)
        self.dragging = Dragging(spread.canvas)
        self._director, self._spread = director, spread
        self._grips: list[Grip] = []
        self._tool: Grip | None = None
        self._tried: Edit | None = None
        self.dragging.picked.connect(self._picked)
        self.dragging.moved.connect(self._try)
        self.dragging.dropped.connect(self._drop)
        spread.referee_form.changed.connect(lambda name, value: self._edit(Edit(name, value)))

    def show(self) -> None:
        """Lay out the position that edits apply to."""
        game, spread = self._director.game, self._spread
        turn = game.history.turn_to_edit()
        self._position, self._tool, self._tried = turn.position, None, None
        controls = game.setup.ruleset.controls(turn.position.copy(), self._director.view.players)
        self._grips = [control for control in controls if isinstance(control, Grip)]
        tableau = self._director.tableau(turn)
        # The camera stands still, or the next piece would not be where the pointer is going.
        scene = replace(tableau.scene, focus=tableau.scene.focus and spread.canvas.framing.part)
        spread.show_tableau(replace(tableau, scene=scene), None)
        spread.referee_form.show_counts([each for each in controls if isinstance(each, Count)])
        self.dragging.putting = False
        self.dragging.allow({grip.piece: grip.turns for grip in self._grips if grip.piece})
        self._offer_tools()

    def leave(self) -> None:
        self.dragging.putting = False
        self.dragging.allow({})

    def _offer_tools(self) -> None:
        done = Offer("done", _("Done"), _("Back to the game"))
        actions = [Action(done, self._finish)]
        if any(not grip.piece for grip in self._grips):
            actions.append(Action(Offer("add", _("Add…"), _("Put on the board")), self._offer_new))
        if grip := self._grip(self.dragging.selected):
            if grip.remove:
                remove = partial(self._edit, Edit(grip.id, ()))
                actions.append(Action(Offer("remove", _("Remove"), grip.title), remove))
            if grip.turns:
                for label, angle in ((_("Turn left"), -_TURN), (_("Turn right"), _TURN)):
                    offer = Offer(angle, label, f"{_TURN}°")
                    actions.append(Action(offer, partial(self._turn, grip, angle)))
        self._ask(self._sentence(), actions, self._finish)

    def _sentence(self) -> str:
        history = self._director.game.history
        if len(history.steps) > history.turn_to_edit().steps:
            return _("Referee: a change takes the game back to the start of this turn, shown here.")
        if self._grips:
            return _("Referee: drag a piece, or change a counter.")
        return _("Referee: change a counter, or whose turn it is.")

    def _offer_new(self) -> None:
        new = [grip for grip in self._grips if not grip.piece]
        actions = [Action(Offer(grip.id, grip.title), partial(self._take_up, grip)) for grip in new]
        self._ask(_("What is to go on the board?"), actions, self.show)

    def _take_up(self, tool: Grip) -> None:
        self._tool, self.dragging.putting = tool, True
        sentence = _("Click where it goes: {thing}.").format(thing=tool.title)
        self._ask(sentence, [Action(Offer("cancel", _("Cancel")), self.show)], self.show)
        self._spread.canvas.setFocus()

    def _ask(self, sentence: str, actions: list[Action], way_back: Callable[[], None]) -> None:
        focused = self._spread.focusWidget()
        self._spread.panel.ask(None, sentence, None, actions, way_back=way_back)
        in_form = focused and self._spread.referee_form.isAncestorOf(focused)
        if (in_form or focused is self._spread.canvas) and focused.isVisible():
            focused.setFocus()

    def _finish(self) -> None:
        self._director.call_referee(False)

    def _grip(self, piece: str) -> Grip | None:
        return next((grip for grip in self._grips if piece and grip.piece == piece), self._tool)

    def _picked(self, piece: str) -> None:
        if grip := self._grip(piece):
            self._spread.referee_form.turn_to(grip)
        self._offer_tools()

    def _turn(self, grip: Grip, angle: int) -> None:
        pose = next(each.pose for each in self._spread.shown.scene.pieces if each.id == grip.piece)
        self._drop(grip.piece, pose._replace(angle=pose.angle + angle))

    def _edit_for(self, piece: str, pose: Pose) -> Edit:
        grip = self._grip(piece)
        assert grip
        try:
            return Edit(grip.id, grip.locate(pose))
        except ValueError as error:
            raise IllegalAnswerError(str(error)) from error

    def _try(self, piece: str, pose: Pose) -> None:
        """Show the board as a drop here would leave it or, if that is refused, why."""
        canvas, scene, hint = self._spread.canvas, self._spread.shown.scene, ""
        try:
            edit = self._edit_for(piece, pose)
            if edit == self._tried:
                return
            position, _aside = apply(edit, self._director.game.setup, self._position)
            self._tried, pieces = edit, self._director.view.scene(position).pieces
        except IllegalAnswerError as error:
            self._tried, hint = None, _refusal(error)
            pieces = tuple(
                replace(each, pose=pose, opacity=0.5) if each.id == piece else each
                for each in scene.pieces
            )
        canvas.show_scene(replace(scene, pieces=pieces))
        canvas.show_hint(hint)
        self.dragging.mark()

    def _drop(self, piece: str, pose: Pose) -> None:
        with self._refusing():
            self._director.edit(self._edit_for(piece, pose))

    def _edit(self, edit: Edit) -> None:
        with self._refusing():
            self._director.edit(edit)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except IllegalAnswerError as error:
            self.show()
            self._spread.canvas.show_hint("")
            self.refused.emit(_refusal(error))


def _refusal(error: IllegalAnswerError) -> str:
    return _("That cannot be: {cause}.").format(cause=error)
