"""The invitation: a code to scan or type, who has come, and what to try if nobody can."""

from collections.abc import Callable
from functools import partial

import segno
from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPaintEvent
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from hairpin.ui.common.drawing import painting
from hairpin.ui.common.widgets import Headline, Text, button, card, clear, scrolling
from hairpin.web.addresses import addresses, is_this_computer_alone
from hairpin.web.device import Device
from hairpin.web.sharing import Sharing
from hairpin.words import _


class QrCode(QWidget):
    """Black on white in either theme, in whole pixels, as cameras like it."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(330, 330)
        self.setAccessibleName(_("QR code"))
        self._image = QImage()

    def show_link(self, link: str) -> None:
        rows = [
            bytes(0 if dark else 255 for dark in row) for row in segno.make_qr(link).matrix_iter()
        ]
        data, side = b"".join(rows), len(rows)
        self._image = QImage(data, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width() - self.width() % self._image.width()
        target = QRect(0, 0, side, side)
        target.moveCenter(self.rect().center())
        with painting(self) as painter:
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform, False)
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(target, self._image)


class InvitePanel(QDialog):
    """Play goes on behind it."""

    def __init__(
        self,
        sharing: Sharing,
        listen_at: Callable[[str], object],
        stop: Callable[[], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Invite phones"))
        self._sharing = sharing
        self.qr, self.place, self.code = QrCode(), Headline(sharing.place, 24), Headline(size=24)
        self.copy = button(_("Copy the link"), self._copy)
        self.renew = button(_("New code"), self._renew)
        self.stop = button(_("Stop sharing"), stop)
        self.address = QComboBox()
        self.address.setAccessibleName(_("Address"))
        for ip, interface in addresses():
            self.address.addItem(f"{ip} · {interface}", ip)
        self.address.setCurrentIndex(self.address.findData(sharing.address))
        self.address.activated.connect(
            lambda: (ip := self.address.currentData()) == sharing.address or listen_at(ip)
        )
        self.devices = QWidget()
        self._rows = QVBoxLayout(self.devices)
        self._rows.setContentsMargins(0, 0, 0, 0)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 16, 20, 16)
        whole.setSpacing(22)
        whole.addLayout(self._invitation())
        whole.addLayout(self._guests(), 1)
        self.resize(840, 560)
        ageing = QTimer(self, interval=1000)
        ageing.timeout.connect(self._show_the_code)
        ageing.start()
        self.refresh()

    def refresh(self) -> None:
        self.qr.show_link(self._sharing.link)
        self._show_the_code()
        clear(self._rows)
        for device in self._sharing.devices:
            self._rows.addWidget(self._row(device))
        if not self._sharing.devices:
            self._rows.addWidget(Text(_("None has joined yet."), role="muted"))
        self._rows.addStretch()

    def _invitation(self) -> QVBoxLayout:
        column, coded = QVBoxLayout(), QHBoxLayout()
        coded.addWidget(self.code, 1)
        coded.addWidget(self.renew)
        column.addWidget(Text(_("Point a phone’s camera at this"), 17, bold=True))
        column.addWidget(self.qr)
        column.addWidget(Text(_("Or open this address in a browser, and type the code:")))
        column.addWidget(self.place)
        column.addLayout(coded)
        column.addStretch()
        column.addWidget(self.copy, 0, Qt.AlignmentFlag.AlignLeft)
        return column

    def _guests(self) -> QVBoxLayout:
        column, buttons, close = (
            QVBoxLayout(),
            QHBoxLayout(),
            button(_("Close"), self.close, "primary"),
        )
        advice = _(
            "Put the phone on the same Wi-Fi as this computer, and not on a guest network or a "
            "VPN. Let Hairpin through this computer’s firewall. Or try another address:"
        )
        caution = _("It is not encrypted. Use it on a network that you trust, or through a VPN.")
        column.addWidget(Text(_("Devices"), 17, bold=True))
        column.addWidget(scrolling(self.devices), 1)
        if is_this_computer_alone(self._sharing.address):
            column.addWidget(Text(_("Only this computer can open this address."), role="bad"))
        column.addWidget(Text(_("If the page does not open"), bold=True))
        column.addWidget(Text(advice, 13))
        column.addWidget(self.address)
        column.addWidget(Text(caution, 13, "muted"))
        buttons.addWidget(self.stop)
        buttons.addStretch()
        buttons.addWidget(close)
        column.addLayout(buttons)
        close.setFocus()
        return column

    def _row(self, device: Device) -> QWidget:
        sharing, row = self._sharing, card()
        column, top = QVBoxLayout(row), QHBoxLayout()
        column.setContentsMargins(12, 6, 6, 6)
        column.setSpacing(3)
        name = device.name if device.lines else _("{device}, away").format(device=device.name)
        top.addWidget(Headline(name), 1)
        if not device.seats:
            top.addWidget(Headline(_("Watching"), role="muted", bold=False))
        top.addWidget(button(_("Remove"), partial(self._remove, device), "small"))
        column.addLayout(top)
        for index, seat in enumerate(sharing.seats):
            if index in device.seats:
                column.addLayout(line := QHBoxLayout())
                line.addWidget(Headline(f"{index + 1}  {seat.name}", bold=False), 1)
                free = partial(sharing.free, device, index)
                line.addWidget(button(_("Free the seat"), free, "small"))
        return row

    def _remove(self, device: Device) -> None:
        """The next row slides under the pointer, where a double click would remove it too."""
        self.devices.setEnabled(False)
        QTimer.singleShot(700, self, lambda: self.devices.setEnabled(True))
        self._sharing.remove(device)

    def _show_the_code(self) -> None:
        code = self._sharing.door.code
        self.code.setText(f"{code[:3]} {code[3:]}" if code else _("Expired"))

    def _renew(self) -> None:
        self._sharing.door.new_code()
        self._show_the_code()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._sharing.link)
        self.copy.setText(_("Copied"))
