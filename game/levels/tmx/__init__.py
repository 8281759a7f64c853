"""Rewrites every form in which Tiled saves a map as the one form that pytmx reads correctly."""
