"""The search that found the journey's positions."""
