"""pygame-gui's theme, at the window's scale."""

import json
from typing import Any

from game.paths import ASSETS
from scenes.draw.fonts import Face
from scenes.draw.studio import Studio

# The file gives these, and the sizes of fonts, in design units.
_LENGTHS = ("border_width", "shape_corner_radius", "padding")


def scaled_theme(studio: Studio) -> dict[str, Any]:
    def scaled(block: dict[str, Any]) -> dict[str, Any]:
        for key in block.keys() & _LENGTHS:
            lengths = (
                max(1, round(int(n) * studio.scale)) * (n != "0") for n in block[key].split(",")
            )
            block[key] = ",".join(map(str, lengths))
        if "regular_path" in block:
            block["size"] = str(studio.letter_pixels(int(block["size"])))
            block["regular_path"] = str(Face[block["regular_path"]].value)
        return block

    theme: dict[str, Any] = json.loads(
        (ASSETS / "theme.json").read_text(encoding="utf-8"), object_hook=scaled
    )
    return theme
