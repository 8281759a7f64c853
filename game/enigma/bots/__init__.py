"""Enigma's bots. `decisions.py` is the entry point."""
