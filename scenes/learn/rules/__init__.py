"""The illustrated rules. Each page is a plate, drawn with the games' own art, and a few lines."""
