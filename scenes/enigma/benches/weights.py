"""The weights workbench: a balance that tilts as it is loaded."""

import math

from pygame import FRect, Surface, Vector2

from game.enigma.puzzles.weights import WEIGHTS, Weights, load
from game.text import Phrase, phrase, say
from scenes import sound
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import lifted, pool, resized, rotated, silhouette
from scenes.draw.lettering import GOLD, TEXT, caption, row, words
from scenes.draw.painter import Sheet
from scenes.draw.studio import Picture, Size, Studio, picture
from scenes.enigma.benches import tray
from scenes.enigma.benches.bench import Bench
from scenes.enigma.benches.piece import Piece
from scenes.enigma.furniture import medallion
from scenes.kit.controls import around
from scenes.kit.panels import box, panel, recess
from scenes.kit.skin import BRASS, ENERGY
from scenes.motion import approach, stepped
from scenes.sound import Cue

Weight = Piece[None, int]  # its place is a cup, counted from the left

_ARM = 286
_CHAIN = 262
_MOST_TILT = 8
_WEIGHT_HEIGHT = 100
_CUP_WIDTHS = {1: 240, 2: 200, 3: 146}  # by the number of cups on the side
_CUP_PITCHES = {1: 0, 2: 224, 3: 156}


class WeightsBench(Bench[Weights, None, int]):
    tilt = 0.0  # degrees clockwise

    def make_pieces(self) -> list[Weight]:
        return [Piece("weight", None) for _ in range(WEIGHTS)]

    def slots(self) -> list[FRect]:
        return tray.slots(self.tray, (2, 2, 2))

    def pieces_needed(self) -> int:
        return self.puzzle.count

    def task(self) -> Phrase:
        return phrase("bench.weights.task", count=self.puzzle.count)

    def update(self, seconds: float, pointer: Vector2) -> None:
        left, right = self._loads()
        wanted = _MOST_TILT * math.tanh((right - left) / 14) + math.copysign(1, right - left)
        wanted *= left != right
        self.tilt += (wanted - self.tilt) * approach(seconds, 7)
        super().update(seconds, pointer)

    def landing(self, piece: Weight, centre: Vector2) -> int | None:
        cup = min(range(len(self._values)), key=lambda cup: abs(self.cup_point(cup).x - centre.x))
        offset = centre - self.cup_point(cup)
        return cup if abs(offset.x) < 170 and -260 < offset.y < 190 else None

    def centre_of(self, piece: Weight, place: int) -> Vector2:
        """Up to three stand in a row, and any more on their shoulders."""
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
            and around(self.centre_of(piece, piece.place), (64, 100)).collidepoint(point)
        )
        return next(under, None)

    def tap_board(self, point: Vector2) -> None:
        """Tapping a cup is a quick way to add a weight."""
        spare = [piece for piece in self.pieces if piece.place is None]
        if spare and (cup := self.landing(spare[0], point)) is not None:
            self.send(spare[0], cup)
            sound.play(Cue.SNAP)

    def look(self, piece: Weight, in_tray: bool) -> Picture:
        return art("enigma/weight", 130 if in_tray else _WEIGHT_HEIGHT)

    def cup_point(self, cup: int) -> Vector2:
        """The middle of a cup's rim."""
        right, index, count = self._seat_of(cup)
        across = (index - (count - 1) / 2) * _CUP_PITCHES[count]
        return self._hook(right) + Vector2(across, _CHAIN)

    def draw_board(self, canvas: Canvas, now: float) -> None:
        pivot, tilt = self._pivot, stepped(self.tilt, 0.5)
        floor = FRect(self.area.x, pivot.y + 512, self.area.width, self.area.bottom - pivot.y - 512)
        canvas.draw(_floor(floor.size), floor.center)
        canvas.draw(lifted(art("enigma/balance-dial", 180)), pivot + Vector2(0, -82))
        needle = rotated(art("enigma/balance-needle", 160), 3 * tilt)
        canvas.draw(needle, pivot + Vector2(0, -72).rotate(3 * tilt))
        canvas.draw(lifted(art("enigma/balance-stand", 550), 6), pivot + Vector2(0, 275))
        for right, cups in enumerate((self.puzzle.left, self.puzzle.right)):
            canvas.draw(_hanger(len(cups)), self._hook(bool(right)), "top")
        canvas.draw(rotated(art("enigma/balance-beam", 80), tilt), pivot)
        canvas.draw(medallion(box((44, 44), 22, ("#ffffff", ENERGY, "#0b7480")), 88), pivot)
        for cup in range(len(self._values)):
            self._draw_cup(canvas, cup)
        self._draw_totals(canvas, pivot.y + 572)
        self._draw_count(canvas, FRect(self.area.x + 36, self.area.y + 28, 336, 116))

    @property
    def _values(self) -> tuple[int, ...]:
        return self.puzzle.left + self.puzzle.right

    @property
    def _pivot(self) -> Vector2:
        return Vector2(self.area.centerx, self.area.centery - 210)

    def _hook(self, right: bool) -> Vector2:
        return self._pivot + Vector2(_ARM if right else -_ARM, 0).rotate(stepped(self.tilt, 0.5))

    def _seat_of(self, cup: int) -> tuple[bool, int, int]:
        """A cup's side, its index on that side, and how many cups hang there."""
        left = len(self.puzzle.left)
        return (False, cup, left) if cup < left else (True, cup - left, len(self.puzzle.right))

    def _cup_width(self, cup: int) -> float:
        return _CUP_WIDTHS[self._seat_of(cup)[2]]

    def _loads(self) -> tuple[int, int]:
        answer = self.answer()
        return load(self.puzzle.left, answer["left"]), load(self.puzzle.right, answer["right"])

    def _draw_cup(self, canvas: Canvas, cup: int) -> None:
        point, height, aimed = self.cup_point(cup), self._cup_width(cup) * 0.4, cup == self.aim
        if aimed:
            canvas.draw(pool((320, 260), GOLD, 0.6), point)
        canvas.draw(art("enigma/balance-cup-back", height), point, "top")
        for piece, place in reversed(self.resting):
            if place == cup:
                canvas.draw(lifted(self.look(piece, False), 2), self.centre_of(piece, cup))
        canvas.draw(art("enigma/balance-cup-front", height), point, "top")
        plaque = point + Vector2(0, height + 30)
        canvas.draw(panel(BRASS, (124, 72)), plaque)
        canvas.draw(words(f"×{self._values[cup]}", 54, GOLD if aimed else TEXT, fit=108), plaque)

    def _draw_totals(self, canvas: Canvas, y: float) -> None:
        left, right = self._loads()
        for side, total, across in (("left", left, -_ARM), ("right", right, _ARM)):
            plate = around((self.area.centerx + across, y), (224, 68))
            canvas.draw(recess(BRASS, plate.size, "#c9a25a"), plate.center)
            canvas.draw(
                caption(say(f"bench.weights.{side}"), BRASS.soft), (plate.x + 22, y), "left"
            )
            canvas.draw(words(str(total), 50, fit=100), (plate.right - 22, y), "right")
        missing = self.puzzle.count - len(self.placed)
        if left != right:
            verdict = "left_heavier" if left > right else "right_heavier"
        else:
            verdict = "add" if missing > 0 else "remove" if missing else "balanced"
        text = say(f"bench.weights.{verdict}", count=abs(missing))
        canvas.draw(words(text, 26, GOLD, fit=330), (self.area.centerx, y + 16))

    def _draw_count(self, canvas: Canvas, rect: FRect) -> None:
        count, used = self.puzzle.count, len(self.placed)
        canvas.draw(panel(BRASS, rect.size, "#e8281c" if used > count else ""), rect.center)
        heading = say(
            "bench.weights.too_many" if used > count else "bench.weights.use", count=count
        )
        canvas.draw(caption(heading, GOLD, rect.width - 30), (rect.centerx, rect.y + 26))
        weight = art("enigma/weight", 56)
        marks = (weight if i < used else silhouette(weight, "#7fb0c0", 0.25) for i in range(count))
        canvas.draw(row(*marks), (rect.centerx, rect.y + 76))


