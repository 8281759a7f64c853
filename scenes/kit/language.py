"""Choosing the window's language."""

import pygame

from game.base.text import DEFAULT_LANGUAGE, catalogue, first_known, language_name


def preferred_language(wanted: str | None) -> str:
    """Return a language, or if none is named or it has no catalogue, the system's."""
    system = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return first_known((wanted, *system))


def own_name(code: str) -> str:
    """Return a language's name in that language, or its code if its catalogue gives none."""
    if name := language_name(code):
        return name
    name, english = (catalogue(each)["language.name"] for each in (code, DEFAULT_LANGUAGE))
    return name if code == DEFAULT_LANGUAGE or name != english else code
