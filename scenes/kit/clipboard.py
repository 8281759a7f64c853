"""The system's clipboard, which Windows refuses while another program holds it."""

from collections.abc import Callable

import pygame

from game.base.text import say


def copy_text(text: str, refuse: Callable[[str], None]) -> bool:
    """Put text on the clipboard, and return whether it is there. If not, `refuse` is told why."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        refuse(say("entry.clipboard_busy"))
        return False
    return True
