"""A command line to type at, and a game to give it."""

import pytest

from hairpin.cli.main import main
from hairpin.engine.files.saves import save_game
from tests.support import game_after


@pytest.fixture
def hairpin(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        return main([*line.split(), *map(str, more)]), *capsys.readouterr()

    return run


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "Řehoř.hairpin"
    save_game(game_after(12, names=("Łucja", "Жанна")), path)
    return path
