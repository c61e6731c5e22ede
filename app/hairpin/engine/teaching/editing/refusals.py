"""Says what stands in the way when steps are moved about, without the ids that a file uses."""

from bisect import bisect_left

from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import stage
from hairpin.words import _

_NO_QUESTION: dict[str, object] = {"ask": None}
_NO_MARKS = _NO_QUESTION | {"marks": (), "show": ()}
_BARE = _NO_MARKS | {"stop": None}


def in_the_way(file: LessonFile) -> HairpinError:
    """Of a lesson that plays but cannot be shown: take things away until it can."""

    def fails(index: int, without: dict[str, object]) -> bool:
        bare = (step.model_copy(update=_BARE) for step in file.steps[index + 1 :])
        steps = (*file.steps[:index], file.steps[index].model_copy(update=without), *bare)
        try:
            stage(file.model_copy(update={"steps": steps}))
        except HairpinError:
            return True
        return False

    first = bisect_left(range(len(file.steps) - 1), True, key=lambda index: fails(index, {}))
    if not fails(first, _NO_QUESTION):
        sentence = _("the question of “{step}” would no longer work. Take it off first")
    elif not fails(first, _NO_MARKS):
        sentence = _("“{step}” marks or shows a piece that would be gone. Remove that first")
    else:
        sentence = _("“{step}” would have no move to stop in. Take its stop off first")
    return HairpinError(sentence.format(step=brief(file.steps[first].caption, 40)))
