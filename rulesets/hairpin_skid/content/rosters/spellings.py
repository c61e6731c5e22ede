"""What rosters call the things that Skid knows."""

import re
from collections.abc import Iterable

from hairpin_skid.content.catalogue import Weight
from hairpin_skid.content.vehicles import Facing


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
GROUPS = ("option", "perk", "driverperk", "sponsor", "upgrade", "vehicle", "weapon")
"""Headings that say nothing by themselves."""

_OTHER_NAMES = {
    "armor": "armour",
    "armorplating": "armour",
    "armourplating": "armour",
    "extracrewmember": "extra-crew",
    "flamer": "flamethrower",
    "hmg": "heavy-machine-gun",
    "minedropper": "mines",
    "motorbike": "bike",
    "motorcycle": "bike",
    "nitrobooster": "nitro",
    "oilslick": "oil",
    "oilslickdropper": "oil",
    "pickup": "truck",
    "pickuptruck": "truck",
    "rocketlauncher": "rockets",
    "smg": "submachine-gun",
}
_FACING = re.compile(
    r"\b(front|side|rear|turret)s?(?:[ -]*(?:mounted|mount|facing))?\b(?: *\(cans[^)]*\))?",
    re.IGNORECASE | re.ASCII,
)


def meant(name: str, keys: Iterable[str]) -> str | None:
    """The key that a roster means by a name. A plural does not matter."""
    word = loose(name).removesuffix("s")
    word = loose(_OTHER_NAMES.get(word, word)).removesuffix("s")
    return next((key for key in keys if loose(key).removesuffix("s") == word), None)


def split_facing(name: str) -> tuple[str, Facing | None]:
    """The rest of a name, which is empty for a bare facing, and the facing in it."""
    found = _FACING.search(name)
    return loose(_FACING.sub("", name, 1)), Facing(found[1].casefold()) if found else None


def weight_in(text: str) -> Weight | None:
    word = loose(text).replace("medium", "middle")
    return next((weight for weight in Weight if word.startswith(weight)), None)
