"""The weights workbench: a balance that tilts as it is loaded.

What a tap does depends only on where it is: a cup adds a weight, and the minus beneath takes one.
"""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase, say
from game.core.grid import Square
from game.puzzles.weights import WEIGHTS, Weights, load
from scenes import sound
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import rotated, shadowed, silhouette, soft_oval
from scenes.draw.lettering import paragraph, row, words
from scenes.draw.motion import approach, stepped
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.input.devices import Action
from scenes.kit.controls import FocusSpot
from scenes.kit.frames import medallion
from scenes.kit.panels import box, panel, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import balance_art, tray
from scenes.puzzles.benches.balance_art import CHAIN, CUP_PITCHES, CUP_WIDTHS
from scenes.puzzles.benches.bench import Bench, Purpose
from scenes.puzzles.benches.piece import Piece
from scenes.sound import Cue
from scenes.theme import ALERT, BRASS_RIM, DEEP_ENERGY, ENERGY, GOLD, MUTED, TEXT, WHITE

Weight = Piece[None, int]  # its place is a cup, counted from the left

_ARM = 286
_MOST_TILT = 8
_WEIGHT_HEIGHT = 100
_LABEL_SIZE = (124, 72)
_MINUS, _MINUS_REACH = 54, 134
_JEWEL = (WHITE, ENERGY, DEEP_ENERGY)  # on the pivot
_SIDEWAYS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}


