"""The one-player puzzle modes, on the same four workbenches as the race."""
