"""The illustrations of Enigma's rules."""

from dataclasses import replace

from pygame import FRect

from game.base.reading import Parsed
from game.base.text import say
from game.core.grid import read_sides
from game.core.seats import default_name
from game.enigma import CHAMBERS
from game.enigma.board import Board, Cell, Link
from game.enigma.face import Channel, Face
from game.enigma.laying import Payout
from game.enigma.table import Scoring, Token
from game.learn.rule_numbers import RuleNumbers
from scenes.draw.art import art, icon
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.pictures import Picture
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.kit.frames import chamber_badge, pawn, pips, seat_badge
from scenes.kit.panels import box, panel, pill
from scenes.kit.players import name_tag, seat_colour
from scenes.kit.skin import BRASS
from scenes.learn.rules.diagram import Diagram
from scenes.puzzles.hourglass import GlassState, draw_hourglass
from scenes.theme import ALERT, CREAM, ENERGY, GILT, GLOW, GOLD, INK, METAL

_RACE_SECONDS = 9
_FLIP, _OUT = 0.36, 0.84  # as shares of the track
_RUNS = ((_FLIP, "flips"), (0.66, "in_time"), (1.0, "too_late"))
_MOST_PIPS = 30


def _face(text: str, numbers: RuleNumbers) -> Face:
    """Parse a face such as "EW:0 N:1 S", of edges and cells. Under `own`, 0 is the reader's."""
    shift = numbers.seat if numbers.scoring is Scoring.OWN else 0
    channels = (part.partition(":") for part in text.split())
    return tuple(
        Channel(read_sides(Parsed(edges)), tuple((int(cell) + shift) % 4 for cell in cells))
        for edges, _, cells in channels
    )


def _tile(diagram: Diagram, text: str, size: float) -> Picture:
    return tiles.tile(_face(text, diagram.numbers), size, scoring=diagram.numbers.scoring)


