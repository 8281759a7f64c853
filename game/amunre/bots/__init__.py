"""Amun-Re's bots. `decisions.py` is the entry point."""