@picture
def _floor(studio: Studio, size: Size) -> Surface:
    return Sheet(studio, size).shapes(
        svg.fill(svg.cut_box(0, 0, *size, 0), ("#2c5262", "#0e2430")),
        svg.fill(svg.cut_box(0, 0, size[0], 3, 0), "#c9a25a", 0.6),
    )


@picture
def _hanger(studio: Studio, cups: int) -> Surface:
    """The yoke and the chains from which one side's cups hang."""
    width, pitch = _CUP_WIDTHS[cups], _CUP_PITCHES[cups]
    sheet = Sheet(studio, (480, _CHAIN + 24))
    links = _chain(Vector2(240, 0), Vector2(240, 44 if cups == 2 else 76))
    for index in range(cups):
        top = Vector2(240 + (index - (cups - 1) / 2) * pitch, 76)
        for side in (-1, 1):
            links += _chain(top, Vector2(top.x + side * width * 0.465, _CHAIN + width * 0.08))
    sheet.shapes(*links)
    if cups > 1:
        yoke = resized(art("enigma/balance-yoke", 80), (pitch * (cups - 1) * 260 / 224, 60))
        sheet.draw(yoke, (240, 26), "top")
    return sheet.surface


def _chain(start: Vector2, end: Vector2) -> list[str]:
    count, angle = int(start.distance_to(end) / 11), Vector2(0, 1).angle_to(end - start)
    ring, bar = (
        svg.stroke(svg.ellipse(0, 0, 3.6, 7), "#d9b872", 2),
        svg.stroke("M0 -7V7", "#a98440", 3),
    )
    points = (start.lerp(end, (index + 0.5) / count) for index in range(count))
    return [
        svg.group(f"translate({x:.1f} {y:.1f}) rotate({angle:.1f})", ring if index % 2 else bar)
        for index, (x, y) in enumerate(points)
    ]
