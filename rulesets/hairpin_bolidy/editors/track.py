"""The track editor: the curve, the squares and their marks, and the pit lane."""

from collections.abc import Callable
from functools import partial

from hairpin.api import (
    N_,
    Disc,
    Draft,
    Editor,
    Handle,
    Layer,
    Piece,
    Point,
    Pose,
    Problem,
    Rect,
    Scene,
    Shape,
    Sprite,
    Tool,
    Workbench,
    place,
)
from hairpin_bolidy.board.circuit import CAR, Circuit
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import PitSide, Scenery, Track
from hairpin_bolidy.editors.shape import ShapePoints, point_id
from hairpin_bolidy.editors.track_form import (
    MARKS,
    pit_fields,
    put,
    scenery_field,
    shape_fields,
    square_fields,
    toggle,
)
from hairpin_bolidy.editors.track_problems import track_problems
from hairpin_bolidy.view import art
from hairpin_bolidy.view.ground import asphalt_in, paving
from hairpin_bolidy.view.scenery.landscapes import LANDSCAPES
from hairpin_bolidy.words import _

_TROUBLE = "#55d63b32"
_MARGIN = 85
"""Round the road's middle line: room for the pits, in millimetres."""


class TrackEditor(Editor):
    """The road is drawn to fit its points, so that a dragged point stays under the pointer."""

    kind = Track
    title = N_("Track")

    def __init__(self) -> None:
        self._square = 1
        self._zoom = 0.0
        """The board's lengths to one of the shape's, which may be in any unit."""

    def blank(self) -> Draft:
        oval = Track(name=_("Our track"), squares=48, pit_entry=19, pit_exit=29)
        return oval.model_dump(mode="json")

    def describe(self, draft: Draft, selected: str) -> Workbench:
        shape = ShapePoints(draft)
        track = _as_it_stands(draft, shape)
        circuit = Circuit(_with_a_pit_lane(track))
        self._zoom = self._zoom or circuit.road.scale
        self._square = min(self._square, track.squares - 1)
        pose = Pose(scale=self._zoom / circuit.road.scale)
        problems = [
            Problem(text, place(pose, circuit.point(square)))
            for text, square in track_problems(track, circuit)
        ]
        return Workbench(
            [
                scenery_field(draft, track.scenery),
                *square_fields(draft, self._square, self._choose),
                *pit_fields(draft),
                *shape_fields(draft, shape, selected),
            ],
            self._scene(circuit, pose, problems),
            self._tools(draft, shape, circuit, pose),
            [self._handle(shape, index) for index in range(len(shape.points))],
            problems,
        )

    def _scene(self, circuit: Circuit, pose: Pose, problems: list[Problem]) -> Scene:
        radius = 0.7 * ROAD * pose.scale
        rings = (
            Disc(each.at, radius, _TROUBLE, art.RED, radius / 14) for each in problems if each.at
        )
        lit = Shape(circuit.square(self._square, 1), None, art.LIGHT, 1.6)
        car, body = circuit.car(-1), (Sprite(art.CAR, CAR, art.LIGHT),)
        on_the_grid = Pose(*place(pose, car[:2]), car.angle, pose.scale)
        scenery, bounds = circuit.track.scenery, Rect.around(circuit.road.points, _MARGIN)
        pieces = (
            *paving(circuit, (), asphalt_in(scenery), pose),
            Piece("samples", "", Layer.GROUND, _samples(scenery, bounds), pose),
            Piece("chosen", "", Layer.MARKS, (lit,), pose),
            Piece("problems", "", Layer.MARKS, tuple(rings)),
            Piece(
                "car",
                _("Cars drive this way"),
                Layer.TOKENS,
                body,
                on_the_grid,
                CAR.corners,
                opacity=0.6,
            ),
        )
        shown = Rect(*(length * pose.scale for length in bounds))
        return Scene(shown, LANDSCAPES[scenery].cloth, pieces)

    def _in_shape(self, at: Point) -> Point:
        return at[0] / self._zoom, at[1] / self._zoom

    def _handle(self, shape: ShapePoints, index: int) -> Handle:
        return Handle(
            point_id(index),
            _("Point {number}").format(number=index + 1) if index else _("START"),
            Pose(*place(Pose(scale=self._zoom), shape.points[index])),
            lambda pose: shape.move(index, self._in_shape(pose[:2])),
            partial(shape.remove, index),
        )

    def _tools(self, draft: Draft, shape: ShapePoints, circuit: Circuit, pose: Pose) -> list[Tool]:
        def on_a_square(change: Callable[[Draft, str, int], None], key: str, at: Point) -> None:
            square = circuit.square_at((at[0] / pose.scale, at[1] / pose.scale))
            if square is None:
                raise ValueError(_("click a square of the road"))
            self._square = square
            change(draft, key, square)

        toggling = _("Click a square to mark it, and again to clear it.")
        return [
            Tool(
                "point",
                _("Add a point"),
                _("Click where the road should pass."),
                lambda at: shape.add(self._in_shape(at)),
            ),
            *(
                Tool(key, title, hint, partial(on_a_square, change, key))
                for key, title, hint, change in (
                    ("events", _("Event square"), toggling, toggle),
                    ("corners", _("Corner"), toggling, toggle),
                    (
                        "pit_entry",
                        _("Pit entry"),
                        _("Click the last square before the pit lane."),
                        put,
                    ),
                    (
                        "pit_exit",
                        _("Pit exit"),
                        _("Click the square where the pit lane rejoins."),
                        put,
                    ),
                )
            ),
        ]

    def _choose(self, square: int) -> None:
        self._square = square


def _samples(scenery: Scenery, bounds: Rect) -> tuple[Sprite, ...]:
    """One in each corner. The whole scenery is too slow to lay out at each step of a drag."""
    sample = LANDSCAPES[scenery].sample
    return tuple(sample.at(corner) for corner in Rect.around(bounds.corners, -30).corners)


def _as_it_stands(draft: Draft, shape: ShapePoints) -> Track:
    """Unchecked, so that a track with problems is drawn too."""
    marks: Draft = {key: tuple(draft[key]) for key in MARKS}
    values: Draft = draft | marks | {"shape": shape.points, "pit_side": PitSide(draft["pit_side"])}
    values["scenery"] = Scenery(draft.get("scenery", Scenery.PARK))
    return Track.model_construct(**values)


def _with_a_pit_lane(track: Track) -> Track:
    """With the nearest pit lane that can be drawn."""
    first, last = (min(end, track.squares - 1) for end in (track.pit_entry, track.pit_exit))
    if 0 < first - last < track.squares / 2:  # Too long to lie across START.
        first, last = last, first
    return track.model_copy(update={"pit_entry": first, "pit_exit": last})
