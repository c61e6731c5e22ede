"""The turn scripts, with one module for each chapter of the rule book. `turn` is the entry."""
