"""Opens a file of any kind."""

from pathlib import Path
from typing import TypeAlias

from hairpin.api import Content
from hairpin.engine.content import drafting
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import importer_of, parse_content, read_content
from hairpin.engine.files import saves
from hairpin.engine.files.documents import FileError, blaming, read_document
from hairpin.engine.files.saves import Opened, SavedGame, restore
from hairpin.engine.results import championship
from hairpin.engine.results.championship import Championship
from hairpin.engine.teaching import lesson_file, plans
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import Lesson, stage
from hairpin.engine.teaching.plans import Plan, parse_plan
from hairpin.words import _

Openable: TypeAlias = Opened | Lesson | Plan | Championship | Content | Drafting


def open_anything(path: Path) -> Openable:
    if importer_of(path):
        return read_content(path)
    with blaming(path):
        document = read_document(path)
        if document.kind == lesson_file.KIND:
            return stage(LessonFile.parse(document))
        if document.kind == plans.KIND:
            return parse_plan(document)
        if document.kind == championship.KIND:
            return Championship.parse(document)
        if document.kind == saves.KIND:
            return restore(SavedGame.parse(document))
        if document.kind == drafting.KIND:
            return Drafting.resumed(document, path)
        return parse_content(document)


def open_playable(path: Path) -> Opened | Lesson | Plan:
    opened = open_anything(path)
    if isinstance(opened, Opened | Lesson | Plan):
        return opened
    found = opened.KIND if isinstance(opened, Content) else read_document(path).kind
    raise FileError(
        path, _("its kind is “{found}”, not “{kind}”").format(found=found, kind=saves.KIND)
    )
