"""The ways from one screen to another, so that scenes need not know each other."""

from pathlib import Path

from game.errors import SandglassError
from game.levels.scenery import Scenery, load_scenery
from game.match import AnyMatch, Plan, fresh_seed
from game.thinker import Thinker
from scenes.app import App
from scenes.menus.dialogs import Complaint
from scenes.menus.title import TitleScene
from scenes.registry import SCREENS


class Flow:
    def __init__(self, app: App, levels: Path, thinker: Thinker) -> None:
        self.thinker = thinker
        self._app = app
        self._levels = levels
        self._last_plans: dict[str, Plan] = {}

    def scenery(self, game: str) -> Scenery:
        return load_scenery(self._levels, game)

    def to_title(self) -> None:
        covers = {name: screens.cover for name, screens in SCREENS.items()}
        self._app.switch_to(TitleScene(self._app, covers))

    def to_setup(self, game: str) -> None:
        try:
            self._app.switch_to(SCREENS[game].setup(self._app, self._last_plans.get(game)))
        except SandglassError as error:
            self._app.push(Complaint(self._app, str(error)))

    def start(self, plan: Plan, seed: int) -> None:
        """Deal and show a game, or raise an error that names the level file at fault."""
        match = plan.deal(self._levels, seed)
        self._app.switch_to(SCREENS[plan.game].table(self._app, match))
        self._last_plans[plan.game] = plan

    def start_fresh(self, plan: Plan) -> None:
        try:
            self.start(plan, fresh_seed())
        except SandglassError as error:
            self._app.push(Complaint(self._app, str(error)))

    def play_again(self, match: AnyMatch) -> None:
        self.start_fresh(self._last_plans[match.game.name])

    def to_results(self, match: AnyMatch) -> None:
        self._app.switch_to(SCREENS[match.game.name].results(self._app, match))
