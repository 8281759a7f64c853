"""The picture of a QR code."""

import pygame
from pygame import Surface

from scenes.draw.pictures import PictureCache, picture

_QUIET_ZONE = 4  # modules, as the standard asks


@picture
def qr_code(pictures: PictureCache, text: str, size: float) -> Surface:
    """Black on white, and no larger than `size`. Every module is a whole number of pixels."""
    import segno  # imported late, since most runs use no phones

    rows = segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE)
    modules = [bytes(0 if dark else 255 for dark in row for _ in "RGB") for row in rows]
    code = pygame.image.frombytes(b"".join(modules), (len(modules), len(modules)), "RGB")
    return pygame.transform.scale_by(code, max(1, pictures.pixels(size) // len(modules))).convert()
