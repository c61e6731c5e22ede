"""What a roster selects, as a plain tree."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from hairpin_skid.content.rosters import spellings
from hairpin_skid.content.rosters.document import not_a_roster, root_of, too_much
from hairpin_skid.content.rosters.spellings import loose
from hairpin_skid.words import _

MOST_SELECTIONS = 2000
MOST_COPIES = 100
MOST_COST = 1000


@dataclass(frozen=True, slots=True)
class Pick:
    """A selection. Its costs are for all `number` of it, but for none of its `parts`."""

    name: str
    nickname: str
    is_model: bool
    number: int
    points: int
    slots: int
    profile: Mapping[str, str]
    rules: tuple[str, ...]
    parts: tuple["Pick", ...]

    def walk(self) -> Iterator["Pick"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def cost(self) -> dict[str, int]:
        """With all its parts."""
        picks = list(self.walk())
        return {"points": sum(p.points for p in picks), "slots": sum(p.slots for p in picks)}

    def told(self) -> str:
        """Such as "Rockets ×2 (Side)"."""
        name = f"{self.name} ×{self.number}" if self.number > 1 else self.name
        return f"{name} ({', '.join(part.told() for part in self.parts)})" if self.parts else name

    def copies(self) -> Iterator["Pick"]:
        return (self._share(index, self.number) for index in range(self.number))

    def _share(self, index: int, among: int) -> "Pick":
        """The shares add up to the whole, even where a cost does not divide."""
        return replace(
            self,
            number=self.number if self.number % among else self.number // among,
            points=(self.points + index) // among,
            slots=(self.slots + index) // among,
            parts=tuple(part._share(index, among) for part in self.parts),
        )


def read_roster(data: bytes) -> tuple[str, list[Pick]]:
    """Its name, and the selections of all its forces."""
    root = root_of(data)
    if root.tag != "roster":
        raise not_a_roster()
    system, title = _text(root.get("gamesystemid")), _text(root.get("gamesystemname"))
    if (system or title) and loose(system) != spellings.SYSTEM and "gaslands" not in loose(title):
        raise ValueError(
            _("it is a roster for “{game}”, not Gaslands").format(game=title or system)
        )
    if sum(1 for _each in root.iter("selection")) > MOST_SELECTIONS:
        raise too_much()
    picks = [pick for force in root.iter("force") for pick in _picks(force)]
    if sum(map(_size, picks)) > MOST_SELECTIONS:
        raise too_much()
    # BattleScribe writes the cost of all the copies. The total tells if a file gives that of one.
    by_the_piece = [_times(pick) for pick in picks]
    if _points(picks) != _cost(root, "points", MOST_COST**2) == _points(by_the_piece):
        picks = by_the_piece
    return _text(root.get("name")), picks


def _size(pick: Pick, holders: int = 1) -> int:
    """How many selections there are once each copy has its own."""
    count = _count(pick, holders)
    return count + sum(_size(part, count) for part in pick.parts)


def _count(pick: Pick, holders: int) -> int:
    """A `number` that its holders cannot share is what each of them has."""
    return pick.number * holders if pick.number % holders else pick.number


def _points(picks: list[Pick]) -> int:
    return sum(pick.cost()["points"] for pick in picks)


def _times(pick: Pick, holders: int = 1) -> Pick:
    count = _count(pick, holders)
    parts = tuple(_times(part, count) for part in pick.parts)
    return replace(pick, points=pick.points * count, slots=pick.slots * count, parts=parts)


def _picks(holder: Element) -> Iterator[Pick]:
    for element in holder.iterfind("selections/selection"):
        if number := _number(element, element.get("number", "1"), 0, MOST_COPIES):
            yield Pick(
                _text(element.get("name")) or "?",
                _text(element.get("customname")),
                loose(element.get("type", "")) == "model",
                number,
                _cost(element, "points"),
                _cost(element, "slots"),
                _profile(element),
                tuple(_text(rule.get("name")) for rule in element.iterfind("rules/rule")),
                tuple(_picks(element)),
            )


def _cost(holder: Element, meaning: str, most: int = MOST_COST) -> int:
    costs = (cost for cost in holder.iterfind("costs/cost") if _meaning(cost) == meaning)
    return sum(_number(holder, cost.get("value", "0"), -most, most) for cost in costs)


def _profile(holder: Element) -> dict[str, str]:
    """Where several profiles give a figure, the first counts. Old files use `value`."""
    figures = holder.findall("profiles/profile/characteristics/characteristic")
    return {_meaning(each): _text(each.text) or _text(each.get("value")) for each in figures[::-1]}


def _meaning(element: Element) -> str:
    by_id = spellings.TYPE_IDS.get(loose(element.get("typeid", "")))
    return by_id or spellings.TYPE_NAMES.get(loose(element.get("name", "")), "")


def _number(holder: Element, text: str, low: int, high: int) -> int:
    if re.fullmatch(r"[-+]?\d{1,9}([.,]\d{0,20})?", text.strip()):
        number = round(float(text.replace(",", ".")))
        if low <= number <= high:
            return number
    sentence = _("{name}: “{value}” must be a number from {low} to {high}")
    name = _text(holder.get("name"))
    raise ValueError(sentence.format(name=name, value=_text(text), low=low, high=high))


def _text(text: str | None) -> str:
    """On one line, and short enough for a name."""
    return " ".join((text or "").split())[:80].strip()
