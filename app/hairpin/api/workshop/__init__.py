"""How a ruleset describes its editors and its print-and-play kit."""
