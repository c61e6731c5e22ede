"""The printed kit holds all that a race needs, at full size."""

import pytest

from hairpin.api import Player
from hairpin.ui.paper.booklet import Paper
from hairpin.ui.paper.kit import kit_pdf
from hairpin_bolidy.content.deck import Card, Deck
from hairpin_bolidy.content.road import SQUARE
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.ruleset import Bolidy
from tests.bolidy.races import TRACK
from tests.support import pdf_pages


def printed(options, paper, folder):
    (folder / "kit.pdf").write_bytes(kit_pdf(Bolidy(), options, paper))
    return pdf_pages(folder / "kit.pdf")


def test_it_has_every_piece_in_the_box_and_a_car_covers_three_squares():
    board, cards, pit_cards, pieces, pits, _tower = (
        Bolidy().kit(RaceOptions(), [Player("Ada", "#e69f00")] * 4).sheets
    )
    assert [len(sheet.items) for sheet in (cards, pit_cards, pieces)] == [35, 12 + 8, 40 + 20 + 4]
    assert len(pits.items) == 4
    assert sum(piece.id.startswith("square-") for piece in board.items[0].pieces) == 62
    assert 2.8 * SQUARE < pieces.items[-1].bounds.width <= 3 * SQUARE


@pytest.mark.parametrize("paper", Paper)
def test_the_board_is_tiled_and_every_card_is_printed(qapp, tmp_path, paper):
    pages = printed(RaceOptions(), paper, tmp_path)
    assert "quick reference" in pages[0]
    assert "Orchard Park (row 1 of" in pages[1]
    assert all(card.title in " ".join(pages[-7:-4]) for card in RaceOptions().deck.cards)
    assert all(f"PIT {number}" in pages[-2] for number in (1, 2, 3, 4))
    assert "Glue A to A" in pages[-1]


def test_a_groups_own_track_and_longest_story_print_whole(qapp, tmp_path):
    story = "The goose will not move. " * 15 + "Then, at last, it does."
    deck = Deck(name="Ours", cards=[Card(id="goose", story=story, effect="again")])
    pages = printed(RaceOptions(track=TRACK, deck=deck), Paper.A4, tmp_path)
    assert "after square 4 and rejoins at square 8" in pages[0]
    assert story in pages[-5]
