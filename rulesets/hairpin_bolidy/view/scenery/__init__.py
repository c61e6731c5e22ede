"""What a track stands in. It is laid out from the road, so that any track can have any."""
