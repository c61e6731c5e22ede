"""Keeps the camera on the action, gliding when that moves, until someone takes it over."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation
from PySide6.QtWidgets import QWidget

from hairpin.api import Point, Rect, Scene
from hairpin.ui.board.camera import Camera

_GLIDE_MILLISECONDS = 450
_MARGIN = 24
"""The room left round a place that lies outside the focus, in millimetres."""


class Framing(QObject):
    """`stretch` multiplies the time of a glide; at 0 the camera jumps."""

    def __init__(self, camera: Camera, scene: Scene, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.stretch = 0.0
        self._camera, self._canvas, self._scene = camera, canvas, scene
        self._places: Sequence[Point] = ()
        self._whole = False
        self._from = self._to = self._goal()
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._glide_to)
        self._glide_to(1)

    @property
    def part(self) -> Rect:
        """What the camera is on, or on its way to."""
        return self._to

    def keep_in_view(self, scene: Scene, places: Sequence[Point]) -> None:
        self._scene, self._places = scene, places
        if self._goal() != self._to:
            self._set_off()

    def fit(self) -> None:
        """Show the whole board or, if it is shown already, go back to the focus."""
        self._whole = not (self._whole and self._camera.fitted)
        if not self._camera.fitted:
            self._camera.framed, self._camera.fitted = self._camera.in_view, True
        self._set_off()

    def resized(self) -> None:
        self._frame(self._camera.framed)

    def _goal(self) -> Rect:
        focus, bounds = self._scene.focus, self._scene.bounds
        if self._whole or focus is None:
            return bounds
        outside = tuple(p for p in self._places if bounds.holds(p) and not focus.holds(p))
        return (
            Rect.around(focus.corners + Rect.around(outside, _MARGIN).corners) if outside else focus
        )

    def _set_off(self) -> None:
        self._glide.stop()
        self._from, self._to = self._camera.framed, self._goal()
        if self.stretch and self._camera.fitted:
            self._glide.setDuration(round(_GLIDE_MILLISECONDS * self.stretch))
            self._glide.start()
        else:
            self._glide_to(1)

    def _glide_to(self, share: float) -> None:
        ends = zip(self._from, self._to, strict=True)
        self._frame(Rect(*(start * (1 - share) + end * share for start, end in ends)))

    def _frame(self, part: Rect) -> None:
        self._camera.frame(part, self._scene.bounds, self._canvas.width(), self._canvas.height())
        self._canvas.update()
