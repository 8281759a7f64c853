"""The small parts of menus that stand for kinds, grades and levels."""

from pygame import Surface, Vector2

from game.puzzles.packs import Entry
from game.puzzles.shards import Shards
from game.puzzles.tangram import Polygon
from scenes import theme
from scenes.arcade import ornaments
from scenes.draw import svg
from scenes.draw.effects import greyed, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.frames import chamber_badge
from scenes.kit.skin import BRASS
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import Align, Child, Column, Fitted, Image, Node, Text

_RIM = 2.5
_LOCKED_OPACITY = 0.6


def level_emblem(entry: Entry, solved: bool, locked: bool = False) -> Node:
    """Return a named figure's outline, which is gold once solved, or else its kind's badge."""

    def fitted(size: Size) -> Picture:
        if entry.name and isinstance(entry.puzzle, Shards):
            emblem = figure(entry.puzzle.outline, size, solved)
        else:
            emblem = chamber_badge(entry.puzzle.kind, min(*size, IconSize.HUGE))
        return tinted(greyed(emblem), opacity=_LOCKED_OPACITY) if locked else emblem

    return Fitted(fitted, grow=1)


def level_tile(emblem: Node, name: str, grade: int, *below: Child) -> Node:
    return Column(
        emblem,
        Text(name, TypeSize.LARGE, align=Align.CENTRE),
        Image(ornaments.grade_pips(grade, IconSize.BADGE)),
        *below,
        gap=Gap.TIGHT,
    )


@picture
def figure(
    pictures: PictureCache, outline: tuple[Polygon, ...], size: Size, solved: bool
) -> Surface:
    xs, ys = zip(*(point for ring in outline for point in ring), strict=True)
    middle = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    across, down = (max(1, length - 2 * _RIM) for length in size)
    unit = min(across / max(1, max(xs) - min(xs)), down / max(1, max(ys) - min(ys)))
    sheet = Sheet(pictures, size)
    edge = "".join(
        svg.polygon(sheet.rect.center + (point - middle) * unit for point in ring)
        for ring in outline
    )
    fill, rim = (theme.GILT, theme.CREAM) if solved else (BRASS.recess, theme.ENERGY)
    return sheet.shapes(svg.fill(edge, fill), svg.stroke(edge, rim, _RIM))
