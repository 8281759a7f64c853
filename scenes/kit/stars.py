"""The stars that levels, daily puzzles and the journey give."""

from pygame import Surface, Vector2

from game.arcade.stars import MOST_STARS
from scenes import theme
from scenes.draw import svg
from scenes.draw.lettering import row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture

_FACET, _RIM = theme.DEEP_GOLD, (theme.CREAM, theme.DEEP_GOLD)


def star_corners(size: float, inner: float, count: int) -> list[Vector2]:
    """Return the corners of a star with `count` tips. `inner` is the notches' share of its size."""
    reaches = (size / 2 * (inner if index % 2 else 1) for index in range(2 * count))
    return [Vector2(0, -reach).rotate(180 * i / count) for i, reach in enumerate(reaches)]


@picture
def star(pictures: PictureCache, size: float, lit: bool = True) -> Surface:
    """A star. An unearned one is hollow, so that it differs in more than colour."""
    middle = Vector2(size / 2, size * 0.54)
    corners = [middle + point for point in star_corners(size * 0.96, 0.5, 5)]
    edge, sheet = svg.polygon(corners), Sheet(pictures, (size, size))
    if not lit:
        return sheet.shapes(svg.fill(edge, theme.NIGHT), svg.stroke(edge, theme.STONE, size / 26))
    facets = (svg.polygon([middle, *corners[i : i + 2]]) for i in range(0, len(corners), 2))
    return sheet.shapes(
        svg.fill(edge, theme.GILT),
        *(svg.fill(facet, _FACET, 0.35) for facet in facets),
        svg.stroke(edge, _RIM, size / 26),
    )


def star_row(earned: int, size: float) -> Picture:
    return row(*(star(size, index < earned) for index in range(MOST_STARS)), gap=size / 10)


def star_total(total: int, size: float) -> Picture:
    return row(star(size * 1.1), words(f"{total:,}", size, theme.GOLD))
