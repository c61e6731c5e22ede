"""`hairpin host` refuses what it cannot do. tests/web has it at work."""

import pytest


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("host chess", 1, "no ruleset “chess” is installed"),
        ("host lost.hairpin", 1, "lost.hairpin: no such file"),
        ("host bolidy --address 0.0.0.0", 1, "is not one address of this computer"),
        ("host bolidy --port 65536", 1, "65536"),
        ("host bolidy --bots 3 --players 2", 1, "more bots (3) than seats (2)"),
        ("host Řehoř.hairpin --seed 4", 2, "a saved game has its own players"),
    ],
)
def test_a_host_that_cannot_start_says_why_and_leaves_no_game(
    hairpin, saved, home, line, status, cause
):
    code, output, error = hairpin(line)
    assert (code, output, cause in error) == (status, "", True), error
    assert not list(home.rglob("*.hairpin"))
