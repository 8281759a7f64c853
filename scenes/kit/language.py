"""Choosing the window's language."""

import pygame

from game.base.text import DEFAULT_LANGUAGE, catalogue, language_name, languages, use_language


def choose_language(wanted: str | None) -> None:
    """Switch to a language. If none is named, or it has no catalogue, follow the system's."""
    system = [locale["language"] for locale in pygame.system.get_pref_locales()]
    known = languages()
    use_language(next((code for code in (wanted, *system) if code in known), DEFAULT_LANGUAGE))


def own_name(code: str) -> str:
    """Return a language's name in that language, or its code if its catalogue gives none."""
    if name := language_name(code):
        return name
    name, english = (catalogue(each)["language.name"] for each in (code, DEFAULT_LANGUAGE))
    return name if code == DEFAULT_LANGUAGE or name != english else code
