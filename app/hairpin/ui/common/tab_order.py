"""Tab follows the layout. Qt's own order is that of making, which a rebuilt form upsets."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget


def follow_layout(page: QWidget) -> None:
    for first, second in pairwise(_stops(page)):
        QWidget.setTabOrder(first, second)


def scroll_to(widget: QWidget) -> None:
    """Qt does this only when the focus comes from within the same scroll area."""
    above = widget.parentWidget()
    while above:
        if isinstance(above, QScrollArea):
            above.ensureWidgetVisible(widget)
        above = above.parentWidget()


def _stops(parent: QWidget) -> Iterator[QWidget]:
    layout = parent.layout()
    laid_out = _widgets_of(layout) if layout else ()
    children = (each for each in parent.children() if isinstance(each, QWidget))
    for widget in dict.fromkeys((*laid_out, *children)):
        if widget.isVisible() and not widget.isWindow():
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                yield widget
            else:
                yield from _stops(widget)


def _widgets_of(layout: QLayout) -> Iterator[QWidget]:
    indices = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        indices.sort(key=lambda index: cast("tuple[int, ...]", layout.getItemPosition(index)))
    for item in filter(None, map(layout.itemAt, indices)):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _widgets_of(inner)
