"""Enigma on screen: the table, the race and its four workbenches."""
