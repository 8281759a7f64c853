"""Hides the differences between systems' standard streams and shells."""

import errno
import glob
import io
import os
import sys
from collections.abc import Sequence


def prepare_streams() -> None:
    """Make reading and printing safe in any encoding, and when there is no console."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # as under `pythonw`
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, a stream is in a code page that may have no Hangul.
            stream.reconfigure(errors="backslashreplace")


def expand_wildcards(words: Sequence[str]) -> list[str]:
    """Expand patterns such as `*.json` on Windows, whose shells leave that to the program."""
    if sys.platform != "win32":
        return list(words)
    return [name for word in words for name in _matches(word) or [word]]


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because the other end of a pipe closed, as `head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _matches(word: str) -> list[str]:
    # On Windows only * and ? are wildcards, so brackets are escaped.
    is_pattern = "*" in word or "?" in word
    return sorted(glob.glob(word.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
