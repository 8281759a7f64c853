"""How a run ends: on a card with its claim code, or on a picture of what was built."""
