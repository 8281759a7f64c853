"""What the modes without a clock share: hints, a shown solution and the puzzle's code."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.base.text import say
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.kit.controls import Button, side_by_side, split_left, stacked
from scenes.puzzles.layout import GAP, Layout
from scenes.stack.dialogs import Confirm

_BUTTONS_HEIGHT = 284
_NARROW_BUTTON = 112


class UntimedScene(PuzzleScene):
    def helps(self, layout: Layout, go_on: Callable[[], None], label: str) -> Iterator[Button]:
        """Yield the buttons that help, and one with `label` that leads on from the puzzle."""
        code, hint, show, onward = _button_rects(layout)
        yield self.code_button(code)
        if self.solving:
            yield self.hint_button(hint)
            yield Button("solution", show, self._demonstrate, say("arcade.practice.show"), "eye")
            yield Button("next", onward, go_on, label, "next")
        elif not self.awaits_ready:
            yield self.main_button("next", go_on, label, "next")

    def drop_puzzle(self, then: Callable[[], None]) -> None:
        """Go on, after asking if that would drop a half-built puzzle."""
        if self.half_built:
            self.push(Confirm(self.context, self.skin, "drop_puzzle", then), fade=False)
        else:
            then()
            self.input.debounce()

    def _demonstrate(self) -> None:
        self.enter(PuzzlePhase.UNSOLVED)
        self.bench.demonstrate()


def side_panel(layout: Layout) -> FRect:
    """Return what the buttons leave of the right column."""
    height = layout.right.height if layout.is_tall else layout.right.height - _BUTTONS_HEIGHT - GAP
    return FRect(layout.right.topleft, (layout.right.width, min(height, 732)))


def _button_rects(layout: Layout) -> list[FRect]:
    if layout.is_tall:
        code, rest = split_left(layout.beside_menu.union(layout.footer), _NARROW_BUTTON)
        hint, rest = split_left(rest, _NARROW_BUTTON)
        return [code, hint, *side_by_side(rest, 2)]
    column = layout.right.move_to(h=_BUTTONS_HEIGHT, bottom=layout.right.bottom)
    return [layout.beside_menu, *stacked(column, 3)]
