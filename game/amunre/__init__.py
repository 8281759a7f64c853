"""Amun-Re, the card game: rules and bots."""
