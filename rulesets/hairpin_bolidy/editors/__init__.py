"""The workshop's editors: a track and an event deck."""
