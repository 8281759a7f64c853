"""Loads pygame-gui's theme at the window's scale."""

import json
from typing import Any

from game.base.paths import ASSETS
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import PictureCache

# `theme.json` gives these lengths, and the sizes of fonts, in design units.
_LENGTHS = ("border_width", "shape_corner_radius", "padding")


def scaled_theme(pictures: PictureCache) -> dict[str, Any]:
    def scaled(block: dict[str, Any]) -> dict[str, Any]:
        for key in block.keys() & _LENGTHS:
            lengths = (
                max(1, round(int(n) * pictures.scale)) * (n != "0") for n in block[key].split(",")
            )
            block[key] = ",".join(map(str, lengths))
        if "regular_path" in block:
            block["size"] = str(pictures.letter_pixels(int(block["size"])))
            block["regular_path"] = str(Typeface[block["regular_path"]].value)
        return block

    theme: dict[str, Any] = json.loads(
        (ASSETS / "theme.json").read_text(encoding="utf-8"), object_hook=scaled
    )
    return theme
