"""The attract loop: a welcome, a duel, puzzles that solve themselves, bots, and the best."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from pygame import FRect

from game.base.text import say
from game.kiosk.demo_game import DemoGame
from game.kiosk.modes import GAME_OF, Mode, ranked_among
from game.kiosk.store import KioskStore
from game.match.bot_worker import BotWorker
from game.match.match import fresh_seed
from game.match.registry import GAMES
from game.match.table_access import TableAccess
from game.puzzles.kinds import KINDS, make_puzzles
from scenes.app.screens import SCREENS
from scenes.arcade import panels
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, words
from scenes.draw.scenery import draw_backdrop
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.cards import card_rects, draw_card
from scenes.kiosk.context import KioskContext
from scenes.kiosk.duel.demo import DuelDemo
from scenes.kiosk.ranking import Ranking
from scenes.kit import frames
from scenes.kit.controls import around, centred_column, centred_row, split_bottom, split_top
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.menus.title_art import draw_logo
from scenes.puzzles import hourglass
from scenes.puzzles.benches import bench_for
from scenes.puzzles.layout import Layout
from scenes.table.policy import Watching

_DEMONSTRATED_GRADE = 3
_LOOKING_SECONDS = 1.2  # at a puzzle before its first piece moves
_SOLVED_SECONDS = 2.0
_SAND_SECONDS = 14
_MOVE_PAUSE_SECONDS = 0.3
_READING_SECONDS = 1.8


class AttractLoop:
    """The order of the attract scenes, and the bots' games that they return to."""

    def __init__(self, store: KioskStore, levels: Path, bots: BotWorker) -> None:
        self.scene: AttractScene | None = None
        self._store, self._levels, self._bots = store, levels, bots
        self._kinds = cycle(KINDS)
        self._scenes: Iterator[AttractScene] = iter(())
        self._games = {game: DemoGame(game, levels, bots) for game in self._offered_games()}

    def restart(self, context: KioskContext) -> None:
        self._scenes = self._in_order(context)

    def next_scene(self) -> AttractScene:
        self.scene = next(self._scenes)
        return self.scene

    def drop_games(self) -> None:
        self._games = {}

    def play_opening(self) -> None:
        for demo_game in self._games.values():
            demo_game.play_opening()

    def _offered_games(self) -> list[str]:
        offered = {GAME_OF[mode] for mode in self._store.config.modes if mode in GAME_OF}
        return [game for game in GAMES if game in offered]

    def _in_order(self, context: KioskContext) -> Iterator[AttractScene]:
        has_puzzles = self._store.config.modes != (Mode.AMUNRE,)
        while True:
            yield Welcome(context)
            if Mode.DUEL in self._store.config.modes:
                yield DuelDemo(context)
            for game in GAMES:
                for _ in range(2 * has_puzzles):
                    yield PuzzleDemo(context, next(self._kinds))
                if game in self._offered_games() and self._demo_game(game).ready_to_show:
                    yield TableDemo(context, self._games[game])
                if (best := TodaysBest(context)).rankings:
                    yield best

    def _demo_game(self, game: str) -> DemoGame:
        if game not in self._games or self._games[game].match.over:
            self._games[game] = DemoGame(game, self._levels, self._bots)
        return self._games[game]


class Welcome(AttractScene):
    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        top, area = split_top(self.page, 400 if self.is_tall else 240, 4)
        draw_logo(canvas, top.center, self.now)
        for mode, rect in card_rects(area, self.store.config.modes, 660).items():
            draw_card(canvas, mode, rect)


