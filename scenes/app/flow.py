"""The ways from one screen to another, so that scenes need not know each other."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.errors import SandglassError
from game.levels.scenery import Scenery, load_scenery
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, Match, MatchConfig, fresh_seed
from game.storage.autosave import Claim
from game.storage.data_folder import DataFolder
from game.storage.opening import Opened, open_record
from game.storage.personalising import personalised
from scenes.app.app import App
from scenes.app.arcade_flow import ArcadeFlow
from scenes.app.covers import COVERS
from scenes.app.screens import SCREENS
from scenes.arcade.puzzle_scene import LeavePuzzleDialog, PuzzleScene
from scenes.draw.art import check_image
from scenes.learn.help import open_help
from scenes.learn.invitations import offer_tutorial
from scenes.learn.menu import LearnScene
from scenes.learn.tutorial import tutorial
from scenes.menus.saves import SavesScene
from scenes.menus.title import TitleScene
from scenes.stack.dialogs import ErrorDialog, LeaveUnsaved, RecoverDialog
from scenes.stack.scene import Scene
from scenes.stack.waiting import ResultT, wait_for
from scenes.table.pause import Pause
from scenes.table.replay import ReplayScene
from scenes.table.scene import AnyTableScene
from scenes.table.setup import SetupScene


class Flow(ArcadeFlow):
    def __init__(self, app: App, levels: Path, home: DataFolder, bot_worker: BotWorker) -> None:
        super().__init__(app, levels, home)
        self.bot_worker = bot_worker
        # Wins by seat since the program started, for each game and list of names.
        self._tallies: dict[tuple[str, ...], Counter[int]] = defaultdict(Counter)

    def scenery(self, game: str) -> Scenery:
        scenery = load_scenery(self.levels, game)
        for image in scenery.images:
            check_image(image)
        return scenery

    def to_title(self) -> None:
        self._go(lambda: TitleScene(self._app, COVERS))

    def to_saves(self, finished: bool = False) -> None:
        self._go(lambda: SavesScene(self._app, finished))

    def to_setup(self, game: str, table: MatchConfig | None = None) -> None:
        last = table or self.home.settings.last_table(game)
        self._go(lambda: SCREENS[game].setup(self._app, last))

    def new_game(self, game: str) -> None:
        """From the title: a newcomer is first offered the tutorial."""
        self.to_setup(game)
        if isinstance(self._app.scene, SetupScene):
            offer_tutorial(self._app, game)

    def to_learn(self) -> None:
        self._go(lambda: LearnScene(self._app))

    def to_tutorial(self, game: str) -> None:
        self._go(lambda: tutorial(self._app, game))

    def show_help(self, topic: str = "") -> None:
        """With no topic, the rules open at whatever is on screen."""
        open_help(self._app, self.levels, topic)

    def to_replay(self, match: AnyMatch) -> None:
        self._go(lambda: ReplayScene(self._app, match, SCREENS[match.game.name].table))

    def to_results(self, match: AnyMatch, *, just_played: bool) -> None:
        """This is not yet leaving the game, so a save that failed can still be tried again."""
        tally = self._tallies[match.game.name, *(seat.name for seat in match.seats)]
        if just_played:
            tally.update(match.result.winners)
        self._app.switch_to(SCREENS[match.game.name].results(self._app, match, tally))

    def pause(self, table: AnyTableScene) -> None:
        self._app.push(Pause(self._app, table), fade=False)

    def quit(self) -> None:
        self._interrupt(partial(self._leave, self._app.quit))

    def start(self, plan: MatchConfig, seed: int) -> None:
        """Deal and show a game, or raise an error that names the level file at fault."""
        self._sit_down(plan.deal(self.levels, seed))

    def start_fresh(self, plan: MatchConfig) -> None:
        deal = partial(personalised(plan, self.home.history).deal, self.levels, fresh_seed())
        self._leave(partial(self._after, deal, self._sit_down))

    def play_on(self, match: AnyMatch) -> None:
        """Go on from a position as a new game, in a file of its own."""
        self._leave(partial(self._after, partial(Match, match.record), self._sit_down))

    def resume(self, path: Path) -> None:
        """Go on with a saved game in its own file, or in a new one if another copy has that."""
        claim = Claim(path)
        claimed = claim.take()

        def go_on(opened: Opened) -> None:
            if claimed and opened.match and not opened.fault and not opened.match.over:
                self._leave(partial(self._sit_down, opened.match, claim))
            else:
                claim.release()
                self.show(opened)

        self._after(partial(open_record, path), go_on)

    def watch(self, path: Path) -> None:
        self._after(partial(open_record, path), partial(self.show, action=self.to_replay))

    def open(self, path: Path) -> None:
        self._interrupt(partial(self._after, partial(open_record, path), self.show))

    def show(self, opened: Opened, action: Callable[[AnyMatch], None] | None = None) -> None:
        """Go on with an opened record, or replay it if it is over. Its file is never written."""
        match = opened.match
        if match is None:
            self._app.push(ErrorDialog(self._app, str(opened.fault)))
            return
        go = partial(action or (self.to_replay if match.over else self.play_on), match)
        if opened.fault:
            self._app.push(RecoverDialog(self._app, str(opened.fault), match.length, go))
        else:
            go()

    def _sit_down(self, match: AnyMatch, claim: Claim | None = None) -> None:
        self._app.switch_to(SCREENS[match.game.name].table(self._app, match))
        self.home.start_autosave(match, claim)

    def _interrupt(self, go: Callable[[], None]) -> None:
        """Closing the window, or dropping a file on it, asks before it ends a run."""
        root = self._app.root
        if isinstance(root, PuzzleScene) and not isinstance(self._app.scene, LeavePuzzleDialog):
            root.asking_first(go)
        else:
            go()

    def _go(self, make_scene: Callable[[], Scene]) -> None:
        def go() -> None:
            self._app.switch_to(make_scene())
            self.home.stop_autosave()

        self._leave(go)

    def _after(self, work: Callable[[], ResultT], go: Callable[[ResultT], None]) -> None:
        """Go on with the result of slow work."""
        wait_for(self._app, work, lambda outcome: self._attempt(lambda: go(outcome.result())))

    def _attempt(self, go: Callable[[], None]) -> None:
        try:
            go()
        except SandglassError as error:
            self._app.push(ErrorDialog(self._app, str(error)))

    def _leave(self, go: Callable[[], None]) -> None:
        """The one way out of a game. It asks first only if the game could not be saved."""
        attempt = partial(self._attempt, go)
        # Asking to leave again, while the question is up, answers it.
        if self.home.is_saved() or isinstance(self._app.scene, LeaveUnsaved):
            attempt()
        else:
            self._app.push(LeaveUnsaved(self._app, attempt), fade=False)
