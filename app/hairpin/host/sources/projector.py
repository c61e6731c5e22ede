"""A lesson's pictures in one language, and how each is arrived at."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import Cue, Layer, Piece, Scene
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.marks import stroke
from hairpin.engine.teaching.stills import Still, places, stills
from hairpin.host.describing import split_ground
from hairpin.host.messages.updates import Again, Happening, PastEvent, Poll
from hairpin.words import _


class Projector:
    def __init__(self, lesson: Lesson) -> None:
        self._to_come, self._stills = stills(lesson), list[Still]()

    def still(self, index: int) -> Still:
        while len(self._stills) <= index:
            self._stills.append(next(self._to_come))
        return self._stills[index]

    def scene(self, index: int, picked: int | None) -> Scene:
        """Above the ground. A guess that has been picked is solid, and has its path."""
        still = self.still(index)
        scene = _above(still.scene)
        if picked is None or not still.quiz or not (act := still.quiz.guesses[picked].act):
            return scene
        width = (scene.focus or scene.bounds).width / 260
        lines = tuple(line for cue in act.drives for line in stroke(places(cue), width))
        pieces = (replace(p, opacity=1) if p.id == f"guess-{picked}" else p for p in scene.pieces)
        return replace(scene, pieces=(*pieces, Piece("guessed", "", Layer.TOKENS, lines)))

    def arrival(self, index: int, picked: int | None) -> Again | None:
        """A drive up to a stop, or the way to a wrong guess."""
        still = self.still(index)
        if picked is None:
            if not (still.stop and index) or still.stop is self.still(index - 1).stop:
                return None
            start, end = self.scene(index - 1, None), self.scene(index, None)
            return Again(start, (_event([still.stop.arrival], end),))
        if not still.quiz or (guess := still.quiz.guesses[picked]).is_right or not guess.act:
            return None
        start, *scenes = (
            replace(_above(scene), focus=still.scene.focus)
            for scene in (guess.act.before, *(b.scene for b in guess.act.beats if b.scene))
        )
        beats = zip((beat for beat in guess.act.beats if beat.scene), scenes, strict=True)
        return Again(start, tuple(_event(beat.cues, scene, beat.story) for beat, scene in beats))

    def poll(
        self, index: int, picked: int | None, votes: Sequence[int], *, is_answered: bool
    ) -> Poll | None:
        if (quiz := self.still(index).quiz) is None:
            return None
        if picked is None:
            return Poll(quiz.labels, len(votes))
        guess = quiz.guesses[picked]
        verdict = _("“{guess}” is right.") if guess.is_right else _("“{guess}” is wrong.")
        return Poll(
            quiz.labels,
            len(votes),
            picked,
            f"{verdict.format(guess=quiz.labels[picked])} {guess.why}".rstrip(),
            tuple(each.is_right for each in quiz.guesses),
            tuple(map(votes.count, range(len(quiz.guesses)))),
            is_answered,
        )


def _above(scene: Scene) -> Scene:
    return replace(scene, pieces=split_ground(scene.pieces)[1])


def _event(cues: Sequence[Cue], scene: Scene, story: str = "") -> PastEvent:
    return PastEvent(None, Happening(story, None, tuple(cues), False, False), scene, ())
