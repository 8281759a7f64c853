"""Draws one frame of Enigma's table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.base.text import phrase, say
from game.core.advice import Advice
from game.core.protocol import Step
from game.core.seats import Seat
from game.enigma.events import Chosen, Event, Laid, Scored
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase, Table
from game.levels.scenery import Scenery
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, caption, words
from scenes.draw.scenery import draw_backdrop
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.enigma.race import photo_finish
from scenes.enigma.table import animations, chamber_panels, lay_controls, player_panels
from scenes.enigma.table.lay_controls import LayControls
from scenes.enigma.table.layout import TableLayout
from scenes.kit import frames
from scenes.kit.controls import around
from scenes.kit.skin import BRASS
from scenes.table.hint import draw_marks
from scenes.table.timeline import EventAnimation


@dataclass(frozen=True)
class TableArt:
    """All that one frame shows, and the drawing of it."""

    layout: TableLayout
    scenery: Scenery
    now: float
    map: MapView
    lay: LayControls | None
    table: Table
    animation: EventAnimation[Event, Table] | None
    history: Sequence[Step[Event, Table]]
    seats: tuple[Seat, ...]
    humans: list[int]  # none in a replay
    actor: int | None
    advice: Advice | None
    name_of: Callable[[int], str]
    chamber_rects: dict[str, FRect]

    def draw(self, canvas: Canvas) -> None:
        layout, table = self.layout, self.table
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        x, y = layout.heading.midtop
        canvas.draw(words(say("enigma.name").upper(), 56, METAL, spacing=10), (x, y + 26))
        progress = say("enigma.round_and_goal", round=table.round, goal=table.goal)
        canvas.draw(caption(progress, BRASS.soft, layout.heading.width), (x, y + 70))
        frames.draw_board_background(canvas, self.scenery, layout.map, self.now)
        with canvas.clipped(frames.inside_frame(layout.map)):
            self._draw_map(canvas)
        frames.draw_frame(canvas, layout.map)
        self._draw_prompt(canvas)
        self._draw_players(canvas)
        self._draw_chambers_and_hand(canvas)
        if (animation := self.animation) and animation.held:
            seats, now = self.seats, self.now
            photo_finish.draw_photo_finish(
                canvas, layout.map, animation.after, seats, animation.progress, now
            )

    def draw_moving_parts(self, canvas: Canvas) -> None:
        if self.lay:
            self.lay.draw_carried(canvas)
        if animation := self.animation:
            source = lay_controls.hand_tile(self.layout.hand)
            if isinstance(animation.event, Chosen):
                source = chamber_panels.chamber_tile(self.chamber_rects[animation.event.chamber])
            animations.draw_flights(canvas, self.map, animation, self.layout.players, source)

    @property
    def hint_point(self) -> tuple[float, float]:
        """Where a hint's banner goes: away from the square that it speaks of."""
        area, square = self.layout.map, self._hinted_square
        covers_it = square is not None and square.centery <= area.centery
        return area.centerx, area.bottom - 150 if covers_it else area.y + 68

    def draw_hint_marks(self, canvas: Canvas) -> None:
        if self.advice and isinstance(move := self.advice.move, Choose):
            draw_marks(canvas, [self.chamber_rects[move.chamber].inflate(-12, -12)])
        elif square := self._hinted_square:
            with canvas.clipped(self.layout.map):
                draw_marks(canvas, [square])

    @property
    def _hinted_square(self) -> FRect | None:
        if not (self.advice and isinstance(move := self.advice.move, Lay)):
            return None
        camera = self.map.camera
        return around(camera.point_of((move.x, move.y)), (camera.tile_size,) * 2)

    def _draw_map(self, canvas: Canvas) -> None:
        animation, table, now = self.animation, self.table, self.now
        if self.lay:
            self.lay.draw_on_map(canvas, self.layout.map.inflate(-40, -40), now)
        elif animation and isinstance(animation.event, Scored):
            animations.draw_scoring(canvas, self.map, animation, animation.event.payout, now)
        elif animation and isinstance(animation.event, Laid):
            board = (animation.after if animations.has_landed(animation) else table).board
            closed = (
                board.closed_through(animation.event.square)
                if board is animation.after.board
                else ()
            )
            self.map.draw_tiles(canvas, board, closed, now, table.tokens)
            self.map.draw_tokens(canvas, board, table.tokens)
            return
        else:
            self.map.draw_tiles(canvas, table.board, (), now, table.tokens)
            self.map.draw_tokens(canvas, table.board, table.tokens)
            self.map.draw_pending(canvas, table.board, table.tokens)
        self._mark_last_tile(canvas)

    def _mark_last_tile(self, canvas: Canvas) -> None:
        events = (step.event for step in reversed(self.history))
        board = self.table.board
        last = next((e for e in events if isinstance(e, Laid) and e.square in board.faces), None)
        if last:
            self.map.mark_last(canvas, board, last.square, last.seat, labelled=self.lay is None)

    def _draw_prompt(self, canvas: Canvas) -> None:
        table, animation = self.table, self.animation
        seat = table.waiting[0] if table.waiting and table.phase is not Phase.RACE else None
        if animation and animation.held and animation.progress < 1:
            seat, line = None, phrase("finish.running")
        elif animation:
            seat = animation.event.seat if isinstance(animation.event, Chosen | Laid) else None
            line = animations.describe(animation.event, animation.after, self.name_of)
        elif seat is None:
            line = phrase(f"enigma.prompt.{'race' if table.waiting else 'over'}")
        elif self.lay and self.humans:
            line = self.lay.draft.prompt(self.name_of(seat))
        else:
            choosing = table.phase is Phase.CHOOSE and seat in self.humans
            key = "choose" if choosing else f"waiting.{table.phase}"
            line = phrase(f"enigma.prompt.{key}", name=self.name_of(seat))
        frames.draw_prompt(canvas, self.layout.prompt, seat, line)

    def _draw_players(self, canvas: Canvas) -> None:
        table, animation = self.table, self.animation
        undecided = animation and animation.held and animation.progress < 1
        if animation and not undecided and not isinstance(animation.event, Scored | Chosen):
            table = animation.after
        laying = self.lay.draft.laying if self.lay else None
        counted = [seat for seat, _ in animations.counted(animation)] if animation else []
        for seat, rect in enumerate(self.layout.players):
            score = table.scores[seat] + counted.count(seat)
            gain = laying.points(seat) if laying else 0
            player_panels.draw_player(canvas, rect, table, seat, self.seats[seat], score, gain)

    def _draw_chambers_and_hand(self, canvas: Canvas) -> None:
        table, animation, hand = self.table, self.animation, self.layout.hand
        canvas.keep_ready(
            *(lay_controls.hand_backing(canvas, hand, s) for s in range(len(self.seats)))
        )
        shown = animation.after if animation and isinstance(animation.event, Chosen) else table
        choosing = self.actor is not None and table.phase is Phase.CHOOSE
        for name, rect in self.chamber_rects.items():
            offered = choosing and name in table.open_chambers
            chamber_panels.draw_chamber(canvas, rect, shown, name, self.seats, offered)
        if (
            table.phase is not Phase.LAY
            or not table.waiting
            or (animation and not isinstance(animation.event, Laid))
        ):
            return
        seat = table.waiting[0]
        if self.lay:
            self.lay.draw_hand(canvas, hand, self.name_of(seat))
            return
        lay_controls.draw_hand_panel(canvas, hand, seat, self.name_of(seat), "")
        if not animation:
            face = tiles.tile(table.holdings[seat].face, tiles.SIZE)
            canvas.draw(shadowed(face, 6), lay_controls.hand_tile(hand).center)
