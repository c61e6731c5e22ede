"""Vendeta: car combat on a rolling hex road, after Restoration Games' Thunder Road: Vendetta."""

from hairpin_vendeta.ruleset import Vendeta

RULESET = Vendeta()
