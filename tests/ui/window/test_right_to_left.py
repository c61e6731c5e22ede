"""A name in Hebrew or Arabic, or with overrides in it, leaves a sentence in its order."""

import json
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTextLayout

from hairpin.cli.main import main
from hairpin.engine.files.saves import save_game
from hairpin.ui.common import drawing, theme
from hairpin.ui.common.widgets import Text
from hairpin.words import _, ngettext
from tests.support import FIXTURES, RULESETS, game_after
from tests.ui.hands import game_of

HEBREW, ARABIC = "שלום", "مرحبا"
NAMES = [HEBREW, f"{HEBREW} 7!", "\u202eAnn", "\u2069\u2067Ann\u202b", "\u200fAnn"]


def in_order(text, *parts):
    """Whether Qt puts the parts from left to right."""
    layout = QTextLayout(text, theme.font(13))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


def test_a_bare_name_does_scramble_a_sentence(qapp):
    assert not in_order(f"{HEBREW} rolls", HEBREW, "rolls")


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_a_sentence_keeps_its_order(qapp, name):
    sentence, letters = "{one}, {other}: 12 dice.", HEBREW if HEBREW in name else "Ann"
    for translated in (_(sentence), ngettext(sentence, sentence, 2)):
        text = translated.format(one=name, other=ARABIC)
        assert in_order(text, letters, ARABIC, "12", "dice")


def test_other_names_are_left_as_they_are():
    assert _("{name} wins!").format(name="Жанна") == "Жанна wins!"


def test_a_label_and_a_wrapped_line_start_from_the_left(qapp):
    assert in_order(Text(f"{HEBREW} is added").text(), HEBREW, "added")
    painter = Mock()
    drawing.write(painter, QRectF(0, 0, 500, 20), f"{HEBREW} rolls", theme.font(13), None)
    assert in_order(painter.drawText.call_args.args[-1], HEBREW, "rolls")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_log_keeps_its_order_and_files_keep_the_names(qapp, tmp_path, capsys, ruleset):
    names, path = [HEBREW, f"\u202e{ARABIC}"], tmp_path / "game.hairpin"
    save_game(game_after(12, ruleset, names=names), path)
    assert "\u200e" not in path.read_text("utf-8")
    main(["replay", str(path), "--json"])
    assert json.loads(capsys.readouterr().out)["players"] == names
    main(["replay", str(path)])
    log = capsys.readouterr().out
    lines = [line for line in log.splitlines() if HEBREW in line and "[" in line]
    assert lines
    assert all(in_order(line, HEBREW, "[") for line in lines)
    assert "\u202e" not in log


def test_a_saved_game_with_such_names_is_shown(window):
    window.pages.open(FIXTURES / "inputs" / "rtl.hairpin")
    [_first, player, _third] = game_of(window.pages.table).setup.players()
    assert in_order(f"{player.name} rolls", HEBREW, "rolls")
