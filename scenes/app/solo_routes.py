"""Which scene each route of a player's own screens means, and the awarding of achievements."""

from collections.abc import Callable
from functools import cached_property

from game.base.errors import DataError
from game.match.match import AnyMatch, fresh_seed
from game.match.table_access import TableAccess
from game.puzzles.packs import Pack
from game.solo.achievements import ON_THE_JOURNEY, OVER_TIME, award
from game.solo.journey.loading import load_journey
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Region, Stop
from scenes.app.screens import SCREENS
from scenes.draw.art import check_image
from scenes.solo.achievements_page import AchievementsPage
from scenes.solo.announcements import Announcements
from scenes.solo.journey import JourneyScene
from scenes.solo.player_page import BestsPage
from scenes.solo.position import PositionPolicy
from scenes.solo.rated_run import RatedRunScene
from scenes.solo.results_page import ResultsPage
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene


class SoloRoutes:
    def __init__(self, context: Context, packs: Callable[[], list[Pack]]) -> None:
        self.announcements = Announcements()
        self._context = context
        self._packs = packs
        self._last_stops: dict[int, str] = {}  # by player

    def scene_for(self, route: Route) -> Scene | None:
        context = self._context
        match route:
            case routes.PlayerResults(subject):
                return ResultsPage(context, subject)
            case routes.Scores():
                return BestsPage(context)
            case routes.Achievements():
                return AchievementsPage(context)
            case routes.RatedRun():
                return RatedRunScene(context, fresh_seed())
            case routes.Journey():
                return self._journey()
        return None

    def way_into(self, stop_id: str) -> Route | Scene | AnyMatch:
        """Return what playing a stop means: another route, a scene, or a match to sit down to."""
        stop, player = self._stop(stop_id), self._context.players.current
        self._last_stops[player.id] = stop_id
        match stop and stop.task:
            case Lesson(game):
                return routes.Tutorial(game, from_journey=True)
            case PuzzleSet(pack_id):
                is_rung = any(pack.id == pack_id and pack.rung for pack in self._packs())
                return routes.Packs(is_rung, pack_id)
            case Problem() as problem:
                position = problem.open()
                position.seat_player(player.shown_name, player.portrait)
                table = SCREENS[problem.goal.kind.game].table
                policy = PositionPolicy(self._context.history, stop_id, position)
                return table(self._context, TableAccess(position.match), policy)
            case Contest() as contest:
                return contest.deal(player.seat, stop_id, fresh_seed())
        return routes.Journey()

    def upgrade(self, match: AnyMatch) -> None:
        """Read a stop's save from before records had ids, when `rated` meant "not helped"."""
        record = match.record
        if record.stop and not record.id:
            stop = self._stop(record.stop)
            is_twist = bool(stop and isinstance(stop.task, Contest) and stop.task.is_twist)
            match.register("", match.seats, rated=record.rated and not is_twist)
            if not record.rated:
                match.note_help(0)

    def finish_puzzles(self) -> None:
        self._announce(award(self._context.history, OVER_TIME, self._context.history))

    @cached_property
    def _regions(self) -> tuple[list[Region], list[DataError]]:
        return load_journey(self._context.levels)

    def _stop(self, stop_id: str) -> Stop | None:
        stops = (stop for region in self._regions[0] for stop in region.stops)
        return next((stop for stop in stops if stop.id == stop_id), None)

    def _journey(self) -> Scene:
        context, (regions, faults) = self._context, self._regions
        if not regions:
            raise faults[0]
        for image in {image for region in regions for image in region.scenery.images}:
            check_image(image)
        progress = Progress(regions, self._packs(), context.history, context.settings)
        self._announce(award(context.history, ON_THE_JOURNEY, progress))
        last = self._last_stops.get(context.players.current.id, "")
        return JourneyScene(context, progress, faults, progress.next_from(last))

    def _announce(self, achievements: list[str]) -> None:
        for name in achievements:
            self.announcements.add(self._context.players.current, name)
