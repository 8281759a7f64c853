"""Explains a TOML syntax error to someone who typed the file in Notepad."""

import re
import unicodedata
from collections.abc import Callable

import tomli

_LONGEST_QUOTED_LINE = 200
_STRAIGHT_QUOTES = str.maketrans("“”„‟″«»\u2018’\u201a", '"""""""\'\'\'')
_COMMENT = r"(?:\s+#.*)?$"


def explain_toml_error(text: str, error: tomli.TOMLDecodeError) -> tuple[str, dict[str, object]]:
    """Return the catalogue key and values of a message that names the line and what to write."""
    lines = text.rstrip().split("\n")
    number = min(error.lineno, len(lines))
    line = lines[number - 1].strip()[:_LONGEST_QUOTED_LINE]
    if re.match("Cannot (overwrite|declare|redefine)", str(error)):
        return "toml.repeated", {"number": number, "line": line}
    if not _is_valid(line):
        for mistake, correct in _CORRECTIONS.items():
            if _is_valid(corrected := correct(line)):
                return f"toml.{mistake}", {"number": number, "line": corrected}
    return "toml.unreadable", {"number": number, "line": line}


def _is_valid(line: str) -> bool:
    try:
        tomli.loads(line)
    except ValueError:
        return False
    return True


def _straighten_quotes(line: str) -> str:
    """Replace the curly quotes around values, and keep an apostrophe inside a word."""
    return re.sub(r"\B\W|\W\B", lambda mark: mark[0].translate(_STRAIGHT_QUOTES), line)


def _single_quote_paths(line: str) -> str:
    return re.sub(r'"([^"]*\\[^"]*)"', r"'\1'", line)


def _quote_value(line: str) -> str:
    """Put the value in quotes, or each word of a list. Half a pair of quotes is completed."""
    found = re.match(rf"([\w.-]+)\s*[=:]\s*(\S.*?){_COMMENT}", line)
    if not found:
        return line
    name, value = found.groups()
    if value.startswith("["):
        return f"{name} = " + re.sub(r"""["']?([^\W\d]\w*)["']?""", r'"\1"', value)
    value = value.strip("\"'")
    return f"{name} = '{value}'" if "\\" in value or '"' in value else f'{name} = "{value}"'


def _bracket_numbers(line: str) -> str:
    """Write several numbers as a list, whatever separates or half encloses them."""
    found = re.match(rf"([\w.-]+)\s*=\s*[\[(]?(\d+(?:[,;\s]+\d+)+)[,\s]*[\])]?{_COMMENT}", line)
    numbers = re.findall(r"\d+", found[2]) if found else []
    return f"{found[1]} = [{', '.join(str(int(n)) for n in numbers)}]" if found else line


# The first correction that makes the line valid is suggested. Each key is in the catalogue.
_CORRECTIONS: dict[str, Callable[[str], str]] = {
    "backslash": _single_quote_paths,
    "curly_quotes": lambda line: _single_quote_paths(_straighten_quotes(line)),
    "lookalike": lambda line: unicodedata.normalize("NFKC", line).replace("\u200b", ""),
    "leading_zero": lambda line: re.sub(rf"=\s*(0\d+){_COMMENT}", r'= "\1"', line),
    "equals_sign": lambda line: re.sub(r"^([\w.-]+)(?:\s*:\s*|\s+(?=[^=\s]))", r"\1 = ", line),
    "comment": lambda line: re.sub(r"(^|\s)(?://|;)", r"\1#", line, count=1),
    "list": _bracket_numbers,
    "quotes": _quote_value,
}
