"""What goes with a rule's text in the book."""

from itertools import islice

from hairpin.api import Scene
from hairpin.engine.teaching.diagrams import diagrams
from hairpin.engine.teaching.staging import play_through
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import _


def article_diagram(syllabus: Syllabus, rule: str) -> Scene | None:
    """The moment in the rule's lesson at which it has been seen."""
    if (listed := syllabus.lesson_for(rule)) is None:
        return None
    lesson = play_through(listed.file)
    return next(islice(diagrams(lesson), lesson.shown_at.get(rule, 0), None))


def ruling_in_words(ruling: str) -> str:
    return _("Hairpin's ruling: {ruling}").format(ruling=ruling)
