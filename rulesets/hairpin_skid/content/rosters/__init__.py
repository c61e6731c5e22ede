"""Rosters from BattleScribe and New Recruit, read as teams."""
