"""Tunes the weights of the bots by self-play. The game never imports this package."""
