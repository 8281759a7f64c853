"""Drawing: pictures, their cache, and the canvas.

Scenes list each frame afresh on a canvas, in design units, as pictures at positions. The picture
cache paints each picture once at the real scale, and the display repaints only what changed.
"""
