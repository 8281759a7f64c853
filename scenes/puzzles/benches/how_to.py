"""A looping animation of a workbench's controls, to show before the clock starts."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.base.text import say
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import mirrored, rotated, shadowed, soft_oval
from scenes.draw.lettering import words
from scenes.draw.motion import ease, progress_between, stepped
from scenes.draw.rects import around
from scenes.input.devices import Action, Device
from scenes.input.key_names import directions_name, key_name
from scenes.kit.buttons import draw_button
from scenes.kit.controls import ButtonControl
from scenes.kit.panels import box, panel, pill, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import screens_of_kind
from scenes.puzzles.benches.key_input import TOOL_ACTIONS
from scenes.puzzles.benches.miniatures import NUMBER_OFFSET, cup_point, draw_balance
from scenes.theme import CREAM, ENERGY, GOLD, NIGHT, WHITE

SIZE = (860, 320)
STEP_SECONDS = 1.7

_TEXT_SIZE = 34
_TILT_PER_WEIGHT = 4.5
_TOUCH = 0.4  # how far into a step the hand has arrived, and presses
_BESIDE_LABEL = Vector2(40, 14)  # so that the hand leaves what it presses readable
HAND_HEIGHT = 86
_FROM_FINGERTIP = Vector2(0.11, 0.47) * HAND_HEIGHT  # to the middle of its picture


def draw_how_to(
    canvas: Canvas,
    centre: Point,
    kind: str,
    seconds: float,
    device: Device | None = None,
    captions: bool = True,
) -> None:
    """Draw the animation at a time. It shows the buttons of `device`, or else a hand."""
    _Frame(around(centre, SIZE), kind, seconds, device, captions).draw(canvas)


def draw_hand(canvas: Canvas, fingertip: Vector2, alpha: float = 1, is_above: bool = False) -> None:
    """Draw the hand that shows where to touch. It points up, unless it `is_above` that place."""
    hand = shadowed(mirrored(art("learn/hand", HAND_HEIGHT), False, is_above), 5)
    x, y = _FROM_FINGERTIP
    canvas.draw(hand, fingertip + Vector2(x, -y if is_above else y), alpha=alpha)


def loop_seconds(kind: str) -> float:
    return len(_Frame(FRect(), kind, 0, None, False).steps) * STEP_SECONDS


class _Frame:
    """One frame of the animation, computed from the time alone."""

    def __init__(
        self, rect: FRect, kind: str, seconds: float, device: Device | None, captions: bool
    ) -> None:
        self.captions = captions
        self.rect, self.device, self.mini = rect, device, screens_of_kind(kind).miniature()
        self.steps = ["pick", *self.mini.tools, "carry", "done"]
        if self.mini.is_balance:
            self.steps = ["add", "add_more", "done"] if device else ["carry", "add_more", "done"]
        index, self.progress = divmod(seconds / STEP_SECONDS % len(self.steps), 1)
        self.index = int(index)
        self.slot = Vector2(rect.x + (420 if self.mini.tools else 140), rect.y + 134)
        self.goal = Vector2(rect.right - 170, rect.y + 134)
        self.pivot = Vector2(rect.right - 330, rect.y + 48)
        if self.mini.is_balance:
            self.goal = cup_point(self.pivot, self._tilt, 1)

    def draw(self, canvas: Canvas) -> None:
        rect, step = self.rect, self.steps[self.index]
        canvas.draw(panel(BRASS, rect.size), rect.center)
        in_hand = self._reached("pick") and not self._reached("carry")
        canvas.draw(recess(BRASS, (190, 190), GOLD if in_hand else ""), self.slot)
        canvas.draw(
            soft_oval((300, 250), ENERGY, 0.6), self.goal, alpha=self._share("done", 0, 0.3)
        )
        if self.mini.is_balance:
            draw_balance(canvas, self.pivot, self._tilt)
        canvas.draw(self.mini.goal, self.goal)
        self._draw_tools(canvas)
        self._draw_pieces(canvas)
        if self.mini.cover:
            canvas.draw(self.mini.cover, self.goal)
        if self.captions:
            advice = say(f"bench.how_to.{step.removesuffix('_more')}")
            line = words(advice, _TEXT_SIZE, GOLD, fit=rect.width - 60)
            canvas.draw(line, (rect.centerx, rect.bottom - 42))
        if step == "done":
            canvas.draw(icon("confirm", 64, WHITE), self.goal + Vector2(112, -80))
        elif self.device:
            action = TOOL_ACTIONS.get(step, Action.ACCEPT)
            key = directions_name(self.device) if step == "carry" else key_name(self.device, action)
            name = words(key, _TEXT_SIZE, NIGHT)
            sunk = Vector2(0, 4 * self._pressing)
            canvas.draw(pill(name, CREAM, NIGHT, 48), self._hand + Vector2(56, 8) + sunk)
        else:
            if self._pressing:
                canvas.draw(box((64, 64), 32, rim=WHITE, width=4), self._hand)
            draw_hand(canvas, self._hand)

    def _draw_tools(self, canvas: Canvas) -> None:
        for name in self.mini.tools:
            rect, label = (
                around(self._target(name) - _BESIDE_LABEL, (290, 76)),
                say(f"bench.{name}"),
            )
            button = ButtonControl(name, rect, lambda: None, label, name.replace("_", "-"))
            pressed = name == self.steps[self.index] and self._pressing
            draw_button(canvas, BRASS, button, pressed, pressed, least=_TEXT_SIZE)

    def _draw_pieces(self, canvas: Canvas) -> None:
        used = [name for name in self.mini.tools if self._reached(name)]
        sprite = self.mini.sprites[len(used)]
        if used == ["turn_right"] and (spin := stepped(90 * (self._share(used[0]) - 1), 15)):
            sprite = rotated(sprite, spin)
        first = "carry" if "carry" in self.steps else "add"
        if not self.mini.is_balance:
            canvas.draw(shadowed(sprite), self.slot.lerp(self.goal, self._share(first)))
            return
        canvas.draw(shadowed(sprite), self.slot)
        for step, across in ((first, -26), ("add_more", 26)):
            canvas.draw(sprite, self.slot.lerp(self.goal + Vector2(across, -8), self._share(step)))

    @property
    def _tilt(self) -> float:
        """The balance's degrees clockwise. Each of the two weights brings it half-way to level."""
        landed = sum(self._share(step, 0.75, 1) for step in self.steps[:2])
        return stepped(_TILT_PER_WEIGHT * (landed - 2), 0.5)

    @property
    def _pressing(self) -> bool:
        return _TOUCH <= self.progress < (0.85 if self.steps[self.index] == "carry" else 0.6)

    @property
    def _hand(self) -> Vector2:
        step = self.steps[self.index]
        before = self.steps[self.index - 1]
        start = self.goal if before in ("carry", "done") else self._target(before)
        point = start.lerp(
            self._target(step), ease(progress_between(self.progress, 0, _TOUCH - 0.05))
        )
        return point.lerp(self.goal, self._share(step)) if step == "carry" else point

    def _target(self, step: str) -> Vector2:
        if step in self.mini.tools:
            down = self.mini.tools.index(step) - (len(self.mini.tools) - 1) / 2
            return Vector2(self.rect.x + 200, self.slot.y + 96 * down + _BESIDE_LABEL.y)
        return self.goal + NUMBER_OFFSET + _BESIDE_LABEL if step.startswith("add") else self.slot

    def _reached(self, step: str) -> bool:
        return step in self.steps and self.index + self.progress >= self.steps.index(step) + _TOUCH

    def _share(self, step: str, start: float = _TOUCH, end: float = 0.85) -> float:
        """Return the progress of a step's effect, from 0 to 1."""
        return ease(
            progress_between(self.index + self.progress - self.steps.index(step), start, end)
        )
