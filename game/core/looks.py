"""The colours and portraits that players choose from, and which seat ends up with which."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar


class Colour(StrEnum):
    BLUE = "blue"
    AMBER = "amber"
    GREEN = "green"
    ROSE = "rose"
    IVORY = "ivory"


class Portrait(StrEnum):
    CAT = "cat"
    JACKAL = "jackal"
    FALCON = "falcon"
    CROCODILE = "crocodile"
    IBIS = "ibis"
    HARE = "hare"
    HIPPO = "hippo"
    CAMEL = "camel"
    RAM = "ram"
    BABOON = "baboon"
    COBRA = "cobra"
    OWL = "owl"
    LIONESS = "lioness"


# Players choose among these. Each of the others belongs to a named opponent.
PLAYER_PORTRAITS = tuple(Portrait)[: len(Colour)]


class Look(NamedTuple):
    colour: Colour
    portrait: Portrait


# By seat. It goes on past the last seat, since Enigma's tiles also have cells that nobody plays.
Looks = tuple[Look, ...]
USUAL_LOOKS: Looks = tuple(map(Look, Colour, PLAYER_PORTRAITS))

_Option = TypeVar("_Option")


def share_out(wishes: Sequence[_Option | None], options: Sequence[_Option]) -> list[_Option]:
    """Give each option to one seat: the first that asks for it, else the seat of its own index.

    Seats that are left get what is left, in order.
    """
    given: dict[int, _Option] = {}
    for seat, option in (*enumerate(wishes), *enumerate(options)):
        if option is not None and seat not in given and option not in given.values():
            given[seat] = option
    left = (option for option in options if option not in given.values())
    return [given[seat] if seat in given else next(left) for seat in range(len(options))]
