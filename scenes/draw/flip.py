"""Sends only the changed parts of a window to the screen.

`pygame.display.update` does that, but not for a `pygame.Window`, which can only flip all of itself.
So this calls the same function of the SDL that pygame has loaded, if it can be found.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect


def flip(window: pygame.Window, patches: Sequence[Rect]) -> None:
    sdl = _sdl()
    numbers = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    if not sdl or sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(patches)) != 0:
        window.flip()


@cache
def _sdl() -> ctypes.CDLL | None:
    if sys.platform != "linux":  # the only system on which this has been tried
        return None
    try:
        sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
    except (AttributeError, OSError):
        return None
    return sdl if pygame.get_sdl_version()[0] == 2 else None
