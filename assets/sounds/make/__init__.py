"""Synthesises every sound: `python -m assets.sounds.make`. The game never imports this."""