class WeightsBench(Bench[Weights, None, int]):
    tilt = 0.0  # degrees clockwise
    _last_cup = 0

    def make_pieces(self) -> list[Weight]:
        return [Piece("weight", None) for _ in range(WEIGHTS)]

    def slots(self) -> list[FRect]:
        return self.tray_slots((2, 2, 2))

    def pieces_needed(self) -> int:
        return self.puzzle.count if self._asks_for_count else WEIGHTS

    def goal_in_words(self) -> Phrase:
        return phrase("bench.weights.task", count=self.puzzle.count)

    def update(self, seconds: float, pointer: Vector2) -> None:
        left, right = self._loads()
        wanted = _MOST_TILT * math.tanh((right - left) / 14) + math.copysign(1, right - left)
        wanted *= left != right
        self.tilt += (wanted - self.tilt) * (1 if self.reduced_motion else approach(seconds, 7))
        super().update(seconds, pointer)

    def landing(self, piece: Weight, centre: Vector2) -> int | None:
        cup = min(range(len(self._values)), key=lambda cup: abs(self.cup_point(cup).x - centre.x))
        offset = centre - self.cup_point(cup)
        return cup if abs(offset.x) < 170 and -260 < offset.y < 190 else None

    def centre_of(self, piece: Weight, place: int) -> Vector2:
        """Return where a weight stands in a cup: in rows of three, one above another."""
        together = [other for other in self.pieces if other.place == place or other is piece]
        level, index = divmod(together.index(piece), 3)
        in_row = min(3, len(together) - 3 * level)
        across = (index - (in_row - 1) / 2) * self._cup_width(place) * 0.28
        return self.cup_point(place) + Vector2(across, -10 - 62 * level)

    def piece_at(self, point: Vector2) -> Weight | None:
        under = (
            piece
            for piece in reversed(self.pieces)
            if piece.place is not None
            and piece.movable
            and point.y < self.cup_point(piece.place).y + 12  # the cup hides what is lower
            and self._reach_of(piece, piece.place).collidepoint(point)
        )
        return next(under, None)

    def tap_board(self, point: Vector2) -> None:
        for cup in range(len(self._values)):
            if self._minus_reach(cup).collidepoint(point):
                self._move_one(cup, None)
                return
        if (tapped := self.landing(self.pieces[0], point)) is not None:
            self._move_one(None, tapped)

    def tap_piece(self, piece: Weight, point: Vector2) -> None:
        self._move_one(None, piece.place)

    def turn_at(self, point: Vector2, direction: int) -> None:
        """Take a weight out of a cup for a right click, and add or take one for the wheel."""
        if (cup := self.landing(self.pieces[0], point)) is not None:
            self._move_one(*((cup, None) if direction > 0 else (None, cup)))

    def stops(self, piece: Weight) -> dict[int, Square]:
        return {cup: (cup, 0) for cup in range(len(self._values))}

    def act_on(self, focus: str, action: Action) -> str:
        """Flip takes a weight out of the cup in focus, and a turn adds one to the cup beside it."""
        cups = range(len(self._values))
        cup = next((cup for cup in cups if focus == f"cup-{cup}"), None)
        if cup is not None and action is Action.FLIP:
            self._move_one(cup, None)
        elif cup is not None and action in _SIDEWAYS:
            cup = cups[(cup + _SIDEWAYS[action]) % len(cups)]
            self._move_one(None, cup)
            return f"cup-{cup}"
        else:
            self.act(action)
        return focus

    def spots(self) -> Iterator[FocusSpot]:
        """Yield the targets for keys: a cup's number adds a weight, and its minus removes one."""
        for cup in range(len(self._values)):
            label = around(self._label_point(cup), _LABEL_SIZE)
            yield FocusSpot(f"cup-{cup}", label, partial(self._move_one, None, cup))
            if any(piece.place == cup for piece in self.pieces):
                minus = around(self.minus_point(cup), (_LABEL_SIZE[0], _MINUS))
                yield FocusSpot(f"load-{cup}", minus, partial(self._move_one, cup, None))

    def first_focus(self) -> str | None:
        return f"cup-{self._last_cup}"

    def sprite(self, piece: Weight, in_tray: bool) -> Picture:
        return art("enigma/weight", min(self.slot_room.y, 130) // 1 if in_tray else _WEIGHT_HEIGHT)

    def cup_point(self, cup: int) -> Vector2:
        """Return the middle of a cup's rim."""
        right, index, count = self._position_of(cup)
        across = (index - (count - 1) / 2) * CUP_PITCHES[count]
        return self._hook(right) + Vector2(across, CHAIN)

    def minus_point(self, cup: int) -> Vector2:
        """Return the middle of the button that takes a weight out of a cup."""
        return self._label_point(cup) + Vector2(0, (_LABEL_SIZE[1] + _MINUS) / 2 + 6)

    def board_state(self, now: float) -> object:
        return stepped(self.tilt, 0.5)

    def draw_board(self, canvas: Canvas, now: float) -> None:
        pivot, tilt = self._pivot, stepped(self.tilt, 0.5)
        floor = FRect(self.area.x, pivot.y + 512, self.area.width, self.area.bottom - pivot.y - 512)
        canvas.draw(balance_art.floor(floor.size), floor.center)
        canvas.draw(shadowed(art("enigma/balance-dial", 180)), pivot + Vector2(0, -82))
        needle = rotated(art("enigma/balance-needle", 160), 3 * tilt)
        canvas.draw(needle, pivot + Vector2(0, -72).rotate(3 * tilt))
        canvas.draw(shadowed(art("enigma/balance-stand", 550), 6), pivot + Vector2(0, 275))
        for right, cups in enumerate((self.puzzle.left, self.puzzle.right)):
            canvas.draw(balance_art.hanger(len(cups)), self._hook(bool(right)), "top")
        canvas.draw(rotated(art("enigma/balance-beam", 80), tilt), pivot)
        canvas.draw(medallion(box((44, 44), 22, _JEWEL), 88), pivot)
        for cup in range(len(self._values)):
            self._draw_cup(canvas, cup)
        self._draw_totals(canvas, pivot.y + 572)
        if self._asks_for_count:
            self._draw_count(canvas, FRect(self.area.x + 36, self.area.y + 28, 350, 124))
        if self.device:
            keys = say("bench.weights.keys", **self.key_names())
            width = min(380, self.area.width / 2 - 170)  # clear of the dial
            advice = paragraph(keys, tray.TEXT_SIZE if self.compact else 26, width, BRASS.soft)
            canvas.draw(advice, (self.area.right - 20 - width, self.area.y + 28), "topleft")

    @property
    def _asks_for_count(self) -> bool:
        return self.purpose is not Purpose.MAKING

    @property
    def _values(self) -> tuple[int, ...]:
        return self.puzzle.left + self.puzzle.right

    @property
    def _pivot(self) -> Vector2:
        return Vector2(self.area.centerx, self.area.centery - 210)

    def _hook(self, right: bool) -> Vector2:
        return self._pivot + Vector2(_ARM if right else -_ARM, 0).rotate(stepped(self.tilt, 0.5))

    def _position_of(self, cup: int) -> tuple[bool, int, int]:
        """Return whether a cup is on the right, its index there, and that side's cup count."""
        left = len(self.puzzle.left)
        return (False, cup, left) if cup < left else (True, cup - left, len(self.puzzle.right))

    def _cup_width(self, cup: int) -> float:
        return CUP_WIDTHS[self._position_of(cup)[2]]

    def _label_point(self, cup: int) -> Vector2:
        return self.cup_point(cup) + Vector2(0, self._cup_width(cup) * 0.4 + 30)

    def _minus_reach(self, cup: int) -> FRect:
        """Return the minus's target, which is as large as a finger needs on a phone."""
        reach = FRect(0, 0, _MINUS_REACH, _MINUS_REACH)
        reach.midtop = self.minus_point(cup) - Vector2(0, _MINUS / 2)
        return reach

    def _reach_of(self, piece: Weight, cup: int) -> FRect:
        reach = around(self.centre_of(piece, cup), (64, 100))
        above_rim = FRect(0, 0, self.least_target, self.least_target)
        above_rim.midbottom = self.cup_point(cup) + Vector2(0, 12)
        return reach.union(above_rim) if self.least_target else reach

    def _move_one(self, source: int | None, goal: int | None) -> None:
        there = [piece for piece in self.pieces if piece.place == source and piece.movable]
        if not there:
            self.refuse(say("bench.weights.none_left" if source is None else "bench.weights.empty"))
        elif not self.demonstrating:
            self.put_down()
            self.send(there[0 if source is None else -1], goal)
            self.end_move()
            self._last_cup = source or goal or 0
            sound.play(Cue.PICK_UP if goal is None else Cue.SNAP)

    def _loads(self) -> tuple[int, int]:
        answer = self.answer()
        return load(self.puzzle.left, answer["left"]), load(self.puzzle.right, answer["right"])

    def _draw_cup(self, canvas: Canvas, cup: int) -> None:
        point, height, aimed = self.cup_point(cup), self._cup_width(cup) * 0.4, cup == self.aim
        if aimed:
            canvas.draw(soft_oval((320, 260), GOLD, 0.6), point)
        canvas.draw(art("enigma/balance-cup-back", height), point, "top")
        for piece, place in reversed(self.resting):
            if place == cup:
                canvas.draw(shadowed(self.sprite(piece, False), 2), self.centre_of(piece, cup))
        canvas.draw(art("enigma/balance-cup-front", height), point, "top")
        label = self._label_point(cup)
        canvas.draw(panel(BRASS, _LABEL_SIZE), label)
        canvas.draw(words(f"×{self._values[cup]}", 54, GOLD if aimed else TEXT, fit=108), label)
        is_loaded = any(piece.movable and piece.place == cup for piece in self.pieces)
        minus = tray.round_mark("minus", _MINUS, BRASS.button[0], GOLD)
        canvas.draw(minus, self.minus_point(cup), alpha=1 if is_loaded else 0.25)

    def _draw_totals(self, canvas: Canvas, y: float) -> None:
        left, right = self._loads()
        for total, across in ((left, -_ARM), (right, _ARM)):
            total_box = around((self.area.centerx + across, y), (160, 68))
            canvas.draw(recess(BRASS, total_box.size, BRASS_RIM), total_box.center)
            canvas.draw(words(str(total), 50, fit=140), total_box.center)
        if not (self._asks_for_count or self.placed):
            return
        missing = self.puzzle.count - len(self.placed)
        if left != right:
            verdict = "left_heavier" if left > right else "right_heavier"
        else:
            verdict = "add" if missing > 0 else "remove" if missing else "balanced"
        text = say(f"bench.weights.{verdict}", count=abs(missing))
        canvas.draw(words(text, tray.TEXT_SIZE, GOLD, fit=400), (self.area.centerx, y + 12))

    def _draw_count(self, canvas: Canvas, rect: FRect) -> None:
        count, used = self.puzzle.count, len(self.placed)
        canvas.draw(panel(BRASS, rect.size, ALERT if used > count else ""), rect.center)
        heading = say(
            "bench.weights.too_many" if used > count else "bench.weights.use", count=count
        )
        canvas.draw(
            words(heading, tray.TEXT_SIZE, GOLD, fit=rect.width - 20), (rect.centerx, rect.y + 30)
        )
        weight = art("enigma/weight", 56)
        marks = (weight if i < used else silhouette(weight, MUTED, 0.25) for i in range(count))
        canvas.draw(row(*marks), (rect.centerx, rect.y + 84))
