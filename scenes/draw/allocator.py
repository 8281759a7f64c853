"""Makes the C library give the memory of freed pictures back to the system."""

import contextlib
import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # glibc's names for its settings
_MEGABYTE = 1 << 20


def keep_lean() -> None:
    """Left alone, glibc keeps a heap for each thread, and the holes in them add about 80 MB."""
    _call("mallopt", _ARENA_MAX, 1)
    _call("mallopt", _MMAP_THRESHOLD, 2 * _MEGABYTE)
    _call("mallopt", _TRIM_THRESHOLD, 4 * _MEGABYTE)


def give_back() -> None:
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError, OSError):  # another C library
            getattr(ctypes.CDLL(None), name)(*arguments)
