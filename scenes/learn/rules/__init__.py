"""The illustrated rules. Each page has a few lines, and a picture drawn with the games' own art."""
