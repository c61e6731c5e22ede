"""Fills the window's frame: its pages, its menus, and what they share."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from hairpin.engine.languages import speak
from hairpin.ui.common import theme
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.window.error_reporter import ErrorReporter
from hairpin.ui.window.filing import Filing
from hairpin.ui.window.frame import Window
from hairpin.ui.window.menus import Menus
from hairpin.ui.window.pages import Pages
from hairpin.words import Words


class Shell(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self._qt_words = QTranslator(self)
        self._translate_qt()
        window.setWindowIcon(theme.logo())
        self.preferences = Preferences()
        self.pages = Pages(window, self.preferences)
        self.filing = Filing(self.pages)
        self.errors = ErrorReporter(window)
        self.menus = Menus(self.pages, self.filing, self.change_language)
        self._fit_menus()
        self.pages.changed.connect(lambda: self.menus.refresh())
        self.pages.phones.changed.connect(lambda: self.menus.show_the_phones())
        self.errors.dismissed.connect(self._play_on)
        self.preferences.changed.connect(self._dress)
        self.preferences.not_saved.connect(window.banner.tell)
        window.resized.connect(self._fit_menus)
        window.may_close = self._close
        self._dress()

    def change_language(self, code: str) -> None:
        self.preferences.change(language=code)
        speak(code)
        self._translate_qt()
        self.window.translate()
        self.menus.take_down()
        self.menus = Menus(self.pages, self.filing, self.change_language)
        self._fit_menus()
        self.pages.show_afresh()

    def _translate_qt(self) -> None:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        QLocale.setDefault(QLocale(Words.language))
        QCoreApplication.removeTranslator(self._qt_words)
        if Words.language != "en" and self._qt_words.load(f"qtbase_{Words.language}", folder):
            QCoreApplication.installTranslator(self._qt_words)

    def _dress(self) -> None:
        self.window.dress(self.preferences.now.look)

    def _close(self) -> bool:
        if closes := self.pages.close():
            self.preferences.speaker.close()
            self.preferences.change(
                window=bytes(self.window.saveGeometry().toHex().data()).decode()
            )
        return closes

    def _fit_menus(self) -> None:
        self.menus.fit(self.window.width())

    def _play_on(self) -> None:
        if self.pages.table:
            self.pages.table.hurry()
