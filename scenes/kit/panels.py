"""Panels, recesses, pills and other backgrounds. Draw each at the centre of its rectangle."""

from pygame import Surface

from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, add_shadow, mirrored, resized
from scenes.draw.painter import NarrowSheet, Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.skin import Skin
from scenes.theme import WHITE

_PANEL_END = 40  # holds a corner, its ornament and its glow
_RECESS_CORNER = 12


@picture
def panel(
    pictures: PictureCache, skin: Skin, size: Size, accent: str = "", ornate: bool = False
) -> Surface:
    """A raised panel with a rim. An `accent` colour tints it and makes it glow."""
    sheet = NarrowSheet(pictures, size, _PANEL_END)
    width, height = sheet.rect.size
    top, bottom = skin.panel
    if accent:
        top, bottom = svg.mix(top, accent, 0.24), svg.mix(bottom, accent, 0.07)
    edge = skin.outline(1.5, 1.5, width - 3, height - 3, skin.corner)
    sheet.shapes(
        svg.fill(edge, (top, bottom)),
        svg.stroke(skin.outline(6, 6, width - 12, height - 12, skin.corner - 3), WHITE, 1, 0.08),
        svg.stroke(edge, accent or skin.rim, 3 if accent else 2),
    )
    if ornate:
        add_corners(sheet, skin, 38)
    return add_grain(sheet.widen(add_shadow(pictures, sheet.surface, 7, accent, 16)), 14)


def add_corners(sheet: Sheet, skin: Skin, size: float) -> None:
    if not skin.ornament:
        return
    for right in (False, True):
        for low in (False, True):
            corner = mirrored(art(skin.ornament, size), right, low)
            at = (sheet.rect.width - size) * right, (sheet.rect.height - size) * low
            sheet.draw(corner, at, "topleft")


@picture
def recess(pictures: PictureCache, skin: Skin, size: Size, rim: str = "") -> Surface:
    """A sunken area within a panel."""
    sheet = NarrowSheet(pictures, size, _RECESS_CORNER + 2)
    width, height = sheet.rect.size
    hollow = svg.rounded_box(1, 1, width - 2, height - 4, _RECESS_CORNER)
    sheet.shapes(
        svg.fill(svg.rounded_box(1, 3, width - 2, height - 4, _RECESS_CORNER), skin.soft, 0.22),
        svg.fill(hollow, (svg.darker(skin.recess, 0.45), *[skin.recess] * 4)),
        *([svg.fill(hollow, skin.button[0], 0.35), svg.stroke(hollow, rim, 2)] if rim else []),
    )
    return sheet.widen(sheet.surface)


@picture
def box(
    pictures: PictureCache,
    size: Size,
    radius: float,
    fill: svg.Paint = "",
    rim: svg.Paint = "",
    width: float = 2,
    *,
    opacity: float = 1,
    dashed: bool = False,
) -> Surface:
    """A rounded box. `opacity` applies to the fill and not to the rim."""
    inset = width / 2 if rim else 0
    sheet = NarrowSheet(pictures, size, size[0] if dashed else radius + 2 * inset)
    edge = svg.rounded_box(inset, inset, sheet.rect.width - 2 * inset, size[1] - 2 * inset, radius)
    sheet.shapes(
        svg.fill(edge, fill, opacity) if fill else "",
        svg.stroke(edge, rim, width, dashed=dashed) if rim else "",
    )
    return sheet.widen(sheet.surface)


@picture
def pill(
    pictures: PictureCache, content: Picture, fill: svg.Paint, rim: str, height: float = 40
) -> Surface:
    """A picture on a rounded background that is as wide as it needs."""
    sheet = Sheet(pictures, (pictures.measure(content)[0] + height * 0.7, height))
    sheet.draw(box(sheet.rect.size, height / 2, fill, rim), sheet.rect.center)
    sheet.draw(content, sheet.rect.center)
    return add_shadow(pictures, sheet.surface, 3)


@picture
def disc(
    pictures: PictureCache,
    content: Picture,
    size: float,
    fill: svg.Paint,
    rim: svg.Paint = "",
    width: float = 2,
) -> Surface:
    """A picture on a round background."""
    sheet = Sheet(pictures, (size, size))
    sheet.draw(box((size, size), size / 2, fill, rim, width), sheet.rect.center)
    sheet.draw(content, sheet.rect.center)
    return sheet.surface


def flipping(front: Picture, back: Picture, size: Size, progress: float) -> Picture:
    """A card or a tile at `progress` through being turned from its back to its front."""
    if not 0 < progress < 1:
        return front if progress else back
    share = max(1, round(abs(2 * progress - 1) * 8)) / 8
    return resized(back if progress < 0.5 else front, (size[0] * share, size[1]))
