"""Draws one frame of Enigma's table."""

from typing import TYPE_CHECKING

from game.base.text import phrase, say
from game.enigma.events import Chosen, Laid, Scored
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase
from scenes.draw.canvas import Canvas
from scenes.draw.effects import lifted
from scenes.draw.lettering import METAL, caption, words
from scenes.draw.scenery import draw_backdrop
from scenes.enigma import animations, lay_controls, photo_finish, sidebars, tiles
from scenes.kit import frames
from scenes.kit.controls import around
from scenes.kit.skin import BRASS
from scenes.table.hint import draw_marks

if TYPE_CHECKING:
    from scenes.enigma.scene import EnigmaScene


class TableArt:
    def __init__(self, scene: "EnigmaScene") -> None:
        self.scene = scene
        self.layout, self.map, self.lay = scene.layout, scene.map, scene.lay
        self.table, self.animation = scene.table, scene.timeline.animation
        self.seats, self.now = scene.match.seats, scene.app.now

    def draw(self, canvas: Canvas) -> None:
        layout, table = self.layout, self.table
        draw_backdrop(canvas, self.scene.scenery, ("backdrop",), self.now)
        x = layout.heading.centerx
        canvas.draw(words(say("enigma.name").upper(), 56, METAL, spacing=10), (x, 50))
        progress = say("enigma.round_and_goal", round=table.round, goal=table.goal)
        canvas.draw(caption(progress, BRASS.soft, layout.heading.width), (x, 94))
        frames.draw_well(canvas, self.scene.scenery, layout.map, self.now)
        with canvas.clipped(frames.inside_frame(layout.map)):
            self._draw_map(canvas)
        frames.draw_frame(canvas, layout.map)
        self._draw_prompt(canvas)
        self._draw_players(canvas)
        self._draw_right_column(canvas)
        if (animation := self.animation) and self.scene.finishing:
            seats, now = self.seats, self.now
            photo_finish.draw_photo_finish(
                canvas, layout.map, animation.after, seats, animation.progress, now
            )

    def draw_above(self, canvas: Canvas) -> None:
        self.scene.draw_signal(canvas, (self.layout.map.centerx, self.layout.map.y + 96))
        self._draw_hint(canvas)
        if self.lay:
            self.lay.draw_carried(canvas)
        if animation := self.animation:
            source = lay_controls.hand_tile(self.layout.right)
            if isinstance(animation.event, Chosen):
                source = sidebars.chamber_tile(self.scene.chamber_rects()[animation.event.chamber])
            animations.draw_flights(canvas, self.map, animation, self.scene.player_rects(), source)

    def _draw_hint(self, canvas: Canvas) -> None:
        """The banner keeps away from the square that it speaks of."""
        area, advice = self.layout.map, self.scene.hint.advice
        y = area.y + 68
        if advice and isinstance(move := advice.move, Choose):
            draw_marks(canvas, [self.scene.chamber_rects()[move.chamber].inflate(-12, -12)])
        elif advice and isinstance(move := advice.move, Lay):
            square = around(
                self.map.camera.point_of((move.x, move.y)), (self.map.camera.tile_size,) * 2
            )
            y = y if square.centery > area.centery else area.bottom - 150
            with canvas.clipped(area):
                draw_marks(canvas, [square])
        self.scene.draw_hint(canvas, (area.centerx, y))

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
            self.map.draw_tiles(canvas, board, closed, now)
            self.map.draw_tokens(canvas, board, table.tokens)
            return
        else:
            self.map.draw_tiles(canvas, table.board, (), now)
            self.map.draw_tokens(canvas, table.board, table.tokens)
        self._mark_last_tile(canvas)

    def _mark_last_tile(self, canvas: Canvas) -> None:
        events = (step.event for step in reversed(self.scene.match.history))
        board = self.table.board
        last = next((e for e in events if isinstance(e, Laid) and e.square in board.faces), None)
        if last:
            self.map.mark_last(canvas, board, last.square, last.seat, labelled=self.lay is None)

    def _draw_prompt(self, canvas: Canvas) -> None:
        table, animation = self.table, self.animation
        seat = table.waiting[0] if table.waiting and table.phase is not Phase.RACE else None
        if animation and self.scene.finishing and animation.progress < 1:
            seat, line = None, phrase("finish.running")
        elif animation:
            seat = animation.event.seat if isinstance(animation.event, Chosen | Laid) else None
            line = animations.describe(animation.event, animation.after, self.scene.name_of)
        elif seat is None:
            line = phrase(f"enigma.prompt.{'race' if table.waiting else 'over'}")
        elif self.lay and not self.scene.watching:
            line = self.lay.draft.prompt(self.scene.name_of(seat))
        else:
            choosing = table.phase is Phase.CHOOSE and seat in self.scene.humans
            key = "choose" if choosing else f"waiting.{table.phase}"
            line = phrase(f"enigma.prompt.{key}", name=self.scene.name_of(seat))
        frames.draw_prompt(canvas, self.layout.prompt, seat, line)

    def _draw_players(self, canvas: Canvas) -> None:
        table, animation = self.table, self.animation
        undecided = animation and self.scene.finishing and animation.progress < 1
        if animation and not undecided and not isinstance(animation.event, Scored | Chosen):
            table = animation.after
        laying = self.lay.draft.laying if self.lay else None
        counted = [seat for seat, _ in animations.counted(animation)] if animation else []
        for seat, rect in enumerate(self.scene.player_rects()):
            score = table.scores[seat] + counted.count(seat)
            gain = laying.points(seat) if laying else 0
            sidebars.draw_player(canvas, rect, table, seat, self.seats[seat], score, gain)

    def _draw_right_column(self, canvas: Canvas) -> None:
        table, animation, column = self.table, self.animation, self.layout.right
        canvas.keep_ready(*(lay_controls.hand_backing(column, s) for s in range(len(self.seats))))
        shown = animation.after if animation and isinstance(animation.event, Chosen) else table
        choosing = self.scene.actor is not None and table.phase is Phase.CHOOSE
        for name, rect in self.scene.chamber_rects().items():
            offered = choosing and name in table.open_chambers
            sidebars.draw_chamber(canvas, rect, shown, name, self.seats, offered)
        if (
            table.phase is not Phase.LAY
            or not table.waiting
            or (animation and not isinstance(animation.event, Laid))
        ):
            return
        seat = table.waiting[0]
        if self.lay:
            self.lay.draw_hand(canvas, column, self.scene.name_of(seat))
            return
        lay_controls.draw_hand_panel(canvas, column, seat, self.scene.name_of(seat), "")
        if not animation:
            face = tiles.tile(table.holdings[seat].face, tiles.SIZE)
            canvas.draw(lifted(face, 6), lay_controls.hand_tile(column).center)
