"""Enigma's table: choosing chambers and laying tiles. The race has a scene of its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import Square
from game.core.move import Move
from game.enigma.board import Link
from game.enigma.events import Event, Laid, RaceEnded, RoundBegan, Scored
from game.enigma.moves import Choose, Lay
from game.enigma.race_clock import RaceClock
from game.enigma.table import Phase, Table, View
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.enigma import move_picture
from scenes.enigma.map.lighting import claimed_systems
from scenes.enigma.map.map_view import MapView
from scenes.enigma.race import photo_finish
from scenes.enigma.race.live import EnigmaTable, LiveRace, next_runners
from scenes.enigma.race.lone import RaceScene
from scenes.enigma.race.split import SplitRaceScene
from scenes.enigma.table import animations, lay_controls
from scenes.enigma.table.draft import Draft
from scenes.enigma.table.lay_controls import LayControls
from scenes.enigma.table.layout import TableLayout
from scenes.enigma.table.phone import ChoosePane, LayPane
from scenes.enigma.table.table_art import TableArt
from scenes.enigma.table.tips import system_tip, table_tips
from scenes.input.devices import Action, is_phone
from scenes.kit import frames
from scenes.kit.controls import Button, Control, Spot, Tip, Widget, around
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import AnyBench, bench_for
from scenes.sound import Music
from scenes.stack.context import Context
from scenes.stack.phone_pane import PhonePane
from scenes.stack.scene import Scene
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Mood, Moods
from scenes.table.scene import Guidance, TableScene
from scenes.table.timeline import Cues

MakeRace = Callable[[Context, EnigmaTable, RaceClock, AnyBench], Scene]

_ZOOM_STEP = 1.25


def _spot_name(square: Square) -> str:
    return f"square {square[0]} {square[1]}"


_REMARKABLE_POINTS = 3


class EnigmaScene(TableScene[View, Event, Table]):
    skin = BRASS
    music = Music.ENIGMA

    def __init__(
        self,
        context: Context,
        match: TableAccess[View, Event, Table],
        policy: TablePolicy | None = None,
        guidance: Guidance | None = None,
        make_race: MakeRace = RaceScene,
    ) -> None:
        super().__init__(context, match, policy, guidance)
        self._make_race = make_race
        self.map = MapView(self.session.scenery.effects.get("energy"))
        self.lay: LayControls | None = None
        self._pressed_at: Vector2 | None = None
        self._carrying = False
        self.layout = TableLayout(self.screen, len(match.seats))

    def arrange(self) -> None:
        self.layout = TableLayout(self.screen, len(self.match.seats))
        self._aim_camera(60)

    def seconds_for(self, event: Event) -> float:
        return photo_finish.SECONDS if self.holds_for(event) else animations.seconds_for(event)

    def cues_for(self, event: Event) -> Cues:
        return animations.cues_for(event)

    def suggest(self, move: Move) -> None:
        if isinstance(move, Lay):
            (self.lay or self._begin_laying(move.seat)).draft.set_move(move)
            self.map.camera.fit()
        self.focus.move_to(move.chamber if isinstance(move, Choose) else "confirm")

    def moods_at(self, event: Event) -> Moods:
        if not isinstance(event, Scored):
            return []
        points = [event.payout.points(seat) for seat in self.table.order]
        if max(points) < _REMARKABLE_POINTS:
            return []
        pairs = zip(self.table.order, points, strict=True)
        return [(seat, Mood.PLEASED if own == max(points) else Mood.STUNG) for seat, own in pairs]

    def holds_for(self, event: Event) -> bool:
        """Hold a race's end for the photo finish, unless a lone human has just watched it all."""
        return isinstance(event, RaceEnded) and len(self.session.humans) != 1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.lay is None and self.actor is not None and self.table.phase is Phase.LAY:
            self._begin_laying(self.actor)
        self._aim_camera(60 if self.settings.reduced_motion else seconds)
        is_led = self.guidance is not None and self.guidance.is_instructing
        # A lit system would mark other squares than a tutorial's hand does.
        self.map.pointed_at = None if is_led else self._link_at_pointer()

    def forget_decision(self) -> None:
        self.lay = None
        self.map.camera.fit()

    def take_turns(self, rival_moves: list[Move]) -> None:
        racers = [seat for seat in self.table.order if seat in self.match.waiting]
        racers = [seat for seat in racers if seat in self.session.humans]
        if self.table.phase is not Phase.RACE or not racers:
            super().take_turns(rival_moves)
            return
        seats = next_runners(self.session, racers)
        later = [seat for seat in racers if seat not in seats]
        race_clock = RaceClock(self.table, seats, rival_moves, later)
        benches = [self._bench_of(seat) for seat in seats]
        if len(seats) == 1 and not is_phone(self.context.window.seating.device_of(seats[0])):
            self.push(self._make_race(self.context, self.session, race_clock, *benches))
        else:
            self.push(SplitRaceScene(self.context, LiveRace(self.session, race_clock, benches)))

    def make_phone_pane(self, seat: int) -> PhonePane | None:
        name, table = self.session.name_of(seat), self.table
        if table.phase is Phase.CHOOSE:
            return ChoosePane(self.canvas, seat, self.session.play, name, table, self.match.seats)
        if table.phase is Phase.LAY:
            draft = (self.lay or self._begin_laying(seat)).draft
            return LayPane(self.canvas, self.session.play, name, draft)
        return None

    def _bench_of(self, seat: int) -> AnyBench:
        puzzle = self.match.view(seat).puzzle
        assert puzzle
        return bench_for(puzzle, self.refuse)

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        layout, camera = self.layout, self.map.camera
        zooms = (
            ("zoom-in", "plus", partial(camera.zoom, _ZOOM_STEP, layout.map.center)),
            ("zoom-out", "minus", partial(camera.zoom, 1 / _ZOOM_STEP, layout.map.center)),
        )
        if self.finishing:
            foot = photo_finish.frame_in(layout.map).midbottom
            yield from self.continue_button(around((foot[0], foot[1] - 72), (400, 84)))
            return
        for index, (name, icon, action) in enumerate(zooms):
            place = FRect(layout.map.right - 166 + 72 * index, layout.map.bottom - 90, 64, 64)
            yield Button(name, place, action, icon=icon, aside=True)
        yield from self._view_button()
        if self.lay and not self.session.policy.watching:
            yield from self.lay.controls(layout)
        elif self.actor is not None and self.table.phase is Phase.CHOOSE:
            for name, rect in self.chamber_rects().items():
                yield Control(name, rect, partial(self.submit, Choose(self.actor, name)))

    def spots(self) -> Iterator[Spot]:
        camera = self.map.camera
        for square in self.table.board.free_squares if self.lay else ():
            if self._over_map(point := camera.point_of(square)):
                rect = around(point, (camera.tile_size,) * 2)
                yield Spot(_spot_name(square), rect, partial(self._try_square, point))

    def table_tips(self) -> Iterable[Tip]:
        if self.finishing:
            return
        table, layout = self.table, self.layout
        yield from table_tips(table, layout.players, self.chamber_rects(), self.session.name_of)
        if link := self._link_at_pointer():
            yield system_tip(table, self.map, link, layout.map, self.session.name_of)

    def press(self, point: Vector2) -> None:
        super().press(point)
        on_hand = lay_controls.hand_tile(self.layout.hand).collidepoint(point)
        self._pressed_at = point if on_hand or self._over_map(point) else None
        self._carrying = bool(self.lay and self.lay.grabs(point, self.layout.hand))

    def drag(self, point: Vector2) -> None:
        if self._pressed_at is None:
            return
        if self.lay and self._carrying:
            self.lay.carry(point, self._over_map(point))
        else:
            self.map.camera.pan(point - self._pressed_at)
            self._pressed_at = point

    def release(self, point: Vector2, dragged: bool) -> None:
        if self.lay is None or self._pressed_at is None:
            return
        if dragged and self._carrying:
            self.lay.drop(point, self._over_map(point))
        elif not dragged and self._over_map(point):
            self.lay.tap_map(point)
        elif not dragged:
            self.lay.tap_hand(point, self.layout.hand)

    def cancel(self) -> None:
        if self.lay:
            self.lay.carried_at = None

    def right_click(self, point: Vector2) -> None:
        self.act(Action.TURN_RIGHT)

    def wheel(self, point: Vector2, notches: int) -> None:
        if self._over_map(point):
            self.map.camera.zoom(_ZOOM_STEP if notches > 0 else 1 / _ZOOM_STEP, point)

    def act(self, action: Action) -> None:
        if self.lay and action is Action.TURN_RIGHT:
            self.lay.draft.rotate()
        elif self.lay and action is Action.TURN_LEFT:
            self.lay.draft.rotate(-1)
        elif self.lay and action is Action.TILT:
            self.lay.next_token()
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        self._art().draw(canvas)

    def draw_overlays(self, canvas: Canvas) -> None:
        art, area = self._art(), self.layout.map
        self.draw_signal(canvas, (area.centerx, area.y + 96))
        art.draw_hint_marks(canvas)
        self.draw_hint(canvas, art.hint_point)
        art.draw_moving_parts(canvas)
        if self.session.reactions.seat is not None:
            panel = self.layout.players[self.session.reactions.seat]
            self.session.reactions.draw(canvas, FRect(panel.x + 96, panel.y + 12, 264, 84))

    def draw_move(self, canvas: Canvas, area: FRect, view: View, move: Move) -> None:
        move_picture.draw_move(canvas, area, view.table, move)

    def _art(self) -> TableArt:
        return TableArt(
            layout=self.layout,
            scenery=self.session.scenery,
            now=self.now,
            map=self.map,
            lay=self.lay,
            table=self.table,
            animation=self.session.timeline.animation,
            history=self.match.history,
            seats=self.match.seats,
            humans=self.session.humans,
            actor=self.actor,
            advice=self.session.hint.advice,
            name_of=self.session.name_of,
            chamber_rects=self.chamber_rects(),
        )

    @property
    def finishing(self) -> bool:
        return self.session.timeline.animation is not None and self.session.timeline.animation.held

    def _begin_laying(self, seat: int) -> LayControls:
        self.lay = LayControls(Draft(self.table, seat), self.map, self.submit, self.refuse)
        return self.lay

    def _try_square(self, point: Vector2) -> None:
        """Try the tile on a square. A second press there moves the focus to Confirm."""
        assert self.lay
        if self.map.camera.square_at(point) == self.lay.draft.square:
            self.focus.move_to("confirm")
        else:
            self.lay.tap_map(point)
            self.focus.move_to(_spot_name(self.map.camera.square_at(point)))

    def _over_map(self, point: Vector2) -> bool:
        return frames.inside_frame(self.layout.map).collidepoint(point)

    def _aim_camera(self, seconds: float) -> None:
        squares, scale = self.table.board.free_squares, self.canvas.pictures.scale
        self.map.camera.set_frame(self.layout.map, scale, squares, self._squares_at_stake())
        self.map.camera.update(seconds)

    def _squares_at_stake(self) -> set[Square]:
        """Return the claimed systems and their gaps, with the square of a hint or a new tile."""
        table, animation, advice = (
            self.table,
            self.session.timeline.animation,
            self.session.hint.advice,
        )
        claimed = claimed_systems(table.board, table.tokens)
        squares = {square for each in claimed for square in each.system.squares}
        if squares and animation and isinstance(animation.event, Laid):
            return {*squares, animation.event.square}
        if squares and advice and isinstance(advice.move, Lay):
            return {*squares, (advice.move.x, advice.move.y)}
        return squares

    def _link_at_pointer(self) -> Link | None:
        """Return the channel that is hovered over or was tapped, unless a tile is being carried."""
        point, carrying = self.input.pointer.point, self.lay and self.lay.carried_at
        if self.finishing or carrying or not self._over_map(point):
            return None
        return self.map.link_at(self.table.board, point)

    def _view_button(self) -> Iterator[Button]:
        camera, area = self.map.camera, self.layout.map
        place = FRect(area.x + 32, area.bottom - 100, 260, 68)
        if camera.is_manual:
            yield Button("fit", place, camera.fit, say("button.fit"), "fit", aside=True)
        elif camera.has_close_view:
            name = "claimed_part" if camera.wants_whole else "whole_map"
            yield Button(name, place, camera.switch_view, say(f"enigma.{name}"), "fit", aside=True)

    def chamber_rects(self) -> dict[str, FRect]:
        animation, chambers = self.session.timeline.animation, self.table.chambers
        new_round = animation is not None and isinstance(animation.event, RoundBegan)
        laying = self.table.phase is Phase.LAY and not new_round
        return dict(zip(chambers, self.layout.chambers(len(chambers), laying), strict=True))
