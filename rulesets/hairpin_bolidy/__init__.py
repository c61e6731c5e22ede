"""Bolidy: a roll-and-move Formula 1 race, after Alexander's Wyścig Bolidów."""

from hairpin_bolidy.ruleset import Bolidy

RULESET = Bolidy()
