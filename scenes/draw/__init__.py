"""How anything gets on the screen.

Scenes describe each frame afresh, in design units, as pictures at positions. The studio paints
each picture once at the window's real scale, and the canvas repaints only what changed.
"""
