"""How each of Enigma's events is animated and put into words."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.enigma.board import Cell
from game.enigma.events import Chosen, Event, Laid, RaceEnded, RoundBegan, Scored
from game.enigma.laying import Payout
from game.enigma.table import Table
from scenes.draw.canvas import Canvas
from scenes.draw.effects import resized, shadowed, soft_oval
from scenes.draw.motion import arc, ease, progress_between, stepped, there_and_back
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.enigma.table.player_panels import held_tile, supply_point
from scenes.kit.panels import flipping
from scenes.kit.skin import ENERGY
from scenes.sound import Cue
from scenes.table.timeline import Cues, EventAnimation

EnigmaAnimation = EventAnimation[Event, Table]

_LIGHTING_SECONDS = 0.45
_SECONDS_A_POINT = 0.32
_RETURN_SECONDS = 0.6


def seconds_for(event: Event) -> float:
    match event:
        case Chosen():
            return 0.45
        case RaceEnded():
            return 1.1
        case Laid():
            return 0.9
        case Scored(payout=payout):
            return _LIGHTING_SECONDS + _SECONDS_A_POINT * (len(payout.claims) + 1) + _RETURN_SECONDS
        case RoundBegan():
            return 0.6


def cues_for(event: Event) -> Cues:
    match event:
        case Chosen():
            return [(0, Cue.PICK_UP)]
        case Laid(token=token):
            return [(0.5, Cue.LAY_TILE), *([(0.85, Cue.TOKEN)] if token else [])]
        case Scored(payout=payout):
            times = (_LIGHTING_SECONDS + _SECONDS_A_POINT * n for n in range(len(payout.claims)))
            return [(0, Cue.CLOSING), *((time, Cue.POINT) for time in times)]
    return []


def describe(event: Event, table: Table, name_of: Callable[[int], str]) -> Phrase:
    match event:
        case Chosen(seat=seat, chamber=chamber):
            return phrase(
                "enigma.event.chosen", name=name_of(seat), chamber=say(f"chamber.{chamber}")
            )
        case RaceEnded():
            count = sum(holding.succeeded for holding in table.holdings.values())
            return phrase("enigma.event.race" if count else "enigma.event.nobody", count=count)
        case Laid(seat=seat, token=token):
            return phrase(f"enigma.event.{'laid_token' if token else 'laid'}", name=name_of(seat))
        case Scored(payout=payout):
            gains = (
                say("enigma.gain", name=name_of(s), points=payout.points(s)) for s in payout.owners
            )
            return phrase("enigma.event.scored", gains=", ".join(gains))
        case RoundBegan():
            return phrase("enigma.event.round", round=table.round, name=name_of(table.first))


def counted(animation: EnigmaAnimation) -> list[tuple[int, Cell]]:
    """Return the cells of a closed system that the scoring animation has counted so far."""
    if not isinstance(animation.event, Scored) or animation.elapsed < _LIGHTING_SECONDS:
        return []
    count = 1 + int((animation.elapsed - _LIGHTING_SECONDS) / _SECONDS_A_POINT)
    return animation.event.payout.claims[:count]


def draw_scoring(
    canvas: Canvas, view: MapView, animation: EnigmaAnimation, payout: Payout, now: float
) -> None:
    board = animation.before.board
    view.draw_tiles(canvas, board, (payout.system,), now, animation.before.tokens)
    claims = counted(animation)
    if claims and not _return_progress(animation):
        size = stepped(view.camera.tile_size, 10) + 10
        canvas.draw(soft_oval((size, size), "#fff4c0", 1), view.cell_point(board, claims[-1][1]))
    view.draw_claims(canvas, board, claims)
    view.draw_tokens(
        canvas, board, (animation.after if _return_progress(animation) else animation.before).tokens
    )


def draw_flights(
    canvas: Canvas,
    view: MapView,
    animation: EnigmaAnimation,
    panels: Sequence[FRect],
    source: FRect,
) -> None:
    """Draw the tile or tokens that an event moves across the screen. A tile starts at `source`."""
    match animation.event:
        case Chosen(seat=seat):
            target = held_tile(panels[seat])
            size = stepped(
                source.width + (target.width - source.width) * ease(animation.progress), 12
            )
            sprite = shadowed(tiles.tile(animation.after.holdings[seat].face, size), 10)
            canvas.draw(sprite, arc(source.center, target.center, animation.progress))
        case Laid() as laid:
            _draw_landing(canvas, view, animation, laid, panels[laid.seat], source)
        case Scored(payout=payout) if _return_progress(animation):
            for token in payout.tokens:
                home = supply_point(panels[token.seat], animation.before.supply(token.seat))
                start = view.token_point(animation.before.board, token)
                canvas.draw(
                    view.pawn(token.seat), arc(start, home, _return_progress(animation), 120)
                )


def has_landed(animation: EnigmaAnimation) -> bool:
    return animation.progress >= 0.6


def _return_progress(animation: EnigmaAnimation) -> float:
    """Return the progress of the tokens' return to their owners, which ends a scoring."""
    return progress_between(
        animation.elapsed, animation.seconds - _RETURN_SECONDS, animation.seconds
    )


def _draw_landing(
    canvas: Canvas,
    view: MapView,
    animation: EnigmaAnimation,
    laid: Laid,
    home: FRect,
    source: FRect,
) -> None:
    board, size = animation.after.board, view.camera.tile_size
    target = view.camera.point_of(laid.square)
    if has_landed(animation):
        flash = soft_oval((stepped(size * 2, 20) + 20,) * 2, ENERGY, 0.7)
        canvas.draw(
            flash, target, alpha=there_and_back(progress_between(animation.progress, 0.6, 1))
        )
    else:
        flight = progress_between(animation.progress, 0, 0.6)
        side = stepped(source.width + (size - source.width) * flight, 8)
        front = tiles.tile(board.faces[laid.square], side)
        back = resized(tiles.tile_back(animation.after.holdings[laid.seat].chamber), (side, side))
        sprite = flipping(front, back, (side, side), progress_between(flight, 0.1, 0.85))
        canvas.draw(sprite, arc(source.center, target, flight, 70))
    if laid.token and animation.progress > 0.45:
        start = supply_point(home, animation.after.supply(laid.seat))
        point = arc(
            start,
            view.token_point(board, laid.token),
            progress_between(animation.progress, 0.45, 1),
        )
        canvas.draw(view.pawn(laid.seat), point)
