"""Where the parts of a phone's pane lie, and the base of the panes that ask for one move."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect, Surface

from game.base.errors import IllegalMoveError
from game.base.text import Phrase
from game.core.move import Move
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.fonts import Face
from scenes.draw.lettering import text_block
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.controls import Button, Style, split_bottom, split_left, split_right, split_top
from scenes.kit.panels import panel
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import Skin
from scenes.stack.phone_pane import TARGET, PhonePane

GAP = 12
ACTION_HEIGHT = TARGET + 12
_ACTION_WIDTH = 340


class PhoneLayout:
    """A prompt above a stage. Under them come the choices and the main button, near the thumbs."""

    def __init__(self, screen: FRect, choice_lines: int = 1) -> None:
        page = screen.inflate(-2 * GAP, -2 * GAP)
        is_tall = screen.height > screen.width
        self.prompt, self.body = split_top(page, 108 if is_tall else 64, GAP)
        if is_tall:
            self.action, rest = split_bottom(self.body, ACTION_HEIGHT, GAP)
            self.choices, self.stage = split_bottom(rest, 150 * choice_lines, GAP)
        else:
            foot, self.stage = split_bottom(self.body, 124, GAP)
            action, self.choices = split_right(foot, _ACTION_WIDTH, GAP)
            self.action = action.inflate(0, ACTION_HEIGHT - action.height)


class DecisionPane(PhonePane, ABC):
    """Lasts for one decision of one seat."""

    def __init__(self, canvas: Canvas, seat: int, play: Callable[[Move], object]) -> None:
        super().__init__((), canvas)
        self.seat = seat
        self.layout = PhoneLayout(self.screen)
        self._play = play

    @abstractmethod
    def prompt(self) -> Phrase: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas) -> None: ...

    def arrange(self) -> None:
        self.layout = PhoneLayout(self.screen)

    def submit(self, move: Move) -> None:
        try:
            self._play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))

    def main_button(self, action: Callable[[], object], label: str, refusal: str = "") -> Button:
        return Button("confirm", self.layout.action, action, label, "", Style.PRIMARY, refusal)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ground(self.skin.recess, self.screen.size), (0, 0), "topleft")
        draw_prompt(canvas, self.layout.prompt, self.skin, self.seat, self.prompt())
        self.draw_body(canvas)


@picture
def ground(pictures: PictureCache, colour: str, size: Size) -> Surface:
    """A plain background, which costs next to nothing in a JPEG, unlike the scenery."""
    surface = Sheet(pictures, size).surface.convert()
    surface.fill(colour)
    return surface


@cached_draw
def draw_prompt(
    canvas: Canvas, rect: FRect, skin: Skin, seat: int, line: Phrase, size: float = 30
) -> None:
    canvas.draw(panel(skin, rect.size, seat_colour(canvas, seat)), rect.center)
    mark, room = split_left(rect.inflate(-size, -12), size * 1.8, 6)
    canvas.draw(symbol(seat, size * 1.6), mark.center)
    text = "".join(span.words for span in line)
    canvas.draw(text_block(text, size, room.size, face=Face.BOLD), room.center)
