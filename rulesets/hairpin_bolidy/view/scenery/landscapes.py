"""Each scenery's colours, and how it is laid out. All are muted, to leave the eye to the cars."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hairpin.api import N_, Pose, place
from hairpin_bolidy.board.circuit import VERGE, Circuit
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Scenery
from hairpin_bolidy.view import art
from hairpin_bolidy.view.infield import infield_of
from hairpin_bolidy.view.scenery import props, terrain
from hairpin_bolidy.view.scenery.site import Side, Site

_SNOW = "#d5e0e9"
_EDGE = ROAD / 2 + VERGE


class Landscape(NamedTuple):
    name: str
    cloth: str
    verge: str
    sample: props.Prop
    """What stands for it in the editor."""
    lay_out: Callable[[Site], None]


@lru_cache(maxsize=8)
def site_of(circuit: Circuit) -> Site:
    site = Site(circuit, infield_of(circuit))
    LANDSCAPES[circuit.track.scenery].lay_out(site)
    return site


def _park(site: Site) -> None:
    site.terrain += terrain.stripes(site.bounds, "#43874d")
    site.rows([props.APPLE_TREE], 30)
    site.scatter(props.TREE, 95, Side.OUTSIDE, clump=3)


def _airfield(site: Site) -> None:
    length = int(2 * site.area.width)
    for angle in (-24, 62):
        middle = Pose(*site.bounds.centre, angle)
        site.terrain += terrain.runway(middle, length)
        line = tuple(place(middle, (along, 0)) for along in range(-length // 2, length // 2, 15))
        site.keep_clear(line, terrain.RUNWAY / 2)
    site.feature(props.PLANE, count=2)
    site.feature(props.HANGAR)
    site.feature(props.WINDSOCK)
    site.scatter(props.PLANE.tinted("#a8695a"), 115)
    site.scatter(props.HANGAR, 190)


def _mountains(site: Site) -> None:
    site.terrain += terrain.crescents(site, 110, 110, "#5d6a63")
    site.feature(props.PEAK, count=4)
    site.scatter(props.PEAK, 95, clump=2)
    site.scatter(props.FIR, 70, clump=3)
    site.scatter(props.ROCKS, 100)


def _harbour(site: Site) -> None:
    site.terrain += terrain.crescents(site, 65, 26, "#35678c")
    site.terrain += terrain.quay(site)
    for square in range(0, site.circuit.track.squares, 2):
        kerbside = site.circuit.point(square, -site.circuit.inside * (_EDGE + 4))
        site.terrain.append(props.LAMP.at(kerbside))
    site.keep_clear(site.loop, _EDGE + 12, Side.OUTSIDE)
    site.feature(props.LIGHTHOUSE, Side.OUTSIDE)
    site.feature(props.BOAT, Side.OUTSIDE, count=2)
    site.scatter(props.BOAT, 90, Side.OUTSIDE)
    site.rows([props.HOUSES.tinted(tint) for tint in ("#9c6257", "#5f8577")], 12, Side.INSIDE)


def _desert(site: Site) -> None:
    site.terrain += terrain.crescents(site, 90, 120, "#c39f66")
    site.feature(props.OASIS)
    site.scatter(props.CACTUS, 85)
    site.scatter(props.ROCKS.tinted("#b07a52"), 120)


def _snow(site: Site) -> None:
    site.terrain += terrain.crescents(site, 120, 90, "#c4d3e0")
    site.terrain.append(terrain.lake(site, _SNOW))
    site.keep_clear(site.loop, _EDGE + 12, Side.INSIDE)
    site.feature(props.CABIN, Side.OUTSIDE)
    site.scatter(props.CRACKS, 35, Side.INSIDE)
    site.scatter(props.SNOWY_FIR, 52, Side.OUTSIDE, clump=2)


LANDSCAPES = {
    Scenery.PARK: Landscape(N_("Park"), art.GRASS, "#cdb988", props.APPLE_TREE, _park),
    Scenery.AIRFIELD: Landscape(N_("Airfield"), "#87965a", "#b9bcb0", props.PLANE, _airfield),
    Scenery.MOUNTAINS: Landscape(N_("Mountains"), "#69776d", "#aaa69a", props.PEAK, _mountains),
    Scenery.HARBOUR: Landscape(N_("Harbour"), "#214e70", "#a3abb7", props.BOAT, _harbour),
    Scenery.DESERT: Landscape(N_("Desert"), "#d4b47c", "#a9794c", props.CACTUS, _desert),
    Scenery.SNOW: Landscape(N_("Snow"), _SNOW, "#9db0c2", props.SNOWY_FIR, _snow),
}
