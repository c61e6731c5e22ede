"""The kit holds what the options say, at full size."""

from collections import Counter
from math import dist

import pytest

from hairpin.api import Label, Player, Shape
from hairpin.ui.paper.booklet import Paper
from hairpin.ui.paper.kit import kit_pdf
from hairpin_vendeta.content.parts import Parts
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.ruleset import Vendeta
from tests.support import pdf_pages

PLAYERS = [Player("Ada", "#e69f00"), Player("Bo", "#56b4e9")]


def figures(item, kind):
    return [each for piece in item.pieces for each in piece.figures if isinstance(each, kind)]


def kit_with(**changes):
    parts = Parts.model_validate(RaceOptions().parts.model_dump() | changes)
    return Vendeta().kit(RaceOptions(parts=parts), PLAYERS)


@pytest.mark.parametrize("paper", Paper)
def test_the_pieces_take_five_pages_and_each_side_two(qapp, tmp_path, paper):
    path, options = tmp_path / "kit.pdf", RaceOptions()
    path.write_bytes(kit_pdf(Vendeta(), options, paper))
    pages = pdf_pages(path)
    assert len(pages) == 25
    assert "2 in 6 3 in 6 4 in 6" in pages[0]
    assert all(
        side.name in page for side, page in zip(options.tiles.sides, pages[5::2], strict=True)
    )


def test_a_space_is_40_mm_from_flat_to_flat():
    [tile] = kit_with().sheets[-1].items
    spaces = [shape.points for shape in figures(tile, Shape) if len(shape.points) == 6]
    assert [dist(corners[1], corners[5]) for corners in spaces] == pytest.approx([40] * 48)


def test_the_tokens_and_the_odds_are_those_of_the_groups_parts():
    kit = kit_with(hazards={"oil": 2}, damage={"dazed": 7}, shooting_die=["small", "any"])
    items = (item for sheet in kit.sheets for item in sheet.items)
    words = Counter(label.text for item in items for label in figures(item, Label))
    assert [words[name] for name in ("Oil", "Mine", "Dazed", "Dent")] == [2, 0, 7, 0]
    shooting = next(passage for passage in kit.reference if passage.heading == "Shooting")
    assert shooting.table[1] == ["2 in 2", "1 in 2", "1 in 2"]


def test_a_box_with_no_hazards_has_no_sheet_for_them():
    assert len(kit_with(hazards={}).sheets) == len(kit_with().sheets) - 1


def test_the_reference_follows_the_variant():
    for variant in ("standard", "boxed"):
        reference = Vendeta().kit(RaceOptions(variant=variant), PLAYERS).reference
        assert ("the tenth" in reference[-1].text) == (variant == "standard")
