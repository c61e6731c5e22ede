"""Acts events out on the table, with their sounds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hairpin.api import Cue, Effect, Layer, Noise, Scene
from hairpin.host.messages.updates import Again, Frame, Happening
from hairpin.ui.board.transition import Instant, Transition
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.dice_tray import TUMBLE_SECONDS
from hairpin.ui.table.playback import Phase

_READING_SECONDS = 0.55
"""The least time for which a line of the log stands in the turn panel."""
_AT_THE_TABLE = (Noise.DICE, Noise.YOUR_TURN)


class Acting:
    """When it has played something, the table's playback says that it has `finished`."""

    def __init__(self, table: TableLayout, link: Link) -> None:
        self._table, self._link = table, link

    def sound(self, noise: Noise) -> None:
        if noise in _AT_THE_TABLE or not self._table.at_the_table:
            self._link.preferences.sound(noise)

    def act(self, frame: Frame, event: Happening) -> None:
        self._table.playback.play(self._phases(frame, event), self._link.stretch)

    def act_again(self, again: Again) -> None:
        """It is seen even if animations are off, since it was asked for."""
        self._table.playback.play(self._past_phases(again), self._link.stretch or 1)

    @property
    def _is_calm(self) -> bool:
        return self._link.preferences.now.reduce_motion

    def _phases(self, frame: Frame, event: Happening) -> Iterator[Phase]:
        table, seat = self._table, frame.active

        def tumble(share: float) -> None:
            if share == 0:
                table.panel.tell(seat, table.name_of(seat), event.step, "")
                table.light(seat)
                self.sound(Noise.DICE)
            table.show_dice(frame, 1 if self._is_calm else share)

        if event.tumbles:
            yield Phase(TUMBLE_SECONDS, tumble)
        motion = Transition(table.canvas.scene, frame.scene, self._cues(event))
        table.panel.tell(seat, table.name_of(seat), event.step, event.story)
        table.show_frame(frame, self._link.glide, motion.places)
        if frame.dice:
            table.show_dice(frame)
        yield self._phase(motion, event)

    def _past_phases(self, again: Again) -> Iterator[Phase]:
        table, canvas = self._table, self._table.canvas

        def whole(scene: Scene) -> Scene:
            has_ground = any(piece.layer is Layer.GROUND for piece in scene.pieces)
            return scene if has_ground else replace(scene, pieces=table.ground + scene.pieces)

        canvas.show_scene(whole(again.start))
        for seat, event, scene, dice in again.events:
            if dice:
                table.panel.tray.show_dice(dice, table.name_of(seat))
            motion = Transition(canvas.scene, scene, self._cues(event))
            table.panel.tell(seat, table.name_of(seat), event.step, event.story)
            canvas.show_scene(whole(scene), motion.places)
            yield self._phase(motion, event)

    def _cues(self, event: Happening) -> Sequence[Cue]:
        return [cue for cue in event.cues if not (self._is_calm and isinstance(cue, Effect))]

    def _phase(self, motion: Transition, event: Happening) -> Phase:
        canvas, sounds = self._table.canvas, motion.sounds
        seconds = max(motion.seconds, _READING_SECONDS if event.is_in_the_log else 0)

        def show(share: float) -> None:
            while sounds and sounds[0][0] <= share * seconds:
                self.sound(sounds.pop(0)[1])
            instant = motion.at(share * seconds)
            canvas.show_instant(_stilled(instant, canvas.scene) if self._is_calm else instant)

        return Phase(seconds, show)


def _stilled(instant: Instant, scene: Scene) -> Instant:
    """The pieces are where they end, and words and cards stand still for their time."""
    return replace(Instant.of(scene), playing=tuple((cue, 0.5) for cue, _share in instant.playing))
