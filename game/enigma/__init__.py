"""Enigma: rules, puzzles and bots."""
