"""How buttons look."""

from pygame import Surface

from scenes.draw import svg
from scenes.draw.art import icon
from scenes.draw.effects import add_shadow
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import line_size, row, words
from scenes.draw.painter import NarrowSheet, Painter
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.controls import ButtonControl, Style
from scenes.kit.skin import Skin
from scenes.theme import (
    BAD,
    CHOSEN_PLATE,
    CREAM,
    DANGER_PLATE,
    DEEP_GOLD,
    ENERGY,
    ENERGY_GLOW,
    GILT,
    GLOW,
    INK,
    MUTED,
    OLD_BRASS,
    PALE_BRASS,
    PALE_ENERGY,
    TEXT,
    WHITE,
    Gap,
    TypeSize,
)

_LIP = 5
_PLATE_END = 28  # holds a corner and its glow
_NARROW = 184  # below this width the icon goes above the label
_LARGE, _LARGE_ZOOM = 128, 1.6  # from this height on, such an icon and label are enlarged
INKS = {
    Style.PLAIN: (TEXT, PALE_BRASS),
    Style.PRIMARY: (INK, INK),
    Style.DANGER: (TEXT, BAD),
    Style.CHOSEN: (WHITE, PALE_ENERGY),
    Style.DIMMED: (MUTED, MUTED),
}


def button_size(
    pictures: PictureCache,
    skin: Skin,
    button: ButtonControl,
    height: float,
    is_menu: bool,
    least: float,
) -> Size:
    """Return the size at which a button's label need not shrink. `least` is that of any text."""
    if not button.label:
        return height * 1.2, height
    size = max(least, TypeSize.BODY) if is_menu else _label_size(height, least)
    label = line_size(pictures, button.label, size, Typeface.BOLD if is_menu else skin.label)[0]
    if button.icon:
        return max(_NARROW, label + size + 4 * Gap.USUAL), height
    return max(height, label + 2 * Gap.WIDE), height


def draw_button(
    painter: Painter, skin: Skin, button: ButtonControl, hovered: bool, held: bool, least: float = 0
) -> None:
    _draw_plate(painter, skin, button, hovered, held)
    x, y = button.rect.centerx, button.rect.centery - (0 if held else _LIP / 2)
    zoom = max(_LARGE_ZOOM if button.rect.height >= _LARGE else 1, least / TypeSize.CAPTION)
    if button.icon and button.label and button.rect.width < _NARROW * zoom:
        painter.draw(_icon(button, 32 * zoom), (x, y - 14 * zoom))
        label = words(
            button.label, 22 * zoom, INKS[button.look][0], skin.label, button.rect.width - 16
        )
        painter.draw(label, (x, y + 18 * zoom))
    else:
        painter.draw(_face(skin, button, least), (x, y))


def draw_menu_button(
    painter: Painter, skin: Skin, button: ButtonControl, hovered: bool, held: bool, least: float = 0
) -> None:
    """Draw a form's button. The icon keeps to the left, so that those of a column line up."""
    _draw_plate(painter, skin, button, hovered, held)
    rect, y = button.rect, button.rect.centery - (0 if held else _LIP / 2)
    indent = 44 if button.icon and button.label else 0
    if button.icon:
        painter.draw(_icon(button, 34), (rect.left + 42 if indent else rect.centerx, y))
    if button.label:
        room = rect.width - 24 - indent * 1.3
        label = words(
            button.label, max(least, TypeSize.BODY), INKS[button.look][0], Typeface.BOLD, room
        )
        painter.draw(label, (rect.centerx + indent / 2, y))


def _draw_plate(
    painter: Painter, skin: Skin, button: ButtonControl, hovered: bool, held: bool
) -> None:
    lit = hovered and not button.refusal
    x, y = button.rect.center
    painter.draw(
        plate(skin, (round(button.rect.width), round(button.rect.height)), button.look, lit),
        (x, y + 2 * held),
    )


def _icon(button: ButtonControl, size: float) -> Picture:
    return icon(button.icon, size, INKS[button.look][1])


@picture
def plate(
    pictures: PictureCache, skin: Skin, size: Size, style: Style, lit: bool = False
) -> Surface:
    # A bar tells the chosen one of a row by shape as well as by colour. It cannot be widened.
    sheet = NarrowSheet(pictures, size, size[0] if style is Style.CHOSEN else _PLATE_END)
    width, height = sheet.rect.size
    colours, (_, rim, glow) = plate_colours(skin, style, lit), _colours(skin, style)
    top = skin.outline(1.5, 1.5, width - 3, height - 3 - _LIP, skin.corner)
    gloss = skin.outline(6, 6, width - 12, height * 0.4, skin.corner - 4)
    sheet.shapes(
        svg.fill(skin.outline(0, 2, width, height - 2, skin.corner), svg.darker(colours[-1], 0.55)),
        svg.fill(top, colours),
        svg.fill(gloss, WHITE, {Style.DIMMED: 0, Style.PRIMARY: 0.2}.get(style, 0.07)),
        svg.stroke(top, rim, 2.5),
        svg.fill(svg.rounded_box(width * 0.3, height - _LIP - 9, width * 0.4, 6, 3), WHITE)
        if style is Style.CHOSEN
        else "",
    )
    return sheet.widen(add_shadow(pictures, sheet.surface, 4, glow, 10))


def plate_colours(skin: Skin, style: Style, lit: bool) -> tuple[str, ...]:
    """Return a plate's gradient. A `lit` one is lighter only below, to keep its label clear."""
    top, *lower = _colours(skin, style)[0]
    return top, *(svg.lighter(colour, 0.16 * lit) for colour in lower)


def _colours(skin: Skin, style: Style) -> tuple[tuple[str, ...], svg.Paint, str]:
    """The face, the rim and the glow."""
    brass = (PALE_BRASS, OLD_BRASS)
    match style:
        case Style.PLAIN:
            return skin.button, brass, ""
        case Style.PRIMARY:
            return GILT, (CREAM, DEEP_GOLD), GLOW
        case Style.DANGER:
            return DANGER_PLATE, brass, ""
        case Style.CHOSEN:
            return CHOSEN_PLATE, ENERGY, ENERGY_GLOW
        case Style.DIMMED:
            return (skin.panel[1], skin.recess), svg.lighter(skin.panel[1], 0.14), ""


def _label_size(height: float, least: float) -> float:
    return max(least, min(38, round(height * 0.37)))


def _face(skin: Skin, button: ButtonControl, least: float) -> Picture:
    size = _label_size(button.rect.height, least)
    parts = [_icon(button, size + 6)] if button.icon else []
    if button.label:
        room = button.rect.width - 28 - (size + 16) * len(parts)
        parts.append(words(button.label, size, INKS[button.look][0], skin.label, room))
    return row(*parts, gap=10)
