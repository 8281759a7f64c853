"""Enigma's table: choosing chambers and laying tiles. The race has a scene of its own."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.core.move import Move
from game.enigma.board import Link
from game.enigma.drafts import LayDraft
from game.enigma.events import Chosen, Event, RaceEnded, RoundBegan, Scored
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase, Table, View
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.enigma.map import still, tiles
from scenes.enigma.map.map_view import MapView
from scenes.enigma.race import photo_finish
from scenes.enigma.race.live import LiveRace, next_race
from scenes.enigma.race.scene import RaceScene
from scenes.enigma.table import animations, narration, shown_map
from scenes.enigma.table.animations import EnigmaAnimation
from scenes.enigma.table.chambers import brief_chambers, chamber_cards
from scenes.enigma.table.laying import LayView
from scenes.enigma.table.layout import TableParts, hand_panel, table_page
from scenes.enigma.table.map_area import MapArea
from scenes.enigma.table.phone import ChoosePane, LayPane
from scenes.enigma.table.players import draw_supply, player_panel
from scenes.input.devices import Action
from scenes.kit import frames
from scenes.kit.controls import Tip
from scenes.kit.players import draw_border, seat_colour
from scenes.sound import Music
from scenes.stack.context import Context
from scenes.stack.phone_pane import PhonePane
from scenes.stack.scene import Scene
from scenes.table.log import log_button, subject
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Mood, Moods
from scenes.table.scene import Guidance, TableScene
from scenes.table.timeline import Cues
from scenes.theme import Gap, Height
from scenes.ui import Child, FormFactor, Layers, Node, Painted, Prompt, backdrop_of
from scenes.ui.away import AwayMark

MakeRace = Callable[[Context, LiveRace], Scene]


class EnigmaScene(TableScene[View, Event, Table]):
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
        self.map = MapView(self.table.scoring, self.session.scenery.effects.get("energy"))
        self.map_area = MapArea(self.map, self.table.board, self._draw_map)

    @property
    def lay(self) -> LayView | None:
        return self.map_area.lay

    @property
    def actor(self) -> int | None:
        return None if self._forced_move() else self.session.actor

    @property
    def finishing(self) -> bool:
        """Whether the photo finish lies over the map."""
        return self._animation is not None and self._animation.held

    def build(self, form: FormFactor) -> Node:
        scenery = self.session.scenery
        well = Painted(lambda c, rect: frames.draw_board_background(c, scenery, rect, self.now))
        animation = self._animation
        table = animation.after if animation and isinstance(self._event, RoundBegan) else self.table
        parts = TableParts(
            backdrop=Painted(backdrop_of(scenery, lambda: self.now)),
            progress=say("enigma.round_and_goal", round=table.round, goal=table.goal),
            log=log_button(self, self.session, narration.describe, narration.details),
            players=[self._player(seat) for seat in range(len(self.match.seats))],
            tools=self.tools(),
            prompt=self._prompt(),
            banner=self.banner(),
            map=self._photo_finish() if self.finishing else self.map_area.framed(form, well),
            chambers=self._chambers,
            hand=self._hand(form),
        )
        return table_page(form, parts)

    def watched(self) -> object:
        counted = len(animations.counted(self._animation))
        return super().watched(), counted, self.lay, self.lay and self.lay.watched()

    def seconds_for(self, event: Event) -> float:
        return photo_finish.SECONDS if self.holds_for(event) else animations.seconds_for(event)

    def holds_for(self, event: Event) -> bool:
        """Hold a race's end for the photo finish, unless a lone human has just watched it all."""
        return isinstance(event, RaceEnded) and len(self.session.humans) != 1

    def cues_for(self, event: Event) -> Cues:
        return animations.cues_for(event)

    def moods_at(self, event: Event) -> Moods:
        if not isinstance(event, Scored) or not event.payout.is_large:
            return []
        points = {seat: event.payout.points(seat) for seat in self.table.order}
        most = max(points.values())
        return [(seat, Mood.PLEASED if own == most else Mood.STUNG) for seat, own in points.items()]

    def suggest(self, move: Move) -> None:
        if isinstance(move, Lay):
            self._laying(move.seat).draft.set_move(move)
            self.map.camera.fit()
        self.focus.move_to(move.chamber if isinstance(move, Choose) else "confirm")

    def forget_decision(self) -> None:
        self.map_area.lay = None
        self.map.camera.fit()
        self.focus.move_to(None)

    def take_turns(self, rival_moves: list[Move]) -> None:
        if race := next_race(self.session, rival_moves):
            self.push(self._make_race(self.context, race))
        else:
            forced = self._forced_move()
            super().take_turns([forced] if forced else rival_moves)

    def make_phone_pane(self, seat: int) -> PhonePane | None:
        if self.table.phase is Phase.CHOOSE:
            return ChoosePane(self.canvas, self.session, seat)
        if self.table.phase is Phase.LAY:
            return LayPane(self.canvas, self.session, self._laying(seat).draft)
        return None

    def belongings_of(self, seat: int) -> Callable[[Canvas, FRect], None]:
        return partial(draw_supply, self.table, seat)

    def draw_move(
        self, canvas: Canvas, area: FRect, view: View, move: Move, rival: Move | None = None
    ) -> None:
        still.draw_move(canvas, area, view.table, move, rival)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.actor is not None and self.table.phase is Phase.LAY:
            self._laying(self.actor)
        eased = None if self.settings.reduced_motion else seconds
        self.map_area.aim(self.table.board, shown_map.squares_at_stake(self.session), eased)
        is_led = self.guidance is not None and self.guidance.is_instructing
        # A lit system would mark other squares than a tutorial's hand does.
        self.map.pointed_at = None if is_led else self._link_at_pointer()

    def act(self, action: Action) -> None:
        if self.lay and action in (Action.TURN_RIGHT, Action.TURN_LEFT):
            self.lay.turn(1 if action is Action.TURN_RIGHT else -1)
        elif self.lay and action is Action.TILT:
            self.lay.next_token()
        else:
            super().act(action)

    def usual_focus(self) -> str | None:
        return self.lay.first_spot() if self.lay else next(iter(self.table.open_chambers), None)

    def table_tips(self) -> Iterable[Tip]:
        yield from super().table_tips()
        if link := self._link_at_pointer():
            # The words stand at the map's edge, or else beside a system that reaches that far.
            system = self.table.board.system_of(link)
            area = self.map.area_of(system.squares).clip(self.map_area.rect)
            edge = self.map_area.rect.inflate(-Gap.LOOSE, -Gap.LOOSE).move_to(h=Height.BUTTON)
            text = narration.system_worth(self.table, system, self.session.name_of)
            yield Tip(area, text, None if edge.colliderect(area) else edge)

    def hinted_rects(self, move: Move) -> Iterable[FRect]:
        if isinstance(move, Choose):
            yield self._place(move.chamber).inflate(-Gap.USUAL, -Gap.USUAL)

    def draw_overlays(self, canvas: Canvas) -> None:
        if self.session.on_couch and self.actor is not None:
            draw_border(canvas, self.actor, canvas.rect)
        if self.lay and (carried := self.lay.carried()):
            canvas.draw(*carried)
        if self._animation:
            animations.draw_flights(canvas, self.map, self._animation, self._place)

    @property
    def _animation(self) -> EnigmaAnimation | None:
        return self.session.timeline.animation

    @property
    def _event(self) -> Event | None:
        return self._animation.event if self._animation else None

    @property
    def _is_undecided(self) -> bool:
        """Whether the photo finish is still running."""
        return self.finishing and not self.session.awaits_continue

    def _place(self, anchor: str) -> FRect:
        return self.tree.rect_of(anchor) or self.map_area.rect

    def _forced_move(self) -> Choose | None:
        """Return the taking of the last open chamber, which nobody needs the mouse for."""
        seat, table = self.session.actor, self.table
        if seat is None or table.phase is not Phase.CHOOSE or len(table.open_chambers) > 1:
            return None
        return Choose(seat, table.open_chambers[0])

    def _laying(self, seat: int) -> LayView:
        if self.map_area.lay is None:
            draft = LayDraft(self.table, seat, self.session.policy.previews)
            self.map_area.lay = LayView(draft, self.map, self.focus, self.submit, self.refuse)
        return self.map_area.lay

    def _prompt(self) -> Node:
        line, seat = self._prompt_line()
        accent = "" if self.actor is None else seat_colour(self.canvas, self.actor)
        return Prompt(line, seat, accent, height=Height.PROMPT, anchor="prompt")

    def _prompt_line(self) -> tuple[Phrase, int | None]:
        table, name_of = self.table, self.session.name_of
        if self._is_undecided:
            return phrase("finish.running"), None
        if shown := self._animation:
            return narration.describe(shown.event, shown.after, name_of), subject(shown.event)
        if table.phase in (Phase.RACE, Phase.OVER):
            return phrase(f"enigma.prompt.{table.phase}"), None
        seat = table.waiting[0]
        if self.lay and self.actor is not None:
            return self.lay.prompt(name_of(seat), self.form.device), seat
        is_asked = table.phase is Phase.CHOOSE and self.actor is not None
        key = "choose" if is_asked else f"waiting.{table.phase}"
        return phrase(f"enigma.prompt.{key}", name=name_of(seat)), seat

    def _player(self, seat: int) -> Node:
        table, animation = self.table, self._animation
        if animation and not self._is_undecided and not isinstance(self._event, Scored | Chosen):
            table = animation.after
        score = table.scores[seat] + sum(each == seat for each, _ in animations.counted(animation))
        gain = self.lay.draft.foreseen_points(seat) if self.lay else 0
        who, colour = self.match.seats[seat], seat_colour(self.canvas, seat)
        panel = player_panel(table, seat, who, colour, score, gain)
        return Layers(panel, AwayMark(self.context.window.seating, seat))

    def _chambers(self, columns: int) -> Node:
        table, animation = self.table, self._animation
        if self._is_laying_phase:
            return brief_chambers(table, columns)
        if animation and isinstance(self._event, Chosen | RoundBegan):
            table = animation.after
        submit = self.submit if self.actor is not None and table.phase is Phase.CHOOSE else None
        return chamber_cards(table, self.session.name_of, submit, columns)

    @property
    def _is_laying_phase(self) -> bool:
        return self.table.phase is Phase.LAY and not isinstance(self._event, RoundBegan)

    def _hand(self, form: FormFactor) -> Child:
        """Return the tile that is being laid, with its buttons if a human lays it."""
        table, lay = self.table, self.lay
        if not self._is_laying_phase:
            return None
        seat = table.waiting[0]
        tile = (
            lay.hand if lay else Painted(self._draw_held, still=True, ratio=1, anchor="hand-tile")
        )
        asked = lay if self.actor is not None else None
        return hand_panel(form, seat, self.session.name_of(seat), tile, asked)

    def _draw_held(self, canvas: Canvas, rect: FRect) -> None:
        """Draw a bot's tile, or a faint one once it has flown to the map."""
        face = self.table.holdings[self.table.waiting[0]].face
        tile = tiles.tile(face, round(rect.width), scoring=self.table.scoring)
        canvas.draw(tile, rect.center, alpha=0.2 if self._animation else 1)

    def _photo_finish(self) -> Node:
        shown = self._animation
        assert shown
        seats, button = self.match.seats, self.go_on_button()
        panel = photo_finish.photo_finish(shown.after, seats, lambda: shown.progress, button)
        return Layers(panel, grow=1)

    def _draw_map(self, canvas: Canvas) -> None:
        shown_map.draw(canvas, self.map, self.session, self.lay, self.now)

    def _link_at_pointer(self) -> Link | None:
        """Return the channel that is hovered over or was tapped, unless a tile is being carried."""
        point, carrying = self.input.pointer.point, self.lay and self.lay.carried()
        if self.finishing or carrying or not self.map.camera.frame.collidepoint(point):
            return None
        return self.map.link_at(self.table.board, point)
