"""What each part does in play: a class for each, which `moments.EFFECTS` lists by its id."""

from hairpin_skid.effects import upgrades

__all__ = ["upgrades"]
