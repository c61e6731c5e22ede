"""What lies beside the board: dashboards, the log and the turn order."""
