"""Which scene each route of a player's own screens means, and the awarding of achievements.

A scene is imported when it is first wanted.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.match.match import AnyMatch, fresh_seed
from game.solo.journey.stored import has_won_stop, migrate_lessons
from game.solo.milestones import OVER_TIME, award
from scenes.solo.announcements import Announcements
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene

if TYPE_CHECKING:
    from game.puzzles.packs import Pack
    from scenes.app.journey_routes import JourneyRoutes


class SoloRoutes:
    def __init__(self, context: Context, packs: Callable[[], list["Pack"]]) -> None:
        self.announcements = Announcements()
        self._context = context
        self._packs = packs
        self._taken_stock: object = None  # the state of things when that was last done
        migrate_lessons(context.players, context.settings)

    @cached_property
    def journey(self) -> "JourneyRoutes":
        from scenes.app.journey_routes import JourneyRoutes

        return JourneyRoutes(self._context, self._packs, self._announce)

    def scene_for(self, route: Route) -> Scene | None:
        context = self._context
        match route:
            case routes.PlayerResults(subject):
                from scenes.solo.results_page import ResultsPage

                return ResultsPage(context, subject)
            case routes.Bests():
                from scenes.solo.bests_page import BestsPage

                return BestsPage(context)
            case routes.Achievements():
                from scenes.solo.achievements_page import AchievementsPage

                return AchievementsPage(context, self.journey.progress())
            case routes.RatedRun():
                from scenes.solo.rated_run import RatedRunScene

                return RatedRunScene(context, fresh_seed())
            case routes.RatedRunOver():
                from scenes.solo.run_results import RatedRunResults

                return RatedRunResults(context, route)
            case routes.Journey():
                return self.journey.map_scene(self._bookmarked)
            case routes.NextStop(stop_id):
                return self.journey.map_scene(stop_id)
        return None

    def upgrade(self, match: AnyMatch) -> None:
        """Bring a record of an earlier release up to date."""
        if match.record.stop and not match.record.id:
            self.journey.upgrade(match)

    def take_stock(self) -> None:
        """Award what the current player has earned since the last screen."""
        history = self._context.history
        if self._taken_stock != (history, history.revision):
            self._announce(award(history, OVER_TIME, history))
            # The maps are slow to load, and nothing on them is earned before they have been.
            # A kill just after a win, though, leaves the bookmark behind.
            if "journey" in vars(self) or has_won_stop(history, self._bookmarked):
                self.journey.take_stock(self._bookmarked)
        self._taken_stock = history, history.revision

    @property
    def _bookmarked(self) -> str:
        bookmark = self._context.settings.bookmark(self._context.players.current.id)
        return bookmark.stop_id if bookmark else ""

    def _announce(self, achievements: list[str]) -> None:
        for name in achievements:
            self.announcements.add(self._context.players.current, name)
