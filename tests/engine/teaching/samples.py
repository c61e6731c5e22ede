"""Our own lessons, and two situations to write one on: a corner and a slide."""

from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import stage
from hairpin.engine.teaching.staging import play_through
from hairpin.engine.teaching.syllabus import Syllabus

_CORNER = {
    "ruleset": "bolidy",
    "changes": {"active": 0, "cars": {"0": {"progress": 28}, "1": {"progress": 19}}},
}
_SLIDE = {
    "ruleset": "skid",
    "options": {
        "scenario": "arena",
        "arena": {"name": "Yard", "size": [600, 400], "grid": [[60, 40, 0], [150, 40, 0]]},
        "weapons": False,
    },
    "changes": {
        "round": 1,
        "phase": 1,
        "pole": 0,
        "vehicles": {
            "0": {"pose": [140, 220, 0], "status": "in-play", "gear": 4},
            "1": {"pose": [45, 25, 0], "status": "in-play"},
        },
    },
}


def _lesson(situation, piece, before, steps):
    steps = [{"caption": f"Step {n}", "piece": piece} | step for n, step in enumerate(steps, 1)]
    return stage(LessonFile(**situation, revision=2, title="Ours", before=before, steps=steps))


def listed(name):
    """One of ours, such as "bolidy/ram"."""
    ruleset, lesson = name.split("/")
    return next(each for each in Syllabus(find_ruleset(ruleset)).lessons if each.id == lesson)


def shipped(name):
    return play_through(listed(name).file)


def at_a_corner(*steps):
    """Orange is four squares from it."""
    return _lesson(_CORNER, "car-0", [], steps)


def in_a_slide(*steps, before=("medium", 1, "slide", "done")):
    """Orange has only to pick which way it faces."""
    return _lesson(_SLIDE, "vehicle-0", before, steps)


SPINS_OFF = {"ask": {"kind": "where"}, "answers": ["flat-out", 2, "green"]}
