"""Keeps any phones with whatever the window shows. `hairpin.web` is loaded only once they come."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.invitations import invitation_to
from hairpin.engine.play.setup import Seat
from hairpin.host.host import Host
from hairpin.host.open_game import OpenGame
from hairpin.ui.common.clock import QtClock
from hairpin.words import _

if TYPE_CHECKING:
    from hairpin.ui.phones.panel import InvitePanel
    from hairpin.web.sharing import Sharing


class Phones(QObject):
    """`changed` says that sharing has begun or stopped, or that its devices have changed."""

    changed = Signal()
    told = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.sharing: Sharing | None = None
        self.panel: InvitePanel | None = None
        self._window, self._clock = window, QtClock(self)
        self._playing: tuple[Host, OpenGame | None] | None = None
        self._expected: tuple[str, Sequence[Seat]] = "", ()

    @property
    def label(self) -> str:
        """For a button that opens the panel."""
        if self.sharing is None:
            return _("Invite phones")
        here = sum(bool(device.lines) for device in self.sharing.devices)
        return _("Phones: {count}").format(count=here)

    @property
    def can_be_invited(self) -> bool:
        return bool(self.sharing or self._playing or self._expected[0])

    def invite(self) -> None:
        from hairpin.ui.phones.panel import InvitePanel
        from hairpin.web.addresses import addresses

        if self.sharing is None:
            self.listen_at(addresses()[0].ip)
        if self.sharing:
            self._close_the_panel()
            self.sharing.door.new_code()
            self.panel = InvitePanel(self.sharing, self.listen_at, self.stop, self._window)
            self.panel.show()

    def listen_at(self, address: str) -> None:
        """Any phones that have come must then be invited again."""
        from hairpin.web.sharing import Sharing

        try:
            sharing = Sharing.anew(address, None, self._clock)
        except HairpinError as error:
            self.told.emit(f"{error}.")
            return
        had_a_panel = self.panel is not None and self.panel.isVisible()
        self.stop()
        self._begin(sharing)
        if had_a_panel:
            self.invite()

    def resume(self, game: OpenGame) -> str:
        """Share a game again if it was being shared, and say so."""
        if self.sharing or not (found := invitation_to(game.names)):
            return ""
        from hairpin.web.sharing import Sharing

        try:
            self._begin(Sharing(*found, self._clock))
        except HairpinError as error:
            return _("Sharing could not resume. {cause}.").format(cause=error)
        return _("Sharing has resumed. Phones return to their seats by themselves.")

    def show(self, host: Host, game: OpenGame | None) -> None:
        """With no `game`, it is a lesson."""
        self._playing = host, game
        if self.sharing:
            self.sharing.share(host, game.names if game else ())
        self.changed.emit()

    def expect(self, title: str, seats: Sequence[Seat]) -> None:
        self._playing, self._expected = None, (title, seats)
        if self.sharing:
            self.sharing.expect(title, seats)

    def remember(self) -> None:
        """The game has been saved under another name."""
        if self.sharing and self._playing and (game := self._playing[1]):
            self.sharing.remember(game.names)

    def pause(self) -> None:
        if self._playing and self.sharing:
            self.sharing.pause()
        self._playing, self._expected = None, ("", ())

    def stop(self) -> None:
        if self.sharing:
            self.sharing.stop()
        self._end()

    def close(self) -> None:
        if self.sharing:
            self.sharing.close()
        self._end()

    def _begin(self, sharing: "Sharing") -> None:
        self.sharing = sharing
        sharing.on_change, sharing.on_failure = self._note_a_change, self._warn
        if self._playing:
            self.show(*self._playing)
        else:
            self.expect(*self._expected)

    def _note_a_change(self) -> None:
        if self.panel:
            self.panel.refresh()
        self.changed.emit()

    def _warn(self, cause: str) -> None:
        sentence = _("After a restart, the phones will have to be invited again. {cause}.")
        self.told.emit(sentence.format(cause=cause))

    def _end(self) -> None:
        self.sharing = None
        self._close_the_panel()
        self.changed.emit()

    def _close_the_panel(self) -> None:
        if self.panel:
            self.panel.close()
            self.panel.deleteLater()
        self.panel = None
