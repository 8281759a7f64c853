"""The catalogue of everything that players read, kept in `assets/text/`.

A template holds `{placeholders}`, marks emphasis with `*asterisks*`, and may have `one` and
`other` forms, which the `count` placeholder chooses between. A pair of Korean particles in
braces, such as `{이/가}`, becomes the one that suits the word before it.

There is no language setting. Whoever addresses a reader, be it a pane or the command line, does so
within `speaking`, and all text that is worded meanwhile is in that reader's language.
"""

import contextlib
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

import tomli

from game.base.korean import PARTICLES, particle
from game.base.paths import ASSETS
from game.base.toml_mistakes import explain_toml_error

DEFAULT_LANGUAGE = "en"
_FOLDER = ASSETS / "text"
_LONGEST_NAME = 24
_DEFAULT_NAME_PREFIXES = ("seat_name.", "opponent_name.", "kiosk.visitor")
_PARTICLE = re.compile(r"\{(" + "|".join(PARTICLES) + r")\}")
_spoken = ContextVar("spoken", default=DEFAULT_LANGUAGE)


class Span(NamedTuple):
    """A run of text that is either all emphasised or all plain."""

    words: str
    stressed: bool


Phrase = tuple[Span, ...]


def languages() -> list[str]:
    """Return the codes of the languages that have a catalogue."""
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def first_known(wanted: Iterable[str | None]) -> str:
    """Return the first of some languages that has a catalogue, or else English."""
    known = languages()
    return next((code for code in wanted if code and code in known), DEFAULT_LANGUAGE)


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word all text in a language until the block ends. Other threads are not affected."""
    outer = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(outer)


def current_language() -> str:
    """Return the language of the innermost `speaking`, or English outside any."""
    return _spoken.get()


def phrase(key: str, /, **values: object) -> Phrase:
    """Return a text as spans. Values are filled in last, so a name is never read as markup."""
    templates = catalogue(_spoken.get())
    if key not in templates:
        key += ".one" if values.get("count") == 1 else ".other"
    spans, written = [], ""
    for index, part in enumerate(templates[key].split("*")):
        start = len(written)
        for place, piece in enumerate(_PARTICLE.split(part)):
            written += particle(written, piece) if place % 2 else piece.format_map(values)
        if part:
            spans.append(Span(written[start:], index % 2 == 1))
    return tuple(spans)


def say(key: str, /, **values: object) -> str:
    """Return a text in the current language, without its emphasis."""
    template = catalogue(_spoken.get()).get(key)
    if template is not None and "{" not in template:  # a shortcut: most labels have no values
        return template.replace("*", "")
    return "".join(span.words for span in phrase(key, **values))


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def translated(section: str, name: str) -> str:
    """Translate a name from a level file, or return it unchanged if the catalogue lacks it."""
    return catalogue(_spoken.get()).get(f"{section}.{name}", name)


def translate_default_name(name: str) -> str:
    """Translate a seat's default name into the current language. Return any other unchanged."""
    key = _default_name_keys().get(name)
    return say(key) if key else name


@cache
def _default_name_keys() -> dict[str, str]:
    entries = (entry for language in languages() for entry in own_texts(language).items())
    return {name: key for key, name in entries if key.startswith(_DEFAULT_NAME_PREFIXES)}


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Return a language's templates by dotted key, with English filling the gaps."""
    if language == DEFAULT_LANGUAGE:
        return raw_templates(language)
    english, own = catalogue(DEFAULT_LANGUAGE), _valid_templates(language)
    singulars = (key for key in english if key.endswith(".one"))
    plurals = {key: key.removesuffix("one") + "other" for key in singulars}
    return {**english, **{one: own[other] for one, other in plurals.items() if other in own}, **own}


@cache
def own_texts(language: str) -> Mapping[str, str]:
    """Return the texts in a language's own file, or none if it cannot be read."""
    with contextlib.suppress(OSError, ValueError):
        return {key: text for key, text in raw_templates(language).items() if isinstance(text, str)}
    return {}


@cache
def raw_templates(language: str) -> Mapping[str, Any]:
    """Return the templates in a language's own file, unchecked."""
    return dict(_flatten(tomli.loads(_read(language)), ""))


def placeholders(template: str) -> set[tuple[str, str]]:
    """Return the name and the format of each placeholder in a template."""
    parts = (Formatter().parse(_PARTICLE.sub("", part)) for part in template.split("*"))
    fields = (field for part in parts for field in part if field[1] is not None)
    return {
        (f"{name}!{conversion}" if conversion else f"{name}", spec or "")
        for _, name, spec, conversion in fields
    }


def _valid_templates(language: str) -> dict[str, str]:
    """Return a language's usable templates, and warn about those that would fail when shown."""
    english = catalogue(DEFAULT_LANGUAGE)
    try:
        own = raw_templates(language)
    except tomli.TOMLDecodeError as error:
        key, values = explain_toml_error(_read(language), error)
        _warn(language, english[key].format_map(values))
        return {}
    except UnicodeError:
        _warn(language, english["data.not_utf8"])
        return {}
    except (OSError, ValueError) as error:
        _warn(language, str(error))
        return {}
    if bad := [
        key for key, template in own.items() if not _is_valid_template(template, key, english)
    ]:
        _warn(language, english["cli.bad_templates"].format(keys=", ".join(bad)))
    return {key: template for key, template in own.items() if key not in bad}


def _is_valid_template(template: object, key: str, english: Mapping[str, str]) -> bool:
    """Whether a template has paired asterisks, and only placeholders that the English one has."""
    if not isinstance(template, str) or template.count("*") % 2:
        return False
    if "{" not in template and "}" not in template:
        return True
    forms = {key, f"{key}.other", re.sub(r"\.one$", ".other", key)}
    known = {field for form in forms for field in placeholders(english.get(form, ""))}
    try:
        return placeholders(template) <= known | {(name, "") for name, _ in known}
    except ValueError:
        return False


def _warn(language: str, cause: str) -> None:
    warning = catalogue(DEFAULT_LANGUAGE)["cli.bad_translation"]
    print(warning.format(file=_file_of(language), cause=cause), file=sys.stderr)


def _read(language: str) -> str:
    return _file_of(language).read_text(encoding="utf-8-sig")


def _file_of(language: str) -> Path:
    return _FOLDER / f"{language}.toml"


def _flatten(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
