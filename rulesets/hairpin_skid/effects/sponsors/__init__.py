"""The sponsors' rules, which every vehicle of the team has."""
