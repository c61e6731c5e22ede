"""Draws the application's icon in each system's format."""

from importlib.resources import files
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(str(files("hairpin_assets") / "icons" / "hairpin.svg"))
_SIDE = 1024  # The largest picture in an .icns file.


def draw(folder: Path) -> None:
    """Write hairpin.png, hairpin.ico, hairpin.icns, and the side of the installer's pages."""
    canvas = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    picture = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(canvas.constBits()))
    folder.mkdir(parents=True, exist_ok=True)
    picture.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "hairpin.png")
    picture.save(folder / "hairpin.ico")
    picture.save(folder / "hairpin.icns")
    side, logo = Image.new("RGB", (328, 628), "#24604a"), picture.resize((200, 200))
    side.paste(logo, (64, 80), logo)
    side.save(folder / "side.bmp")
