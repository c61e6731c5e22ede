"""The turn that is being played, with the edits that have been made in the middle of it."""

from contextlib import suppress
from dataclasses import dataclass, field

from hairpin.api import Answer, Control, Count, Position, Question
from hairpin.api.rules.questions import Aside
from hairpin.engine.play import edits
from hairpin.engine.play.edits import Edit, WaitingEdit
from hairpin.engine.play.setup import Setup


@dataclass
class LiveTurn:
    """`given` has its answers, and the edits that were made at once. The others are `waiting`."""

    start: Position
    given: list[Answer | Edit] = field(default_factory=list)
    waiting: list[WaitingEdit] = field(default_factory=list)

    def edit(self, edit: Edit, setup: Setup, position: Position, question: Question) -> Aside:
        """Make it on `position` itself, or else keep it for the turn's end."""
        aside = edits.apply_at_once(edit, setup.ruleset, position, setup.players(), question)
        if aside:
            self.given.append(edit)
            return aside
        waiting, aside = edits.put_off(edit, setup, self.edited_start(setup))
        self.waiting.append(waiting)
        return aside

    def edited_start(self, setup: Setup) -> Position:
        """What an edit that must wait is tried on."""
        position = self.start
        for each in self.waiting:
            position, _aside = edits.apply_late(each, setup, position)
        return position

    def controls(
        self, setup: Setup, position: Position, question: Question
    ) -> tuple[list[Control], set[str]]:
        """All that can be changed, and the ids of what would wait."""
        ruleset, players = setup.ruleset, setup.players()
        later = ruleset.controls(self.edited_start(setup).copy(), players)
        now: dict[str, Count] = {
            each.id: each for each in ruleset.mid_turn_counts(position.copy(), players, question)
        }
        controls = {each.id: each for each in later} | now
        return list(controls.values()), controls.keys() - now.keys()

    def settled(self, setup: Setup, position: Position) -> Position:
        """The position at the turn's end, with what follows from the edits made at once."""
        if any(isinstance(each, Edit) for each in self.given):
            # What a referee may not bring about is left for play to find.
            with suppress(ValueError):
                setup.ruleset.settle(settled := position.copy())
                settled.check()
                return settled
        return position
