"""The dialog in which a seat picks its portrait and its colour."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.looks import PLAYER_PORTRAITS, Colour, Portrait
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import paragraph
from scenes.kit.controls import Widget, choice, side_by_side
from scenes.kit.players import portrait, symbol
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog
from scenes.table.roster import Roster


class LookDialog(Dialog):
    size = (1020, 680)

    def __init__(self, context: Context, skin: Skin, roster: Roster, seat: int) -> None:
        name = roster.seats()[seat].shown_name
        super().__init__(context, skin, partial(say, "setup.look", name=name))
        self._roster = roster
        self._seat = seat

    def controls(self) -> Iterable[Widget]:
        look = self._roster.looks[self._seat]
        for animal, rect in self._portraits().items():
            action = partial(self._roster.choose_portrait, self._seat, animal)
            yield choice(f"portrait-{animal}", rect, "", animal is look.portrait, action)
        for colour, rect in self._colours().items():
            action = partial(self._roster.choose_colour, self._seat, colour)
            yield choice(f"colour-{colour}", rect, "", colour is look.colour, action)
        yield from super().controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        note = paragraph(say("setup.look_swaps"), 26, self.body.width, self.skin.soft, True)
        canvas.draw(note, (self.body.centerx, self.body.bottom - 22))

    def draw_above(self, canvas: Canvas) -> None:
        look = self._roster.looks[self._seat]
        for animal, rect in self._portraits().items():
            canvas.draw(portrait(look._replace(portrait=animal), 148), rect.move(0, -8).center)
        for colour, rect in self._colours().items():
            canvas.draw(symbol(colour, 84), rect.move(0, -8).center)

    def _portraits(self) -> dict[Portrait, FRect]:
        line = FRect(self.body.topleft, (self.body.width, 196))
        return dict(zip(PLAYER_PORTRAITS, side_by_side(line, len(PLAYER_PORTRAITS)), strict=True))

    def _colours(self) -> dict[Colour, FRect]:
        line = FRect(self.body.x, self.body.y + 216, self.body.width, 132)
        return dict(zip(Colour, side_by_side(line, len(Colour)), strict=True))
