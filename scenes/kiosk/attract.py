"""The attract loop: a welcome, a duel, puzzles that solve themselves, bots, and the best."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from pygame import FRect

from game.base.text import say
from game.kiosk.demo_game import DemoGame
from game.kiosk.modes import PuzzleMode, game_of, ranked_modes
from game.kiosk.store import KioskStore
from game.match.bot_worker import BotWorker
from game.match.match import fresh_seed
from game.match.registry import GAMES
from game.match.table_access import TableAccess
from game.puzzles.kinds import KINDS, make_puzzles
from game.puzzles.session import PuzzleSession
from scenes.draw.canvas import Canvas
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.cards import mode_cards
from scenes.kiosk.context import KioskContext
from scenes.kiosk.duel.demo import DuelDemo
from scenes.kiosk.ranking import Ranking
from scenes.kiosk.scene import bold_heading, night_page
from scenes.kit.skin import BRASS
from scenes.menus.title_art import draw_logo
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.sand import hourglass
from scenes.puzzles.solved_card import solved_card
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings, chamber_heading, workbench
from scenes.stack.pane import PaneSlot
from scenes.table.game_screens import screens_of
from scenes.table.policy import Watching
from scenes.theme import Gap, KioskSize, TypeSize
from scenes.ui import Along, FormFactor, Layers, Node, Painted

_BOARD_ROWS, _MOST_BOARDS = 8, 3
_LAST_GRAINS = 0.05  # the share of the sand that never falls
_DEMONSTRATED_GRADE = 3
_LOOKING_SECONDS = 1.2  # at a puzzle before its first piece moves
_SOLVED_SECONDS = 2.0
_SAND_SECONDS = 14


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
        offered = set(map(game_of, self._store.config.modes))
        return [name for name, game in GAMES.items() if name in offered and game.kiosk.demo_seats]

    def _in_order(self, context: KioskContext) -> Iterator[AttractScene]:
        games = map(game_of, self._store.config.modes)
        has_puzzles = any(not game or GAMES[game].kiosk.has_puzzles for game in games)
        while True:
            yield Welcome(context)
            if PuzzleMode.DUEL in self._store.config.modes:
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
    def stage(self, form: FormFactor) -> Node:
        logo = Painted(self._paint_logo, height=KioskSize.WELCOME_LOGO)
        return night_page(logo, mode_cards(form, self.store.config.modes))

    def _paint_logo(self, canvas: Canvas, room: FRect) -> None:
        draw_logo(canvas, room.center, self.now)


class TodaysBest(AttractScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        modes = ranked_modes(self.store.config.modes)
        boards = (Ranking(self.store, mode, self.store.today, _BOARD_ROWS) for mode in modes)
        self.rankings = [board for board in boards if board.rows]
        if len(self.rankings) > _MOST_BOARDS:
            self.rankings = Random(fresh_seed()).sample(self.rankings, _MOST_BOARDS)

    def stage(self, form: FormFactor) -> Node:
        most = KioskSize.BOARD
        boards = (Layers(each.build(), grow=1, most_height=most) for each in self.rankings)
        heading = bold_heading(say("kiosk.attract.best"), TypeSize.HUGE)
        return night_page(heading, Along(*boards, gap=Gap.WIDE, grow=1))


class PuzzleDemo(AttractScene):
    skin = BRASS

    def __init__(self, context: KioskContext, kind: str) -> None:
        super().__init__(context)
        puzzle = make_puzzles(kind, 1, Random(fresh_seed()), _DEMONSTRATED_GRADE)[0]
        self.view = BenchView(self, context, PuzzleSession(puzzle))
        self.bench = self.view.bench
        self._solved_at: float | None = None

    @property
    def finished(self) -> bool:
        return self._solved_at is not None and self.seconds > self._solved_at + _SOLVED_SECONDS

    def update(self, seconds: float) -> None:
        self.view.animate(seconds)
        if not self.view.session.done and self.seconds >= _LOOKING_SECONDS:
            self.view.show_solution()
        elif self.view.session.done and not self.bench.demonstrating and self._solved_at is None:
            self._solved_at = self.seconds
        super().update(seconds)

    def watched(self) -> object:
        return super().watched(), self.view.watched(), self._solved_at

    def stage(self, form: FormFactor) -> Node:
        puzzle = self.bench.puzzle
        around = Surroundings(
            self.bench.task(),
            heading=chamber_heading(puzzle.kind, say("arcade.grade", grade=puzzle.known_grade)),
            side=hourglass(self._glass),
            main=[Node()],
            over_tray=None if self._solved_at is None else solved_card(say("kiosk.attract.dare")),
        )
        return workbench(form, self.view, around)

    def _glass(self) -> GlassState:
        taken = self._solved_at or self.seconds
        return GlassState(max(_LAST_GRAINS, 1 - taken / _SAND_SECONDS), now=taken, since_flip=taken)


class TableDemo(AttractScene):
    length = 22

    def __init__(self, context: KioskContext, demo_game: DemoGame) -> None:
        super().__init__(context)
        self._demo_game = demo_game
        make_table = screens_of(demo_game.match.game.name).table
        self.table = make_table(context, TableAccess(demo_game.match), Watching())

    def stage(self, form: FormFactor) -> Node:
        return PaneSlot(self.table)

    def watched(self) -> object:
        return super().watched(), self.table.tree  # so that it is laid out before it is drawn

    @property
    def finished(self) -> bool:
        return not self.table.session.timeline.animation and (
            super().finished or self.table.match.over
        )

    def update(self, seconds: float) -> None:
        session = self.table.session
        self.table.update(seconds)
        session.dismiss_when_read()
        if session.is_rested and not self.finished and (move := self._demo_game.next_move()):
            session.play(move)
        super().update(seconds)
