"""Enigma: rules and bots."""

SEAT_COUNTS = range(2, 5)
