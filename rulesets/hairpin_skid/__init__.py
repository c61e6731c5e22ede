"""Skid: car-combat miniatures moved with templates, after Mike Hutchinson's Gaslands."""

from hairpin_skid.ruleset import Skid

RULESET = Skid()
