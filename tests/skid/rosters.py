"""Small rosters in BattleScribe's format."""

import json
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZIP_DEFLATED, ZipFile

NAMESPACE = ' xmlns="http://www.battlescribe.net/schema/rosterSchema"'
SYSTEM = 'gameSystemId="55c7-45e5-b4ec-d17c" gameSystemName="Gaslands"'


def costs(points, slots=0):
    return (
        f'<costs><cost name="Build Slots" typeId="ba54-acdf-648d-86c5" value="{slots}.0"/>'
        f'<cost name="Cans" typeId="91a9-beed-6d55-d7ea" value="{points}.0"/></costs>\n'
    )


def pick(name, points=0, *parts, slots=0, number=1, kind="upgrade", **figures):
    profile = "".join(
        f'<characteristic name="{key.replace("_", " ").title()}">{value}</characteristic>'
        for key, value in figures.items()
    )
    return (
        f'<selection name="{name}" number="{number}" type="{kind}">\n'
        f"<profiles><profile><characteristics>{profile}</characteristics></profile></profiles>\n"
        f"<selections>{''.join(parts)}</selections>{costs(points, slots)}</selection>\n"
    )


def vehicle(name="Car", points=12, *parts, **changes):
    figures = {"weight": "Middleweight", "hull_points": 10, "handling": 3, "max_gear": 5, "crew": 2}
    return pick(name, points, *parts, kind="model", **figures | changes)


def roster(*forces, total=""):
    body = "".join(f"<force><selections>{force}</selections></force>" for force in forces)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<roster name="Řehoř’s lot" {SYSTEM}{NAMESPACE}>{total}<forces>{body}</forces></roster>'
    )


def zipped(data, *names, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name in names or ["team.ros"]:
            archive.writestr(name, data)
    return buffer.getvalue()


def as_json(xml):
    """As New Recruit writes it."""

    def keys(element):
        typed = {k: float(v) if k in ("number", "value") else v for k, v in element.items()}
        held = {each.tag: list(map(keys, each)) for each in element if len(each)}
        return typed | held | ({"$text": element.text} if element.tag == "characteristic" else {})

    return json.dumps({"roster": keys(fromstring(xml.replace(NAMESPACE, "").encode()))})


SAMPLE = roster(
    pick("Sponsor", 0, pick("Aunt Mabel"))
    + vehicle(
        "Performance Car",
        14,
        pick("Lucky Socks", 2),
        pick("Mini-Gun", 15, pick("Turret (Cans x3)"), slots=1, attack="5D6", range="Long", ammo=2),
        pick("Nitro Booster", 3),
        hull_points=8,
        handling=5,
        max_gear=6,
        crew=1,
    )
    + vehicle(
        "Car",
        12,
        pick("Ram", 4, pick("Rear"), slots=1),
        pick("Armour Plating", 4, slots=1),
        pick("Extra Crewmember", 2),
        pick("Custard Cannon", 1, pick("Side")),
        hull_points=12,
        crew=3,
    )
)
