"""A list of lessons and plans under headings, with the time that each takes."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hairpin.engine.teaching.plans import ListedPlan, Plan, in_minutes, seconds_for
from hairpin.engine.teaching.syllabus import Listed, Syllabus
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import panel, write
from hairpin.words import _, isolated

Entry: TypeAlias = Listed | ListedPlan
_TIME = Qt.ItemDataRole.AccessibleDescriptionRole


def by_chapter(syllabus: Syllabus) -> dict[str, list[Listed]]:
    """A lesson belongs to the chapter that has its main rule."""
    say, book = syllabus.ruleset.words.gettext, syllabus.ruleset.book
    chapters = {each.rule: say(chapter.title) for chapter in book for each in chapter.articles}
    first, other, own = _("Start here"), _("Other lessons"), _("Your own lessons")
    groups: dict[str, list[Listed]] = {each: [] for each in (first, *chapters.values(), other, own)}
    for listed in syllabus.lessons:
        chapter = next((chapters[rule] for rule in listed.file.rules if rule in chapters), other)
        groups[own if listed.own else first if listed.file.guided else chapter].append(listed)
    return groups


class TimedList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Rows(self))
        self.setMouseTracking(True)
        self.text_size = 14

    def add_row(self, text: str, time: str = "", *, bold: bool = False) -> None:
        """A row with no time is a heading."""
        item = QListWidgetItem(text, self)
        item.setData(_TIME, time)
        item.setFont(theme.font(self.text_size if time else 13, bold=bold or not time))
        item.setSizeHint(QSize(0, round(self.text_size * 2.2)))
        if not time:
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def show_plan(self, plan: Plan, in_place_of_times: Sequence[str] = ()) -> None:
        self.clear()
        times = in_place_of_times or map(in_minutes, plan.seconds)
        for number, (title, time) in enumerate(zip(plan.titles, times, strict=True), 1):
            self.add_row(f"{number}. {isolated(title)}", time)


class LessonList(TimedList):
    def __init__(self, syllabus: Syllabus) -> None:
        super().__init__(_("Lessons"))
        self._say = syllabus.ruleset.words.gettext
        self._entries: dict[int, Entry] = {}

    @property
    def picked(self) -> Entry | None:
        return self._entries.get(self.currentRow())

    def show_groups(self, groups: Mapping[str, Sequence[Entry]], row: int = 0) -> None:
        """Pick that `row`, or else the first lesson. A group named "" has no heading."""
        with QSignalBlocker(self):
            self.clear()
            self._entries = {}
            for heading, entries in groups.items():
                if heading and entries:
                    self.add_row(heading)
                for entry in entries:
                    self._entries[self.count()] = entry
                    self._add_entry(entry)
            lessons = (at for at, each in self._entries.items() if isinstance(each, Listed))
            self._pick_among([row, *lessons, *self._entries])
        self.currentRowChanged.emit(self.currentRow())

    def pick_file(self, path: Path) -> bool:
        """Say whether it is listed."""
        rows = [row for row, entry in self._entries.items() if entry.path == path]
        self._pick_among(rows)
        return bool(rows)

    def step(self, by: int) -> None:
        self._pick_among(range(self.currentRow() + by, self.count() if by > 0 else -1, by))

    def _pick_among(self, rows: Iterable[int]) -> None:
        if (row := next((row for row in rows if row in self._entries), None)) is not None:
            self.setCurrentRow(row)

    def _add_entry(self, entry: Entry) -> None:
        if isinstance(entry, Listed):
            title, seconds = self._say(entry.file.title), seconds_for(entry.file)
            own = _("{title} (your own)")
        else:
            title, seconds = entry.plan.title, sum(entry.plan.seconds)
            own = _("{title} (your own plan)")
        pattern = own if entry.own else "{title}"
        bold = isinstance(entry, Listed) and entry.file.guided
        self.add_row(pattern.format(title=isolated(title)), in_minutes(seconds), bold=bold)


class _Rows(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        colours, room = theme.colours(), QRectF(option.rect)
        font, time = index.data(Qt.ItemDataRole.FontRole), index.data(_TIME)
        ink, faint = colours.text, colours.muted
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            panel(painter, room, 6, colours.accent)
            ink = faint = colours.on_accent
        elif time and option.state & QStyle.StateFlag.State_MouseOver:
            panel(painter, room, 6, colours.hover)
        if time:
            words = room.adjusted(14, 0, -2.2 * room.height(), 0)
            write(painter, words, index.data(), font, ink)
            right, small = Qt.AlignmentFlag.AlignRight, theme.font(font.pixelSize() - 1)
            write(painter, room.adjusted(0, 0, -8, 0), time, small, faint, right)
        else:
            write(painter, room.adjusted(2, 8, 0, 0), index.data(), font, faint)
        painter.restore()
