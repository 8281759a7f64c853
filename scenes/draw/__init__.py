"""Drawing: pictures, their cache, and the canvas.

Scenes describe each frame afresh, in design units, as pictures at positions. The cache paints each
picture once at the window's real scale, and the canvas repaints only what changed.
"""
