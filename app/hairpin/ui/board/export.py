"""A scene as a file: PNG, or SVG and PDF at the table's true size."""

import os

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPageSize, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from hairpin.api import Scene
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common.drawing import painting

PNG_PIXELS = 1920
_DOTS_AN_INCH = 254
_DOTS_A_MILLIMETRE = 10


def export_scene(scene: Scene, suffix: str) -> bytes:
    """The contents of a `.png`, `.svg` or `.pdf` file. It needs no display."""
    need_qt()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix](scene, buffer)
    return bytes(buffer.data().data())


def need_qt() -> None:
    """Start as much of Qt as drawing needs, unless a window already has."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["hairpin", "-platform", "offscreen"] if os.name == "posix" else [])


def _size(scene: Scene, scale: float) -> QSize:
    return (QSizeF(scene.bounds.width, scene.bounds.height) * scale).toSize()


def _png(scene: Scene, buffer: QBuffer) -> None:
    scale = PNG_PIXELS / max(scene.bounds.width, scene.bounds.height)
    image = QImage(_size(scene, scale), QImage.Format.Format_RGB32)
    with painting(image) as painter:
        paint_scene(painter, scene, QRectF(image.rect()))
    QImageWriter(buffer, b"png").write(image)


def _svg(scene: Scene, buffer: QBuffer) -> None:
    size = _size(scene, _DOTS_A_MILLIMETRE)
    page = QRectF(0, 0, size.width(), size.height())
    svg = QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setTitle("Hairpin")
    svg.setResolution(_DOTS_AN_INCH)
    svg.setSize(size)
    svg.setViewBox(page)
    with painting(svg) as painter:
        paint_scene(painter, scene, page)


def _pdf(scene: Scene, buffer: QBuffer) -> None:
    paper = QSizeF(scene.bounds.width, scene.bounds.height)
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Hairpin")
    pdf.setResolution(_DOTS_AN_INCH)
    pdf.setPageSize(
        QPageSize(paper, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    pdf.setPageMargins(QMarginsF())
    with painting(pdf) as painter:
        paint_scene(painter, scene, QRectF(0, 0, pdf.width(), pdf.height()))
