"""The screen for a TV, which shows the leaders and takes no input."""
