"""How each of Enigma's events is timed, sounded and drawn."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from game.enigma.board import Cell
from game.enigma.events import Chosen, Event, Laid, RaceEnded, RoundBegan, Scored
from game.enigma.laying import Payout
from game.enigma.table import Table
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import resized, shadowed, soft_oval
from scenes.draw.motion import arc, ease, progress_between, stepped, there_and_back
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView, ring
from scenes.enigma.map.points import PointsLabel, claimed_colours
from scenes.kit.panels import box, flipping
from scenes.sound import Cue
from scenes.table.timeline import Cues, EventAnimation

EnigmaAnimation = EventAnimation[Event, Table]
Places = Callable[[str], FRect]  # finds a part of the table by its anchor

_LIGHTING_SECONDS = 0.45
_SECONDS_A_POINT = 0.32
_MOST_COUNTING_SECONDS = 4
_BURST_SECONDS = 1.0  # after a large closing has been counted
_RETURN_SECONDS = 0.6
_LANDING = 0.6  # the share of a laying's animation after which the tile is down


def seconds_for(event: Event) -> float:
    match event:
        case Chosen():
            return 0.45
        case RaceEnded():
            return 1.1
        case Laid():
            return 0.9
        case Scored(payout=payout):
            pause = _BURST_SECONDS if payout.is_large else _SECONDS_A_POINT
            return _counted_at(payout, len(payout.claims)) + pause + _RETURN_SECONDS
        case RoundBegan():
            return 0.6


def cues_for(event: Event) -> Cues:
    match event:
        case Chosen():
            return [(0, Cue.PICK_UP)]
        case Laid(token=token):
            return [(0.5, Cue.LAY_TILE), *([(0.85, Cue.TOKEN)] if token else [])]
        case Scored(payout=payout):
            count = len(payout.claims)
            points = [(_counted_at(payout, index), Cue.POINT) for index in range(count)]
            burst = [(_counted_at(payout, count), Cue.STAR)] if payout.is_large else []
            return [(0, Cue.CLOSING), *points, *burst]
    return []


def counted(animation: EnigmaAnimation | None) -> list[tuple[int, Cell]]:
    """Return the seat and the cell of each point that a closing has counted so far."""
    if animation is None or not isinstance(animation.event, Scored):
        return []
    payout = animation.event.payout
    claims = enumerate(payout.claims)
    return [claim for index, claim in claims if _counted_at(payout, index) <= animation.elapsed]


def draw_landing(
    canvas: Canvas, view: MapView, animation: EnigmaAnimation, laid: Laid, now: float
) -> None:
    """Draw the map while a tile flies to it, and lights what it closes."""
    is_down, tokens = animation.progress >= _LANDING, animation.before.tokens
    board = (animation.after if is_down else animation.before).board
    view.draw_tiles(
        canvas, board, board.closed_through(laid.square) if is_down else (), now, tokens
    )
    view.draw_tokens(canvas, board, tokens)


def draw_closing(
    canvas: Canvas, view: MapView, animation: EnigmaAnimation, payout: Payout, now: float
) -> None:
    """Count a closed system's cells. A large one dims the rest of the map, and ends in a burst."""
    board, claims, size = animation.before.board, counted(animation), view.camera.tile_size
    view.draw_tiles(canvas, board, (payout.system,), now, animation.before.tokens)
    if payout.is_large:
        shade = box((size, size), 0, theme.NIGHT, opacity=0.6)
        for square in board.faces:
            if square not in payout.system.squares:
                canvas.draw(shade, view.camera.point_of(square))
    end = _counted_at(payout, len(payout.claims))
    burst = progress_between(animation.elapsed, end, end + _BURST_SECONDS) * payout.is_large
    glow = shadowed(ring(1.25 * size, theme.CREAM), 0, theme.GOLD, 10)
    for _, cell in claims if burst else claims[-1:] if animation.elapsed < end else ():
        canvas.draw(glow, view.cell_point(board, cell), alpha=there_and_back(burst) if burst else 1)
    view.draw_claims(canvas, board, claims)
    is_returning = _return_progress(animation) > 0
    view.draw_tokens(canvas, board, (animation.after if is_returning else animation.before).tokens)
    *_, last_laid = board.faces
    totals = Counter(seat for seat, _ in claims)
    labels = (
        PointsLabel(seat, totals[seat], last_laid, claimed_colours([payout], seat))
        for seat in payout.owners
    )
    view.draw_points(canvas, board, labels)


def draw_flights(canvas: Canvas, view: MapView, animation: EnigmaAnimation, places: Places) -> None:
    """Draw the tile or the tokens that an event moves across the screen."""
    progress = animation.progress
    match animation.event:
        case Chosen(seat=seat, chamber=chamber):
            source, target = places(f"tile-{chamber}"), places(f"held-{seat}")
            size = stepped(source.width + (target.width - source.width) * ease(progress), 12)
            tile = tiles.tile(animation.after.holdings[seat].face, size, scoring=view.scoring)
            canvas.draw(tile, arc(source.center, target.center, progress))
        case Laid() as laid:
            _draw_flying_tile(canvas, view, animation, laid, places("hand-tile"))
            if laid.token and (flight := progress_between(progress, 0.45, 1)):
                home = places(f"token-{laid.seat}-{animation.after.supply(laid.seat)}").center
                point = view.token_point(animation.after.board, laid.token)
                canvas.draw(view.pawn(laid.seat), arc(home, point, flight))
        case Scored(payout=payout) if flight := _return_progress(animation):
            for token in payout.tokens:
                home = places(f"token-{token.seat}-{animation.before.supply(token.seat)}").center
                point = view.token_point(animation.before.board, token)
                canvas.draw(view.pawn(token.seat), arc(point, home, flight, 120))


def _counted_at(payout: Payout, points: int) -> float:
    """Return the seconds into a closing at which so many of its points have been counted."""
    pace = min(_SECONDS_A_POINT, _MOST_COUNTING_SECONDS / max(1, len(payout.claims)))
    return _LIGHTING_SECONDS + pace * points


def _return_progress(animation: EnigmaAnimation) -> float:
    """Return the progress of the tokens' return to their owners, which ends a closing."""
    end = animation.seconds
    return progress_between(animation.elapsed, end - _RETURN_SECONDS, end)


def _draw_flying_tile(
    canvas: Canvas, view: MapView, animation: EnigmaAnimation, laid: Laid, source: FRect
) -> None:
    size, target = view.camera.tile_size, view.camera.point_of(laid.square)
    if animation.progress >= _LANDING:
        flash = soft_oval((stepped(size * 2, 20) + 20,) * 2, theme.ENERGY, 0.7)
        alpha = there_and_back(progress_between(animation.progress, _LANDING, 1))
        canvas.draw(flash, target, alpha=alpha)
        return
    flight = progress_between(animation.progress, 0, _LANDING)
    side = stepped(source.width + (size - source.width) * flight, 8)
    front = tiles.tile(animation.after.board.faces[laid.square], side, scoring=view.scoring)
    back = resized(tiles.tile_back(animation.after.holdings[laid.seat].chamber), (side, side))
    sprite = flipping(front, back, (side, side), progress_between(flight, 0.1, 0.85))
    canvas.draw(sprite, arc(source.center, target, flight, 70))
