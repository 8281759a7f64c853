"""The catalogue of everything that players read, kept in `assets/text/`.

A template holds `{placeholders}`, marks emphasis with `*asterisks*`, and may have `one` and
`other` forms, which the `count` placeholder chooses between.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from game.paths import ASSETS

DEFAULT_LANGUAGE = "en"
_FOLDER = ASSETS / "text"
_LONGEST_NAME = 24
_language = DEFAULT_LANGUAGE


class Span(NamedTuple):
    words: str
    stressed: bool


Phrase = tuple[Span, ...]


def languages() -> list[str]:
    """The codes of the languages that have a catalogue."""
    return sorted(path.stem for path in _FOLDER.glob("*.toml") if "." not in path.stem)


def current_language() -> str:
    return _language


def use_language(language: str) -> bool:
    """Switch language. Says whether it has a catalogue; without one, English is used."""
    global _language
    available = (_FOLDER / f"{language}.toml").is_file()
    _language = language if available else DEFAULT_LANGUAGE
    return available


def phrase(key: str, /, **values: object) -> Phrase:
    """The text with its emphasis. Values go in last, so a name is never read as markup."""
    templates = catalogue(_language)
    if key not in templates:
        key += ".one" if values.get("count") == 1 else ".other"
    parts = enumerate(templates[key].split("*"))
    return tuple(Span(part.format_map(values), index % 2 == 1) for index, part in parts if part)


def say(key: str, /, **values: object) -> str:
    return "".join(span.words for span in phrase(key, **values))


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def translated(section: str, name: str) -> str:
    """A name from a level file in the players' language, or as it is if the catalogue lacks it."""
    return catalogue(_language).get(f"{section}.{name}", name)


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Every template of a language by its dotted key, with English filling the gaps."""
    templates = {} if language == DEFAULT_LANGUAGE else dict(catalogue(DEFAULT_LANGUAGE))
    for path in (_FOLDER / f"{language}.toml", *sorted(_FOLDER.glob(f"{language}.*.toml"))):
        templates.update(_flatten(tomllib.loads(path.read_text(encoding="utf-8")), ""))
    return templates


def _flatten(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
