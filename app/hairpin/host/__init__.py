"""The host of a game, of which every screen is a client. It has no Qt and no network."""
