"""The labels of points on Enigma's map. They stand on empty squares, where they hide no cell."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.core.grid import STEPS, Square, beside
from game.enigma.board import Board, System
from game.enigma.laying import Payout
from game.enigma.table import Scoring, Token
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import row, words
from scenes.draw.motion import stepped
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.enigma.map import tiles
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.lighting import claimed_systems
from scenes.kit.panels import box, pill
from scenes.kit.players import symbol
from scenes.kit.skin import BRASS
from scenes.theme import CREAM, GILT, INK

_LEAST_HEIGHT, _MOST_HEIGHT = 32, 64
_LETTERS = 0.72  # of a label's height
_STEM = 6  # the width of the line from a label to its system


class PointsLabel(NamedTuple):
    seat: int
    amount: int
    near: Square
    colours: tuple[int, ...]  # of the cells that it counts
    waits_in: System | None = None  # an open system; None for points that are scored


def waiting_points(board: Board, tokens: tuple[Token, ...]) -> list[PointsLabel]:
    """Return a label for each owner of an open system."""
    return [
        PointsLabel(
            seat,
            claim.points(seat),
            claim.tokens[0].cell.link.square,
            claimed_colours([claim], seat),
            claim.system,
        )
        for claim in claimed_systems(board, tokens)
        for seat in claim.owners
    ]


def scored_points(payouts: Sequence[Payout], near: Square) -> list[PointsLabel]:
    owners = sorted({seat for payout in payouts for seat in payout.owners})
    totals = ((seat, sum(payout.points(seat) for payout in payouts)) for seat in owners)
    return [
        PointsLabel(seat, count, near, claimed_colours(payouts, seat))
        for seat, count in totals
        if count
    ]


def claimed_colours(payouts: Iterable[Payout], seat: int) -> tuple[int, ...]:
    tokens = (token for payout in payouts for token in payout.tokens)
    return tuple(sorted({token.colour for token in tokens if token.seat == seat}))


def places_of(
    camera: Camera, board: Board, labels: Iterable[PointsLabel]
) -> dict[Square, list[PointsLabel]]:
    """Return the labels that stand on each empty square in sight.

    Those of an open system stand together at one of its own ends, or else nowhere. Scored points
    keep off the ends of such systems.
    """
    labels = list(labels)
    in_sight = {square for square in board.free_squares if labels and camera.shows(square)}
    systems = list(dict.fromkeys(label.waits_in for label in labels if label.waits_in))
    places: dict[Square, list[PointsLabel]] = {}

    def best(squares: Iterable[Square], near: Square) -> Square | None:
        def rank(square: Square) -> tuple[bool, int, float, Square]:
            ends = sum(square in system.gaps for system in systems)
            return square in places, ends, math.dist(square, near), square

        return min(squares, key=rank, default=None)

    for system in sorted(systems, key=lambda each: len(each.gaps)):
        stack = [label for label in labels if label.waits_in == system]
        if square := best(system.gaps & in_sight, stack[0].near):
            places.setdefault(square, []).extend(stack)
    for label in labels:
        if not label.waits_in and (square := best(in_sight - places.keys(), label.near)):
            places[square] = [label]
    return places


def draw_stems(
    canvas: Canvas, camera: Camera, board: Board, square: Square, labels: Iterable[PointsLabel]
) -> None:
    """Join the labels on a square to the ends of their system, since others may end there too."""
    links = {link for label in labels if label.waits_in for link in label.waits_in.links}
    length = camera.tile_size / 2
    for tile, channel in sorted(links):
        for side in board.faces[tile][channel].edges:
            if beside(tile, side) == square:
                step = Vector2(STEPS[side])
                stem = box((length, _STEM) if step.x else (_STEM, length), _STEM / 2, CREAM)
                canvas.draw(stem, camera.point_of(square) - step * length / 2)


def draw_stack(
    canvas: Canvas,
    camera: Camera,
    board: Board,
    square: Square,
    labels: Sequence[Picture],
    height: float,
) -> None:
    """Draw labels one above another. If they outgrow the square, they jut out away from tiles."""
    width = max(canvas.pictures.measure(label)[0] for label in labels)
    place = around(camera.point_of(square), (width, height * len(labels)))
    away = -sum(
        (Vector2(step) for side, step in enumerate(STEPS) if beside(square, side) in board.faces),
        Vector2(),
    )
    room = 0.8 * camera.tile_size  # which leaves some of the stem in view
    place.x += away.x * max(0, place.width - room) / 2
    place.y += away.y * max(0, place.height - room) / 2
    place = place.clamp(camera.frame)
    if len(labels) > 1:
        canvas.draw(box(place.size, height / 2, BRASS.recess, CREAM), place.center)
    for index, label in enumerate(labels):
        canvas.draw(label, (place.centerx, place.y + (index + 0.5) * height))


def label_height(label: PointsLabel, tile_size: float, least_text: float) -> float:
    height = min(_MOST_HEIGHT, stepped(tile_size * (0.3 if label.waits_in else 0.42), 8))
    return max(_LEAST_HEIGHT, height, least_text / _LETTERS)


def label_picture(label: PointsLabel, height: float, colour: str, scoring: Scoring) -> Picture:
    """Scored points stand on gold. Under `claim` a label also shows the cells that it counts."""
    number = words(f"+{label.amount}", _LETTERS * height, colour if label.waits_in else INK)
    counted = label.colours if scoring is Scoring.CLAIM else ()
    cells = (tiles.cell(each, 0.7 * height, scoring) for each in counted)
    content = row(shadowed(symbol(label.seat, 0.55 * height), 1), number, *cells, gap=0)
    if label.waits_in:
        return pill(content, BRASS.recess, colour, height)
    return pill(content, GILT, CREAM, height)
