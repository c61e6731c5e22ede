"""The things that stand in a landscape, and their sizes."""

from typing import NamedTuple

from hairpin.api import Art, Point, Rect, Sprite


class Prop(NamedTuple):
    file: str
    width: float
    height: float
    tint: str = "#ffffff"

    def at(self, middle: Point, scale: float = 1) -> Sprite:
        rect = Rect.centred(self.width * scale, self.height * scale, middle)
        return Sprite(Art("hairpin_assets", f"bolidy/scenery/{self.file}.svg"), rect, self.tint)

    def tinted(self, tint: str) -> "Prop":
        return self._replace(tint=tint)


TREE = Prop("tree", 32, 32)
APPLE_TREE = Prop("apple-tree", 21, 23)
PLANE = Prop("plane", 44, 44, "#5b7fa6")
HANGAR = Prop("hangar", 56, 40)
WINDSOCK = Prop("windsock", 22, 22)
PEAK = Prop("peak", 84, 54)
FIR = Prop("fir", 18, 27, "#3a725a")
ROCKS = Prop("rocks", 22, 13, "#a3a6a8")
LIGHTHOUSE = Prop("lighthouse", 48, 56)
BOAT = Prop("boat", 28, 28, "#9db8cc")
HOUSES = Prop("houses", 32, 28)
LAMP = Prop("lamp", 18, 18)
OASIS = Prop("oasis", 86, 60)
CACTUS = Prop("cactus", 19, 28)
SNOWY_FIR = Prop("fir", 22, 33, "#f1f6fa")
CABIN = Prop("cabin", 36, 28, "#f1f6fa")
CRACKS = Prop("cracks", 42, 28)
