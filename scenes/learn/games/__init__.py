"""The `Teaching` of each shipped game."""
