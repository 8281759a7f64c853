"""Choosing the window's language."""

import pygame

from game.base.text import first_known, own_texts


def preferred_language(wanted: str | None) -> str:
    """Return a language, or if none is named or it has no catalogue, the system's."""
    system = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return first_known((wanted, *system))


def own_name(code: str) -> str:
    """Return a language's name in that language, or its code if its catalogue gives none."""
    return own_texts(code).get("language.name") or code
