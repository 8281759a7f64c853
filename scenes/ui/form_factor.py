"""All that a view knows of the place where it is shown."""

import math
from dataclasses import dataclass
from typing import Self

from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Size
from scenes.input.devices import Device


@dataclass(frozen=True)
class FormFactor:
    """Lengths are in the pane's own design units."""

    size: Size
    least_text: float
    least_target: float
    is_private: bool  # whether it is hidden from the other players
    device: Device | None  # the keys or the pad in hand; None for a mouse or a finger
    language: str

    @classmethod
    def of(cls, canvas: Canvas, device: Device | None, language: str) -> Self:
        medium, scale = canvas.display.medium, canvas.viewport.scale
        least_text, least_target = (math.ceil(round(n / scale, 1)) for n in medium[:2])
        return cls(canvas.rect.size, least_text, least_target, medium.is_private, device, language)

    @property
    def is_tall(self) -> bool:
        return self.size[1] > self.size[0]
