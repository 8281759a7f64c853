"""A racer's workbench on their phone, and its likeness on the big screen."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect, Vector2

from game.base.text import Phrase, say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import GOLD, text_block
from scenes.draw.scenery import draw_inset
from scenes.enigma.map import tiles
from scenes.enigma.race import briefing, signals
from scenes.enigma.race.layout import PHONE_TARGET, PhoneRaceLayout
from scenes.enigma.race.live import COUNTDOWN_SECONDS, LiveRace, RacePhase, Runner
from scenes.enigma.race.pane import RacePane, draw_name
from scenes.kit import frames
from scenes.kit.controls import Button, Widget, around, split_bottom, split_top
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.phones.layout import draw_prompt, ground
from scenes.stack.phone_pane import Carried, PhonePane
from scenes.stack.scene import Scene
from scenes.table.turn_signal import draw_border

_TEXT_SIZE = 44


class PhoneRacePane(RacePane, PhonePane):
    """Its units are smaller than those of other panes on a phone, so that a whole bench fits."""

    tall_design = (1080, 1620)
    wide_design = (1930, 900)
    layout: PhoneRaceLayout

    def __init__(self, scene: Scene, live_race: LiveRace, runner: Runner) -> None:
        super().__init__(scene, live_race, runner)
        self.bench.least_target = PHONE_TARGET
        self.input.notice.size = _TEXT_SIZE
        self.arrange()

    def make_layout(self) -> PhoneRaceLayout:
        return PhoneRaceLayout(self.screen)

    def controls(self) -> Iterator[Widget]:
        """Offer help in place of the menu, which belongs to the big screen."""
        for control in super().controls():
            if control.name != "menu":
                yield control
            elif self.live_race.is_solving(self.runner):
                yield Button("help", control.rect, self.help, icon="learn", aside=True)

    def bench_buttons(self) -> list[Button]:
        """Move the buttons of the tool bar into the layout's rows, which have no room for Redo."""
        buttons = [each for each in super().bench_buttons() if each.name != "redo"]
        bar = self.layout.tools
        tools = [i for i, each in enumerate(buttons) if bar.collidepoint(each.rect.center)]
        for index, rect in zip(tools, self.layout.tool_rects(len(tools)), strict=True):
            buttons[index] = replace(buttons[index], rect=rect)
        return buttons

    def back(self) -> None:
        self.asks_to_give_up = self.shows_help = False

    def tips(self) -> tuple[()]:
        return ()

    def prompt(self) -> Phrase:
        is_busy = self.live_race.is_solving(self.runner) and not self.asks_to_give_up
        news = signals.flip_news(self.live_race, self.runner.seat) if is_busy else None
        return news or super().prompt()

    def carried(self) -> Carried | None:
        piece = self.bench.held
        return Carried(*self.bench.held_picture(piece)) if piece else None

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ground(BRASS.recess, self.screen.size), (0, 0), "topleft")
        prompt = self.layout.prompt
        if not self.live_race.is_solving(self.runner):
            prompt = prompt.unionall((self.layout.menu, self.layout.give_up))
        draw_prompt(canvas, prompt, BRASS, self.runner.seat, self.prompt(), _TEXT_SIZE)
        canvas.draw(panel(BRASS, self.layout.tray.size), self.layout.tray.center)
        if self.puzzle_shows:
            self.bench.draw(canvas, 0)  # at a time that stands still, since every change is sent
        else:
            is_waiting = self.is_ready and not self.shows_help
            self.draw_briefing(canvas, 0 if is_waiting else self.live_race.phase_seconds)
        self._draw_frame(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        if self.puzzle_shows:
            self.bench.draw_flying_pieces(canvas)
        signals.draw_triumph(canvas, self.layout.tray, self.runner)

    def draw_likeness(self, canvas: Canvas) -> None:
        """Draw the bench, without the tray and the buttons, in a part of the big screen."""
        seat, bench = self.runner.seat, self.layout.bench
        name, room = split_top(canvas.rect.inflate(-48, -48), 88, 12)
        draw_name(
            canvas, around(name.center, (min(640, name.width), name.height)), self.live_race, seat
        )
        zoom = min(room.width / bench.width, room.height / bench.height)
        corner = room.center - Vector2(bench.center) * zoom
        # The whole pane is laid over the screen, and all but its bench is clipped away.
        view = canvas.part(FRect(corner, Vector2(self.screen.size) * zoom), self.screen.size)
        with view.clipped(bench):
            draw_inset(view, self.live_race.host.scenery, "well", frames.inside_frame(bench), 0)
            if self.puzzle_shows:
                self.bench.draw(view, self._scene.now)
                self.bench.draw_loose_pieces(view)
            elif self.live_race.phase is not RacePhase.SOLVING:
                self._draw_readiness(view)
        self._draw_frame(view)
        signals.draw_triumph(view, split_bottom(bench, 240)[0], self.runner)
        draw_border(canvas, seat)

    def _draw_readiness(self, canvas: Canvas) -> None:
        bench, live_race = self.layout.bench, self.live_race
        face = live_race.clock.table.holdings[self.runner.seat].face
        canvas.draw(shadowed(tiles.tile(face, 300)), (bench.centerx, bench.centery - 130))
        below = bench.centerx, bench.centery + 190
        if live_race.phase is RacePhase.COUNTDOWN:
            briefing.draw_countdown(canvas, below, COUNTDOWN_SECONDS - live_race.phase_seconds)
            return
        text = say("phones.ready" if self.is_ready else "phones.not_ready")
        canvas.draw(text_block(text, 64, (bench.width - 120, 240), GOLD), below)

    def _draw_frame(self, canvas: Canvas) -> None:
        frames.draw_frame(canvas, self.layout.bench)
        if self.live_race.is_solving(self.runner):
            signals.draw_sand(canvas, self.layout.bench, self.live_race.clock, self.runner.seat)
