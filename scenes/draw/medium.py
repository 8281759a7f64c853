"""What a display is looked at on: a screen in a room, or a phone in one player's hand."""

from typing import NamedTuple, Self

_DESIGN_SHORT_SIDE = 1080


class Medium(NamedTuple):
    least_text: float  # the smallest readable letters, in the display's pixels
    least_target: float  # the smallest thing that can be pressed, likewise
    is_private: bool  # whether only one player can see it

    @classmethod
    def screen(cls, size: tuple[int, int]) -> Self:
        pixel = min(size) / _DESIGN_SHORT_SIDE
        return cls(18 * pixel, 48 * pixel, False)

    @classmethod
    def phone(cls, pixels_per_css_pixel: float) -> Self:
        return cls(12 * pixels_per_css_pixel, 44 * pixels_per_css_pixel, True)