def aim(diagram: Diagram) -> None:
    seat, goal = diagram.numbers.seat, diagram.numbers.goal
    diagram.put(shadowed(_tile(diagram, "NE:010 S W:2", 200), 8), -360, -190)
    diagram.put(chamber_badge("conduits", 96), -448, -104)
    diagram.put(shadowed(art("title/logo-hourglass", 270), 4, GLOW, 16), 0, -190)
    corners = {(-1, -1): "ES:00 N W", (1, -1): "SW:01 N E:1", (-1, 1): "NE:20 S W"}
    for (x, y), face in {**corners, (1, 1): "NW:10 E S"}.items():
        diagram.put(_tile(diagram, face, 120), 360 + 60 * x, -190 + 60 * y)
    diagram.put(shadowed(pawn(seat, 64)), 330, -262)
    for index, step in enumerate(("take", "solve", "lay")):
        diagram.caption(f"enigma.{step}", 360 * (index - 1), -30, 300)
    diagram.arrow(-180, -190)
    diagram.arrow(170, -190)
    diagram.put(panel(BRASS, (940, 170), seat_colour(diagram.canvas, seat)), 0, 250)
    diagram.put(seat_badge(seat, 116), -380, 250)
    lights = min(goal, _MOST_PIPS)
    lit = min(lights, (int(diagram.now * 3) + lights * 2 // 3) % (lights + 6))
    diagram.put(
        pips((720, 40), (seat_colour(diagram.canvas, seat),) * lit + ("",) * (lights - lit)),
        66,
        282,
    )
    diagram.put(words(say("diagram.enigma.goal", count=goal), 42, METAL, fit=700), 66, 218)


def choose(diagram: Diagram) -> None:
    faces = ("EW:010 N S", "NE:21 S:0 W", "NES:202 W", "NE:11 SW:02")
    for index, (kind, face) in enumerate(zip(CHAMBERS, faces, strict=True)):
        x, y = 262 * (index % 2 * 2 - 1), 196 * (index // 2 * 2 - 1)
        diagram.put(panel(BRASS, (496, 364), ornate=True), x, y)
        diagram.put(chamber_badge(kind, 132), x - 116, y - 78)
        diagram.put(words(say(f"chamber.{kind}"), 38, METAL, fit=210), x - 116, y + 24)
        diagram.put(shadowed(_tile(diagram, face, 190), 6), x + 112, y - 50)
        diagram.caption(f"enigma.{kind}", x, y + 76, 440)


def race(diagram: Diagram) -> None:
    clock = min(1, (diagram.now - 1) % _RACE_SECONDS / (_RACE_SECONDS - 3))
    relaxed = diagram.numbers.relaxed
    left = None if relaxed or clock < _FLIP else max(0, (_OUT - clock) / (_OUT - _FLIP))
    since_flip = (clock - _FLIP) * (_RACE_SECONDS - 3)
    draw_hourglass(diagram.canvas, diagram.at(364, 0), GlassState(left, diagram.now, since_flip))
    lanes = diagram.area(-184, 20, (640, 540))
    if not relaxed:
        sand = FRect(lanes.x + lanes.w * _FLIP, lanes.y, lanes.w * (_OUT - _FLIP), lanes.h)
        diagram.canvas.draw(box(sand.size, 12, GOLD, GOLD, opacity=0.14, dashed=True), sand.center)
        seconds = words(say("diagram.enigma.sand", count=diagram.numbers.sand), 34, GOLD, fit=400)
        diagram.canvas.draw(seconds, (sand.centerx, sand.y - 36))
    for seat, (finish, verdict) in enumerate(_RUNS):
        track = FRect(lanes.x, lanes.y + 92 + 170 * seat, lanes.w, 36)
        late = finish > _OUT and not relaxed
        reach = _OUT if late else finish
        _draw_run(diagram, track, seat, min(clock, reach))
        if clock >= reach:
            mark = icon("close", 28, ALERT) if late else icon("confirm", 28, ENERGY)
            text = say(f"diagram.enigma.{'in_time' if relaxed else verdict}")
            tag = pill(
                row(mark, words(text, 27, fit=300)),
                BRASS.recess,
                seat_colour(diagram.canvas, seat),
                48,
            )
            diagram.canvas.draw(tag, (track.x + track.w * reach, track.y - 36))


def _draw_run(diagram: Diagram, track: FRect, seat: int, share: float) -> None:
    canvas = diagram.canvas
    canvas.draw(seat_badge(seat, 68), (track.x + 30, track.y - 38))
    canvas.draw(box(track.size, 8, BRASS.recess, BRASS.button[0]), track.center)
    with canvas.clipped(FRect(track.topleft, (track.width * share, track.height))):
        canvas.draw(box((track.width, 20), 6, seat_colour(canvas, seat)), track.center)


def lay(diagram: Diagram) -> None:
    faces = {(0, 0): "N E:0 S:2 W:1", (1, 0): "SW:01 N E", (1, 1): "NE:00 S W"}
    board = Board({square: _face(face, diagram.numbers) for square, face in faces.items()})
    view = _map_of(diagram, board, diagram.area(0, 0, (1000, 780)))
    view.draw_free_squares(diagram.canvas, board.free_squares)
    view.draw_tiles(diagram.canvas, board, (), diagram.now)
    token = _token(diagram, board, Link((1, 1), 0), diagram.numbers.seat)
    view.draw_tokens(diagram.canvas, board, [token])
    point = view.camera.point_of
    diagram.label("enigma.cell", -390, -240, point((-0.36, -0.08)))
    diagram.label("enigma.channel", 380, -240, point((1, 0.5)))
    diagram.label("enigma.open_end", 390, 250, point((1.5, 1)))
    diagram.label("enigma.free_square", -370, 250, point((-0.2, 1.2)))


def score(scoring: Scoring, diagram: Diagram) -> None:
    """Show a closed system in which the reader and a rival both score."""
    numbers = replace(diagram.numbers, scoring=scoring)
    diagram, seat = diagram._replace(numbers=numbers), numbers.seat
    faces = {(0, 0): "N E:0 S W", (1, 0): "EW:012 N S", (2, 0): "EW:10 N S", (3, 0): "W:0 NE:21 S"}
    board = Board({square: _face(face, numbers) for square, face in faces.items()})
    view = _map_of(diagram, board, diagram.area(0, -140, (1180, 500)))
    tokens = tuple(_token(diagram, board, Link((1 + n, 0), 0), (seat + n) % 4) for n in range(2))
    payout = Payout(board.system_of(tokens[0].cell.link), tokens)
    view.draw_tiles(diagram.canvas, board, (payout.system,), diagram.now)
    view.draw_claims(diagram.canvas, board, payout.claims)
    view.draw_tokens(diagram.canvas, board, tokens)
    diagram.label("enigma.token", -240, -340, view.token_point(board, tokens[0]) - (0, 26))
    diagram.label("enigma.closed", 240, -340, view.camera.point_of((2, -0.04)))
    for token, y in zip(tokens, (130, 300), strict=True):
        count = payout.points(token.seat)
        cells = row(*[tiles.cell(token.colour, 76, scoring)] * count, gap=0)
        points = pill(words(f"+{count}", 60, INK), GILT, CREAM, 84)
        diagram.put(panel(BRASS, (900, 140), seat_colour(diagram.canvas, token.seat)), 0, y)
        owner = name_tag(token.seat, default_name(token.seat), 42, Typeface.DISPLAY, 220)
        diagram.put(row(owner, cells, icon("next", 48, GOLD), points, gap=28), 0, y)


def _token(diagram: Diagram, board: Board, link: Link, seat: int) -> Token:
    colour = board.faces[link.square][link.channel].cells[0]
    scored = seat if diagram.numbers.scoring is Scoring.OWN else colour
    return Token(seat, Cell(link, 0, colour), scored)


def _map_of(diagram: Diagram, board: Board, frame: FRect) -> MapView:
    view = MapView(diagram.numbers.scoring)
    view.camera.set_frame(frame.inflate(0, 160), diagram.canvas.pictures.scale, board.free_squares)
    view.camera.settle()
    return view
