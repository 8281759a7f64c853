"""The offering for players who each hold a device: all choose at once, with no curtain."""
