"""The two visual styles: brass for Enigma, and lapis for Amun-Re and the title."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes.draw import svg
from scenes.draw.fonts import Typeface
from scenes.theme import BRASS_RIM, DARK_BRASS, DUSK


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
    panel=("#173b49", "#0c212e"),
    rim=(BRASS_RIM, "#62502e"),
    recess="#091a25",
    button=("#35687c", "#173b4d"),
    soft="#a9c4cc",
    heading=Typeface.DISPLAY,
    label=Typeface.DISPLAY,
)
LAPIS = Skin(
    outline=svg.rounded_box,
    corner=16,
    ornament="",
    panel=("#1f2c66", "#111840"),
    rim=("#d9b468", DARK_BRASS),
    recess=DUSK,
    button=("#33478f", "#1c2762"),
    soft="#b9c0e0",
    heading=Typeface.CARVED,
    label=Typeface.BOLD,
)
