"""Enigma's screens: the set-up, the table, the race and the results."""
