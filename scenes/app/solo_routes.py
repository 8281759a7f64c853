"""Which scene each route of a player's own screens means, and the awarding of achievements.

A scene is imported when it is first wanted.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.base.errors import DataError
from game.core.looks import Colour
from game.core.seats import Seat
from game.match.match import AnyMatch, fresh_seed
from game.puzzles.packs import Pack
from game.solo.achievements import ON_THE_JOURNEY, OVER_TIME, award
from game.solo.journey.loading import load_journey
from game.solo.journey.progress import Progress, has_won_stop, migrate_lessons
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Region, Stop
from game.storage.bookmark import Bookmark
from scenes.draw.art import check_image
from scenes.solo.announcements import Announcements
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.game_screens import screens_of


class SoloRoutes:
    def __init__(self, context: Context, packs: Callable[[], list[Pack]]) -> None:
        self.announcements = Announcements()
        self._context = context
        self._packs = packs
        self._taken_stock: object = None  # the state of things when that was last done
        migrate_lessons(context.players, context.settings)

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

                return AchievementsPage(context, self._progress())
            case routes.RatedRun():
                from scenes.solo.rated_run import RatedRunScene

                return RatedRunScene(context, fresh_seed())
            case routes.RatedRunOver():
                from scenes.solo.run_results import RatedRunResults

                return RatedRunResults(context, route)
            case routes.Journey():
                return self._journey(self._bookmarked)
            case routes.NextStop(stop_id):
                return self._journey(stop_id)
        return None

    def way_into(self, stop_id: str) -> Route | Scene | AnyMatch:
        """Return what playing a stop means: another route, a scene, or a match to sit down to."""
        if (stop := self._stop(stop_id)) is None:
            return routes.Journey()
        self._bookmark(stop)
        match stop.task:
            case Lesson(game, variant):
                return routes.Tutorial(game, from_journey=True, variant=variant)
            case PuzzleSet(pack_id):
                return routes.Packs(from_journey=True, pack_id=pack_id)
            case Problem() as problem:
                position = problem.open()
                position.seat_player(self._own_seat)
                make_table = screens_of(problem.goal.kind.game).table
                from scenes.solo.position import position_table

                return position_table(self._context, make_table, stop_id, position)
        return stop.task.deal(self._own_seat, stop_id, fresh_seed())

    def upgrade(self, match: AnyMatch) -> None:
        """Read a stop's save from before records had ids, when `rated` meant "not helped"."""
        record = match.record
        if record.stop and not record.id:
            stop = self._stop(record.stop)
            is_twist = bool(stop and isinstance(stop.task, Contest) and stop.task.is_twist)
            match.register("", match.seats, rated=record.rated and not is_twist)
            if not record.rated:
                match.note_help(0)

    def take_stock(self) -> None:
        """Award what the current player has earned since the last screen."""
        history = self._context.history
        if self._taken_stock != (history, history.revision):
            self._announce(award(history, OVER_TIME, history))
            # The maps are slow to load, and nothing on them is earned before they have been.
            # A kill just after a win, though, leaves the bookmark behind.
            is_due = "_regions" in vars(self) or has_won_stop(history, self._bookmarked)
            if is_due and (progress := self._progress()).stops:
                self._announce(award(history, ON_THE_JOURNEY, progress))
                self._bookmark(progress.next_from(self._bookmarked))
        self._taken_stock = history, history.revision

    @property
    def _own_seat(self) -> Seat:
        """The current player's seat, in the colour that they last chose at a set-up."""
        seat, last = self._context.players.current.seat, self._context.settings.evening.seats
        chosen = (each.colour for each in last if each.profile == seat.profile)
        return replace(seat, colour=next(chosen, None) or Colour.BLUE)

    @property
    def _bookmarked(self) -> str:
        bookmark = self._context.settings.bookmark(self._context.players.current.id)
        return bookmark.stop_id if bookmark else ""

    def _bookmark(self, stop: Stop) -> None:
        region = next(each for each in self._regions[0] if stop in each.stops)
        bookmark = Bookmark(stop.id, region.written_title, stop.written_name, stop.usual_name_key)
        self._context.settings.remember_bookmark(self._context.players.current.id, bookmark)

    def _progress(self) -> Progress:
        return Progress(self._regions[0], self._packs(), self._context.history)

    @cached_property
    def _regions(self) -> tuple[list[Region], list[DataError]]:
        return load_journey(self._context.levels)

    def _stop(self, stop_id: str) -> Stop | None:
        stops = (stop for region in self._regions[0] for stop in region.stops)
        return next((stop for stop in stops if stop.id == stop_id), None)

    def _journey(self, last_stop: str) -> Scene:
        context, (regions, faults) = self._context, self._regions
        if not regions:
            raise faults[0]
        for image in {image for region in regions for image in region.scenery.images}:
            check_image(image)
        progress = self._progress()
        self._announce(award(context.history, ON_THE_JOURNEY, progress))
        self._bookmark(stop := progress.next_from(last_stop))
        from scenes.solo.journey import JourneyScene

        return JourneyScene(context, progress, faults, stop)

    def _announce(self, achievements: list[str]) -> None:
        for name in achievements:
            self.announcements.add(self._context.players.current, name)
