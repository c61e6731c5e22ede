"""The board, the dashboards and their movement, as plain data."""
