"""The four workbenches, the hourglass, and what the scenes that host them share."""
