"""Which scene each route of the puzzle modes means. A scene is imported when it is first wanted."""

from datetime import date

from game.arcade.ladder import ladder, other_packs
from game.base.errors import DataError
from game.base.paths import LEVELS
from game.match.match import fresh_seed
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS
from game.puzzles.packs import Pack, load_packs
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene


class ArcadeRoutes:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._loaded_packs: tuple[list[Pack], list[DataError]] | None = None
        self._practised = next(iter(KINDS)), GRADES[0]

    def scene_for(self, route: Route) -> Scene:
        context, history = self._context, self._context.history
        match route:
            case routes.Arcade(reload_packs):
                from scenes.arcade.hub import HubScene

                return HubScene(context, self.packs(reload_packs)[1])
            case routes.Packs(from_journey, pack_id):
                return self._packs_scene(from_journey, pack_id)
            case routes.Daily(day):
                from scenes.arcade.daily import DailyScene

                return DailyScene(context, day or date.today())
            case routes.DailyLevel(day, index):
                from scenes.arcade.level import daily_level

                return daily_level(context, day, index)
            case routes.PackLevel():
                from scenes.arcade.level import pack_level

                return pack_level(context, route)
            case routes.Practice(choice):
                from scenes.arcade.practice import PracticeScene

                return PracticeScene(context, fresh_seed(), *(choice or self._practised))
            case routes.PracticeOver(choice):
                self._practised = choice
                return self.scene_for(routes.Arcade())
            case routes.Unrated(puzzles, back):
                from scenes.arcade.practice import UnratedScene

                return UnratedScene(context, puzzles, back)
            case routes.TimeAttack():
                from scenes.arcade.attack import AttackScene

                return AttackScene(context, fresh_seed(), history.best_score())
            case routes.TimeAttackOver(run):
                from scenes.arcade.best_runs import BEST_RUNS

                earlier = tuple(history.best_runs(BEST_RUNS))
                if run.score:
                    history.record_run(run.score, run.solved, run.best_streak)
                from scenes.arcade.results import AttackResults

                return AttackResults(context, run, earlier)
            case routes.TimeAttackResults(run, earlier):
                from scenes.arcade.results import AttackResults

                return AttackResults(context, run, earlier)
        raise ValueError(f"No scene for {route}")

    def packs(self, reload: bool = False) -> tuple[list[Pack], list[DataError]]:
        if reload or self._loaded_packs is None:
            self._loaded_packs = load_packs([LEVELS, self._context.levels])
        return self._loaded_packs

    def forget_packs(self) -> None:
        self._loaded_packs = None

    def _packs_scene(self, from_journey: bool, pack_id: str) -> Scene:
        (packs, faults), attempts = self.packs(), self._context.history.attempts()
        listed = [*other_packs(packs, attempts), *ladder(packs, attempts)]
        wanted = next((each for each in listed if each.pack.id == pack_id), None)
        if from_journey and wanted:
            from scenes.arcade.packs import PackScene

            return PackScene(self._context, wanted, from_journey=True)
        from scenes.arcade.packs import PackListScene

        return PackListScene(self._context, listed, faults, pack_id)
