"""Enigma's race against the hourglass."""
