"""The journey's map, what playing each stop means, and the bookmark."""

from collections.abc import Callable
from dataclasses import replace

from game.core.looks import Colour
from game.core.seats import Seat
from game.match.match import AnyMatch, fresh_seed
from game.puzzles.packs import Pack
from game.solo.achievements import ON_THE_JOURNEY
from game.solo.journey.loading import load_journey
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Stop
from game.solo.milestones import award
from game.storage.bookmark import Bookmark
from scenes.draw.art import check_image
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.game_screens import screens_of


class JourneyRoutes:
    def __init__(
        self,
        context: Context,
        packs: Callable[[], list[Pack]],
        announce: Callable[[list[str]], None],
    ) -> None:
        self._context, self._packs, self._announce = context, packs, announce
        self._regions, self._faults = load_journey(context.levels)

    def progress(self) -> Progress:
        return Progress(self._regions, self._packs(), self._context.history)

    def map_scene(self, last_stop: str) -> Scene:
        if not self._regions:
            raise self._faults[0]
        for image in {image for region in self._regions for image in region.scenery.images}:
            check_image(image)
        progress = self.progress()
        self._announce(award(self._context.history, ON_THE_JOURNEY, progress))
        self._bookmark(stop := progress.next_from(last_stop))
        from scenes.solo.journey import JourneyScene

        return JourneyScene(self._context, progress, self._faults, stop)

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
        stop = self._stop(record.stop)
        is_twist = bool(stop and isinstance(stop.task, Contest) and stop.task.is_twist)
        match.register("", match.seats, rated=record.rated and not is_twist)
        if not record.rated:
            match.note_help(0)

    def take_stock(self, bookmarked: str) -> None:
        """Award what has been earned on the road, and move the bookmark past what is won."""
        if (progress := self.progress()).stops:
            self._announce(award(self._context.history, ON_THE_JOURNEY, progress))
            self._bookmark(progress.next_from(bookmarked))

    @property
    def _own_seat(self) -> Seat:
        """The current player's seat, in the colour that they last chose at a set-up."""
        seat, last = self._context.players.current.seat, self._context.settings.evening.seats
        chosen = (each.colour for each in last if each.profile == seat.profile)
        return replace(seat, colour=next(chosen, None) or Colour.BLUE)

    def _bookmark(self, stop: Stop) -> None:
        region = next(each for each in self._regions if stop in each.stops)
        bookmark = Bookmark(stop.id, region.written_title, stop.written_name, stop.usual_name_key)
        self._context.settings.remember_bookmark(self._context.players.current.id, bookmark)

    def _stop(self, stop_id: str) -> Stop | None:
        stops = (stop for region in self._regions for stop in region.stops)
        return next((stop for stop in stops if stop.id == stop_id), None)