class TodaysBest(AttractScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        modes = ranked_among(self.store.config.modes)
        boards = {mode: Ranking(self.store, mode, self.store.today, 8) for mode in modes}
        played = [(mode, board) for mode, board in boards.items() if board.rows]
        self.rankings = dict(Random(fresh_seed()).sample(played, 3) if len(played) > 3 else played)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page, count = self.page, len(self.rankings)
        heading = words(say("kiosk.attract.best"), 96, METAL, fit=page.width)
        canvas.draw(shadowed(heading), (page.centerx, page.y + 64))
        area = FRect(page.x, page.y + 156, page.width, page.height - 166)
        if self.is_tall:
            rects = centred_column(area, count, 1000, 24)
        else:
            rects = centred_row(area, count, min(900, (page.width + 32) / count - 32), 32)
        for (mode, ranking), rect in zip(self.rankings.items(), rects, strict=True):
            ranking.draw(canvas, rect, say(f"kiosk.mode.{mode}.name"), self.seconds)


class PuzzleDemo(AttractScene):
    skin = BRASS

    def __init__(self, context: KioskContext, kind: str) -> None:
        super().__init__(context)
        puzzle = make_puzzles(kind, 1, Random(fresh_seed()), _DEMONSTRATED_GRADE)[0]
        self.bench = bench_for(puzzle, self.refuse)
        self._scenery = context.scenery("enigma")
        self._begun = False
        self._solved_at: float | None = None

    @property
    def finished(self) -> bool:
        return self._solved_at is not None and self.seconds > self._solved_at + _SOLVED_SECONDS

    def update(self, seconds: float) -> None:
        self.bench.update(seconds, self.input.pointer.point)
        if not self._begun and self.seconds >= _LOOKING_SECONDS:
            self._begun = True
            self.bench.demonstrate()
        elif self._begun and not self.bench.demonstrating and self._solved_at is None:
            self._solved_at = self.seconds
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        layout, now, bench = Layout(self.screen), self.now, self.bench
        tray, board = self._places
        draw_backdrop(canvas, self._scenery, ("backdrop",), now)
        heading = layout.heading.union(layout.stake) if self.is_tall else layout.heading
        heading = around(heading.center, layout.heading.size)
        panels.draw_heading(canvas, heading, bench.puzzle.kind, bench.puzzle.known_grade)
        frames.draw_prompt(canvas, layout.prompt, None, bench.task())
        frames.draw_board_background(canvas, self._scenery, board, now)
        canvas.draw(panel(BRASS, tray.size, ornate=True), tray.center)
        bench.draw(canvas, now)
        frames.draw_frame(canvas, board)
        taken = self._solved_at or self.seconds
        left = max(0.05, 1 - taken / _SAND_SECONDS)
        place = layout.right
        if self.is_tall:
            place = place.move_to(width=200, right=place.right)
        glass = canvas.part(place, hourglass.SIZE if self.is_tall else None)
        hourglass.draw_hourglass(glass, glass.rect.center, left, taken, False, taken)
        bench.draw_loose_pieces(canvas)
        if self._solved_at is not None:
            dare = say("kiosk.attract.dare")
            panels.draw_triumph(canvas, tray, panels.tick(), dare, "", self.seconds - taken)

    @property
    def _places(self) -> tuple[FRect, FRect]:
        """The tray and the board, which also take the room that the tools would have."""
        layout = Layout(self.screen)
        if self.is_tall:
            return split_bottom(layout.bench.union(layout.footer), layout.tray.height)
        return layout.tray.move(0, layout.map.centery - layout.tray.centery), layout.map

    def arrange(self) -> None:
        tray, board = self._places
        self.bench.arrange(tray, frames.inside_frame(board))


class TableDemo(AttractScene):
    length = 22

    def __init__(self, context: KioskContext, demo_game: DemoGame) -> None:
        super().__init__(context)
        self._demo_game = demo_game
        make_table = SCREENS[demo_game.match.game.name].table
        self.table = make_table(context, TableAccess(demo_game.match), Watching())
        self._pause = 0.0

    def arrange(self) -> None:
        self.table.place(self.canvas.part(self.screen))

    @property
    def finished(self) -> bool:
        return not self.table.session.timeline.animation and (
            super().finished or self.table.match.over
        )

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        animation = self.table.session.timeline.animation
        self._pause = 0 if animation else self._pause + seconds
        if animation and animation.elapsed > animation.seconds + _READING_SECONDS:
            self.table.session.dismiss()
        ready = self._pause > _MOVE_PAUSE_SECONDS and not self.finished
        if ready and (move := self._demo_game.next_move()):
            self.table.session.play(move)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.draw_above(canvas)
