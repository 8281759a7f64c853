"""Amun-Re, the card game: rules and bots."""

SEAT_COUNTS = range(2, 6)
