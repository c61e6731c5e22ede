"""The rules, as scripts, in the order of the rule book. Start reading at `turn`."""
