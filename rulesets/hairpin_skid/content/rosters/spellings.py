"""What rosters call the things that Skid knows."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hairpin_skid.content.catalogue import Catalogue, Upgrade, Weapon, Weight
from hairpin_skid.content.vehicles import Facing


@lru_cache(maxsize=4096)
def loose(name: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]+", "", name).casefold()


SYSTEM = loose("55c7-45e5-b4ec-d17c")
TYPE_IDS = {
    loose("91a9-beed-6d55-d7ea"): "points",
    loose("ba54-acdf-648d-86c5"): "slots",
    loose("4efa-dfe3-7fb1-23fa"): "weight",
    loose("a05d-324a-bd1a-767e"): "hull",
    loose("6748-870d-e310-84fa"): "handling",
    loose("3c64-20de-b449-9e2a"): "top_gear",
    loose("4fe3-cc78-baa4-a7ad"): "crew",
    loose("7de6-2500-ebda-e68b"): "range",
    loose("c3db-f302-e618-7458"): "attack",
    loose("f73e-329c-9ced-0585"): "ammo",
}
TYPE_NAMES = {
    **{loose(meaning): meaning for meaning in TYPE_IDS.values()},
    "cans": "points",
    "pts": "points",
    "buildslots": "slots",
    "buildpoints": "slots",
    "hullpoints": "hull",
    "maxgear": "top_gear",
    "attackdice": "attack",
}
_HEADINGS = (
    *("cab", "cargo", "crew-weapon", "driver-perk", "dropped-weapon", "option", "perk", "sponsor"),
    *("sponsored-perk", "trailer", "trailer-upgrade", "upgrade", "vehicle", "weapon"),
)
_MOUNTINGS = ("", "cab", "facing", "mount", "mounting", "trailer")

_OTHER_NAMES = {
    "armourplating": "armour",
    "bikesidecar": "bike-with-sidecar",
    "bikewsidecar": "bike-with-sidecar",
    "caltrop": "caltrop-dropper",
    "doublebarreled": "double-barrelled",
    "extracrewmember": "extra-crew",
    "flamer": "flamethrower",
    "hmg": "heavy-machine-gun",
    "minedropper": "mines",
    "molotov": "molotov-cocktails",
    "motorbike": "bike",
    "motorbikewithsidecar": "bike-with-sidecar",
    "motorcycle": "bike",
    "motorcyclewithsidecar": "bike-with-sidecar",
    "nitrobooster": "nitro",
    "oildropper": "oil",
    "oilslick": "oil",
    "oilslickdropper": "oil",
    "pickup": "truck",
    "pickuptruck": "truck",
    "rocketlauncher": "rockets",
    "smg": "submachine-gun",
    **{
        name: f"{weight}-trailer"
        for weight in Weight
        for name in (f"{weight}weight", f"{weight}weighttrailer", f"trailer{weight}weight")
    },
}
ASIDE = re.compile(r" *\((?:cans|\d per)[^)]*\)", re.IGNORECASE | re.ASCII)
"""As in "Turret (Cans x3)"."""
_LABEL = re.compile(r"^(?:cargo|perk|sponsor) *: *", re.IGNORECASE | re.ASCII)
_FACING = re.compile(
    r"\b(?:free )?(front|side|rear|turret)s?(?:[ -]*(?:mounted|mount|facing))?\b",
    re.IGNORECASE | re.ASCII,
)


def meant(name: str, keys: Iterable[str]) -> str | None:
    """The key that a roster means by a name. A plural does not matter."""
    word = loose(name).replace("armor", "armour").removesuffix("s")
    word = loose(_OTHER_NAMES.get(word, word)).removesuffix("s")
    return next((key for key in keys if loose(key).removesuffix("s") == word), None)


@lru_cache(maxsize=4096)
def part_meant(name: str) -> tuple[str, Weapon | Upgrade] | None:
    """The key and the figures of a weapon, an upgrade or a perk. The name may hold a facing."""
    usual, name = Catalogue.shipped("usual"), _LABEL.sub("", name)
    parts: dict[str, Weapon | Upgrade] = {**usual.weapons, **usual.upgrades, **usual.perks}
    key = meant(name, parts) or meant(split_facing(name)[0], parts)
    return (key, parts[key]) if key else None


def sponsor_meant(name: str) -> str | None:
    """A title may follow the name, after a comma."""
    return Catalogue.shipped("usual").sponsor_called(_LABEL.sub("", name).partition(",")[0])


@lru_cache(maxsize=4096)
def is_a_heading(name: str) -> bool:
    """One that says nothing by itself, as "Weapons" or "Speed Perks"."""
    classes = {perk.group for perk in Catalogue.shipped("usual").perks.values()}
    return bool(meant(name, (*_HEADINGS, *classes, *(f"{each} perk" for each in classes))))


def is_a_mounting(name: str) -> bool:
    return split_facing(name)[0] in _MOUNTINGS


def split_facing(name: str) -> tuple[str, Facing | None]:
    """The rest of a name, which is empty for a bare facing, and the facing in it."""
    found = _FACING.search(name)
    rest = loose(_FACING.sub("", ASIDE.sub("", name), 1))
    return rest, Facing(found[1].casefold()) if found else None


def weight_in(text: str) -> Weight | None:
    word = loose(text).replace("medium", "middle")
    return next((weight for weight in Weight if word.startswith(weight)), None)
