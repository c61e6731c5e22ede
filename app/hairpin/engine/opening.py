"""Opens whichever it is, a saved game or a lesson."""

from pathlib import Path

from hairpin.engine import lesson_file
from hairpin.engine.files import blaming, read_document
from hairpin.engine.lesson_file import LessonFile
from hairpin.engine.lessons import Lesson, stage
from hairpin.engine.saves import Opened, SavedGame, restore


def open_game_or_lesson(path: Path) -> Opened | Lesson:
    with blaming(path):
        document = read_document(path)
        if document.kind == lesson_file.KIND:
            return stage(LessonFile.parse(document))
        return restore(SavedGame.parse(document))
