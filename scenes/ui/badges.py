"""Round emblems, for a kind of puzzle or an icon."""

from scenes import theme
from scenes.draw.art import icon
from scenes.kit.frames import chamber_badge, medallion
from scenes.ui.images import Image
from scenes.ui.node import Node


def kind_badge(kind: str, size: float) -> Node:
    return Image(chamber_badge(kind, size), width=size, height=size)


def icon_badge(name: str, size: float, colour: str = theme.GOLD) -> Node:
    return Image(medallion(icon(name, size / 2, colour), size), width=size, height=size)
