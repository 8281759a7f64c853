"""What the loaders of the files in `levels/` share."""

from game.errors import DataError
from game.reading import Node

FORMAT = 1


def check_format(node: Node) -> None:
    if (found := node.integer()) != FORMAT:
        raise DataError("data.unknown_format", found=found, known=FORMAT)
