"""What the loaders of the files in `levels/` share."""

import re

from game.errors import DataError
from game.reading import Node

FORMAT = 1


def check_format(node: Node) -> None:
    if (found := node.integer()) != FORMAT:
        raise DataError("data.unknown_format", found=found, known=FORMAT)


def spelled(text: str) -> int | str:
    """The whole number that a cell or a property spells, or else its text.

    A spreadsheet may show 3 as 3.0 or 3,00. Three zeros could be thousands, so they stay text.
    """
    found = re.fullmatch(r"([+-]?\d{1,18})(?:[.,]00?)?", text.strip())
    return int(found[1]) if found else text
