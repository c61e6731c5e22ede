"""BattleScribe rosters, read as teams."""
