"""Runs any ruleset: the turn controller, chance, history, odds, saves and discovery."""
