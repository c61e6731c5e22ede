"""A still picture of a board, for the pages that lead to a game."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPixmap

from hairpin.api import Rect, Scene
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common.drawing import painting
from hairpin.ui.common.picture import Picture


class BoardPicture(Picture):
    def __init__(self, scene: Scene, *, cropped: bool = False) -> None:
        super().__init__(lambda size: picture_of(self.scene, size, cropped=cropped))
        self.scene = scene

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.draw_again()


def picture_of(scene: Scene, size: QSize, *, cropped: bool) -> QPixmap:
    """A `cropped` one gives up some of the scene to fill its room."""
    part, picture = scene.focus or scene.bounds, QPixmap(size)
    if cropped:
        height = min(part.height, part.width * 1.1 * size.height() / size.width())
        part = Rect.centred(part.width, height, part.centre)
    with painting(picture) as painter:
        paint_scene(painter, scene, QRectF(picture.rect()), part)
    return picture
