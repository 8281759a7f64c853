"""The ways from one screen to another, so that scenes need not know each other."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import SandglassError
from game.levels.scenery import Scenery, load_scenery
from game.match import AnyMatch, Match, Plan, fresh_seed
from game.storage.autosave import Claim
from game.storage.home import Home
from game.storage.opening import Opened, open_record
from game.thinker import Thinker
from scenes.app import App
from scenes.draw.art import check_image
from scenes.menus.dialogs import Complaint, Confirm, Salvage
from scenes.menus.saves import SavesScene
from scenes.menus.title import TitleScene
from scenes.registry import SCREENS
from scenes.replay import ReplayScene
from scenes.scene import Scene


class Flow:
    def __init__(self, app: App, levels: Path, home: Home, thinker: Thinker) -> None:
        self.home = home
        self.thinker = thinker
        self._app = app
        self._levels = levels
        # Wins by seat since the program started, for each game and list of names.
        self._tallies: dict[tuple[str, ...], Counter[int]] = defaultdict(Counter)

    def scenery(self, game: str) -> Scenery:
        scenery = load_scenery(self._levels, game)
        for image in scenery.images:
            check_image(image)
        return scenery

    def to_title(self) -> None:
        covers = {name: screens.cover for name, screens in SCREENS.items()}
        self._leave_for(lambda: TitleScene(self._app, covers))

    def to_saves(self) -> None:
        self._leave_for(lambda: SavesScene(self._app))

    def to_setup(self, game: str, table: Plan | None = None) -> None:
        last = table or self.home.settings.last_table(game)
        self._leave_for(lambda: SCREENS[game].setup(self._app, last))

    def to_replay(self, match: AnyMatch) -> None:
        table = SCREENS[match.game.name].table
        self._leave_for(lambda: ReplayScene(self._app, match.record, table))

    def to_results(self, match: AnyMatch, *, just_played: bool) -> None:
        tally = self._tallies[match.game.name, *(seat.name for seat in match.seats)]
        if just_played:
            tally.update(match.result.winners)
        self._leave_for(lambda: SCREENS[match.game.name].results(self._app, match, tally))

    def start(self, plan: Plan, seed: int) -> None:
        """Deal and show a game, or raise an error that names the level file at fault."""
        self._sit_down(plan.deal(self._levels, seed))

    def start_fresh(self, plan: Plan) -> None:
        self._or_complain(partial(self.start, plan, fresh_seed()))

    def play_on(self, match: AnyMatch) -> None:
        """Go on from a position as a new game, in a file of its own."""
        self._or_complain(partial(self._sit_down, Match(match.record)))

    def resume(self, path: Path) -> None:
        """Go on with a saved game in its own file, or in a new one if another copy has that."""
        claim = Claim(path)
        claimed, opened = claim.take(), open_record(path)
        if claimed and opened.match and not opened.fault and not opened.match.over:
            self._or_complain(partial(self._sit_down, opened.match, claim))
        else:
            claim.release()
            self.show(opened)

    def open(self, path: Path) -> None:
        self.show(open_record(path))

    def show(self, opened: Opened, action: Callable[[AnyMatch], None] | None = None) -> None:
        """Go on with an opened record, or replay it if it is over. Its file is never written."""
        match = opened.match
        if match is None:
            self._app.push(Complaint(self._app, str(opened.fault)))
            return
        go = partial(action or (self.to_replay if match.over else self.play_on), match)
        if opened.fault:
            self._app.push(Salvage(self._app, str(opened.fault), match.length, go))
        else:
            self.when_safe(go)

    def when_safe(self, leave: Callable[[], object]) -> None:
        """Leaving needs no question, unless the game could not be saved."""
        self.home.scribe.wait()
        scene = self._app.scene
        already_asked = isinstance(scene, Confirm) and scene.topic == "unsaved"
        if self.home.unsaved and not already_asked:
            self._app.push(Confirm(self._app, scene.skin, "unsaved", leave))
        else:
            leave()

    def _sit_down(self, match: AnyMatch, claim: Claim | None = None) -> None:
        self._app.switch_to(SCREENS[match.game.name].table(self._app, match))
        self.home.keep(match, claim)

    def _leave_for(self, make_scene: Callable[[], Scene]) -> None:
        def leave() -> None:
            self.home.scribe.wait()
            self._app.switch_to(make_scene())
            self.home.let_go()

        self._or_complain(leave)

    def _or_complain(self, action: Callable[[], None]) -> None:
        try:
            action()
        except SandglassError as error:
            self._app.push(Complaint(self._app, str(error)))
