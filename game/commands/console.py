"""Hides the differences between systems' standard streams and shells."""

import errno
import glob
import io
import os
import sys
from collections.abc import Sequence

NO_CONSOLE = "SANDGLASS_NO_CONSOLE"  # a variable that the packages' menu entries set


def prepare_streams() -> None:
    """Make reading and printing safe in any encoding, and when there is no console."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # as under `pythonw`
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_output_encoding(), errors="backslashreplace")


def is_absent() -> bool:
    """Whether nobody sees what is printed, as after a double click."""
    return sys.__stderr__ is None or NO_CONSOLE in os.environ


def expand_wildcards(words: Sequence[str]) -> list[str]:
    """Expand patterns such as `*.json` on Windows, whose shells leave that to the program."""
    if sys.platform != "win32":
        return list(words)
    return [name for word in words for name in _matches(word) or [word]]


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because the other end of a pipe closed, as `head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _output_encoding() -> str | None:
    # Windows would put redirected output in a code page, which may have no Hangul.
    return "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None


def _matches(word: str) -> list[str]:
    # On Windows only * and ? are wildcards, so brackets are escaped.
    is_pattern = "*" in word or "?" in word
    return sorted(glob.glob(word.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
