"""Which part of the table is in view: millimetres to pixels, and back."""

from hairpin.api import Point, Rect

_CLOSEST = 8.0
_FARTHEST = 0.7


class Camera:
    """While `fitted`, it shows just the part of the board that it was last told to frame."""

    def __init__(self) -> None:
        self.fitted = True
        self.scale = 1.0
        self._centre: Point = (0, 0)
        self.framed = self._bounds = Rect(0, 0, 1, 1)
        self._size = (1.0, 1.0)

    @property
    def in_view(self) -> Rect:
        return Rect.centred(self._size[0] / self.scale, self._size[1] / self.scale, self._centre)

    def frame(self, part: Rect, bounds: Rect, width: float, height: float) -> None:
        self.framed, self._bounds, self._size = part, bounds, (max(width, 1), max(height, 1))
        if self.fitted:
            self.scale, self._centre = self._scale_for(part), part.centre

    def to_screen(self, point: Point) -> Point:
        left, top, *_ = self.in_view
        return (point[0] - left) * self.scale, (point[1] - top) * self.scale

    def to_table(self, pixel: Point) -> Point:
        left, top, *_ = self.in_view
        return left + pixel[0] / self.scale, top + pixel[1] / self.scale

    def zoom(self, factor: float, pixel: Point) -> None:
        """Zoom so that the point under `pixel` stays there."""
        before = self.to_table(pixel)
        fitting = self._scale_for(self._bounds)
        self.scale = min(max(self.scale * factor, fitting * _FARTHEST), fitting * _CLOSEST)
        after = self.to_table(pixel)
        self._centre = (
            self._centre[0] + before[0] - after[0],
            self._centre[1] + before[1] - after[1],
        )
        self.fitted = False

    def pan(self, right: float, down: float) -> None:
        """Drag the table by some pixels, but never so far that the board is lost."""
        left, top, width, height = self._bounds
        x, y = self._centre
        self._centre = (
            _no_farther_out(x, x - right / self.scale, left, left + width),
            _no_farther_out(y, y - down / self.scale, top, top + height),
        )
        self.fitted = False

    def follow(self, point: Point, share: float = 1) -> None:
        """Go a share of the way to having `point` well inside the view."""
        if self.fitted:
            return
        x, y = self.to_screen(point)
        width, height = self._size
        right = min(max(x, width * 0.2), width * 0.8) - x
        down = min(max(y, height * 0.2), height * 0.8) - y
        self.pan(right * share, down * share)

    def _scale_for(self, part: Rect) -> float:
        return min(self._size[0] / part.width, self._size[1] / part.height)


def _no_farther_out(old: float, new: float, low: float, high: float) -> float:
    return min(max(new, min(low, old)), max(high, old))
