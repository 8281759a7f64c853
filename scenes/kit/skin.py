"""The two visual styles: brass for Enigma, and lapis for Amun-Re and the title."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes import theme
from scenes.draw import svg
from scenes.draw.fonts import Typeface


@dataclass(frozen=True, eq=False)
class Skin:
    outline: Callable[[float, float, float, float, float], str]
    corner: float
    ornament: str  # art for the corners of important panels
    panel: tuple[str, str]
    rim: tuple[str, str]
    recess: str
    button: tuple[str, str]
    soft: str  # secondary text
    heading: Typeface
    label: Typeface


BRASS = Skin(
    outline=svg.cut_box,
    corner=13,
    ornament="enigma/panel-corner",
    panel=(theme.TEAL, theme.DARK_SLATE),
    rim=(theme.BRASS_RIM, theme.SHADED_BRASS),
    recess=theme.DARK_TEAL,
    button=(theme.LIGHT_TEAL, theme.TEAL),
    soft=theme.MIST,
    heading=Typeface.DISPLAY,
    label=Typeface.DISPLAY,
)
LAPIS = Skin(
    outline=svg.rounded_box,
    corner=16,
    ornament="",
    panel=(theme.LAPIS_BLUE, theme.DARK_LAPIS),
    rim=(theme.LIGHT_BRASS, theme.DARK_BRASS),
    recess=theme.DUSK,
    button=(theme.LIGHT_LAPIS, theme.LAPIS_BLUE),
    soft=theme.LAVENDER,
    heading=Typeface.CARVED,
    label=Typeface.BOLD,
)
