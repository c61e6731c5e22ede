"""How a ruleset puts its game into words and pictures."""
