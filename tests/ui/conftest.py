"""A window to test, and a pair of hands to use it with."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from hairpin.engine.files.settings import Speed
from tests.ui.hands import Hands, furnished_window


@pytest.fixture
def window(qtbot):
    window = furnished_window()
    window.preferences.change(speed=Speed.NONE)
    window.pages.go_home()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    # The pointer stays where the last test left it, and would preview whatever came under it.
    QCursor.setPos(window.mapToGlobal(QPoint(700, 5)))
    return window


@pytest.fixture
def hands(window, qtbot):
    return Hands(window, qtbot)
