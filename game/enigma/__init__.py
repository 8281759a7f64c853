"""Enigma: rules and bots."""

SEAT_COUNTS = range(2, 5)
CHAMBERS = ("weights", "shards", "conduits", "blocks")
GOAL = 15
LIMIT_SECONDS = 180
