"""Where a host's game comes from: live play, a replay or a lesson."""
