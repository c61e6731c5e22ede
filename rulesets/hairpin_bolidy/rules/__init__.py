"""The rules, as the scripts of a turn. `turn.py` is the way in."""
