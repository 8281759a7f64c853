"""One racer's part of a race, on the whole screen, in a pane of it or on a phone.

Nothing that happens in it stops the others' clock.
"""

from collections.abc import Sequence
from functools import partial

from game.base.text import Phrase, phrase, say
from game.puzzles.session import PuzzlePhase
from scenes import theme
from scenes.enigma.race import wording
from scenes.enigma.race.live import LOOK_SECONDS, LiveRace, Runner
from scenes.enigma.race.stake import stake_card, tile_at_stake
from scenes.input.devices import MOUSE
from scenes.kit import frames
from scenes.kit.players import seat_colour
from scenes.kit.skin import BRASS
from scenes.puzzles.instructions import aim, countdown, instructions, mode_emblem
from scenes.puzzles.sand import sand_gauge
from scenes.puzzles.solved_card import solved_card
from scenes.puzzles.split import name_plate, seat_border
from scenes.puzzles.view import BenchView, is_cramped
from scenes.puzzles.workbench import Surroundings, chamber_heading, workbench
from scenes.stack.context import Context
from scenes.stack.pane import Pane
from scenes.theme import BenchSize, Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Child,
    Column,
    FormFactor,
    Layers,
    Node,
    Painted,
    Panel,
    Paragraph,
    Plain,
    Pressable,
    Row,
    Style,
    main_button,
)
from scenes.ui.away import AwayMark


class RacerView:
    def __init__(self, pane: Pane, context: Context, race: LiveRace, runner: Runner) -> None:
        self.runner = runner
        on_solved = partial(race.count_solution, runner)
        self.bench_view = BenchView(pane, context, runner.session, on_solved, runner.bench)
        self._pane, self._race, self._seat = pane, race, runner.seat
        self._asks_to_give_up = self._shows_help = False

    def build(self, form: FormFactor, corner: Sequence[Child], board: Child = None) -> Node:
        """Return the pane's tree, with buttons for its corner. A lone racer's has the `board`."""
        race, seat, session = self._race, self._seat, self.runner.session
        line, speaker, accent = self._prompt_line()
        around = Surroundings(line, speaker, accent, side=board, corner=corner, main=self._main())
        if board:
            table, name = race.clock.table, race.table.name_of(seat)
            note = say("enigma.round", round=table.round)
            around.heading = chamber_heading(session.puzzle.kind, note)
            standing = "solved" if session.solved else "out" if session.done else "stake"
            around.card = stake_card(table, seat, name, say(f"race.{standing}"), self._colour)
        elif not form.is_private:
            around.heading = self._name_plate()
        around.briefing = self._briefing(form, is_alone=board is not None)
        around.over_tray = self._over_tray(form, has_card=board is not None)
        if session.solving:
            around.over_board = sand_gauge(partial(race.clock.sand_of, [seat]))
        has_border = race.table.on_couch and not form.is_private
        return Layers(
            workbench(form, self.bench_view, around), seat_border(seat) if has_border else None
        )

    def likeness(self, give_up: Child) -> Node:
        """Return the big screen's picture of a racer who plays on a phone."""
        runner, session = self.runner, self.runner.session
        over: Child = None
        if session.phase in (PuzzlePhase.BRIEFING, PuzzlePhase.COUNTDOWN):
            key = "phones.ready" if runner.is_ready else "phones.not_ready"
            over = Panel(self._tile_above(say(key)), ornate=True)
        elif result := self._solved_card() or give_up:
            over = Aligned(result, down=Align.END, padding=Gap.WIDE)
        plate = Layers(self._name_plate(), AwayMark(self._race.seating, self._seat))
        column = Column(
            Layers(plate, height=Height.COMPACT, most_width=theme.Width.NARROW_DIALOG),
            Layers(Painted(self.bench_view.paint_likeness), over, grow=1),
            gap=Gap.TIGHT,
        )
        return Layers(Layers(column, padding=Gap.WIDE), seat_border(self._seat))

    def watched(self) -> object:
        race, runner = self._race, self.runner
        looking = runner.has_left and list(filter(race.is_looking, race.runners))
        flipper = wording.fresh_flipper(race.clock, self._seat)
        has_flipped = wording.has_just_flipped(race.clock, runner)
        progress = race.phase, runner.is_ready, self._is_taking_it_in, looking
        return self.bench_view.watched(), progress, flipper, has_flipped

    def question(self) -> object:
        return self.runner.is_ready, self._is_asking, self.runner.session.done

    def give_up_button(self) -> Child:
        if not self.runner.session.solving or self._is_asking:
            return None
        return Button("give-up", say("button.give_up"), self._ask, style=Style.DANGER, aside=True)

    def prompt(self) -> Phrase:
        if self._is_asking:
            return phrase("race.give_up.question")
        return wording.prompt(self._race, self.runner)

    def toggle_help(self) -> None:
        """Cover the puzzle with its instructions, or uncover it. The clock runs on."""
        self.runner.bench.put_down()
        self._asks_to_give_up, self._shows_help = False, not self._is_helping

    def escape(self) -> bool:
        """Close the question or the help, or return a steered piece. False if there is none."""
        was_covered = self._is_asking or self._is_helping
        self._asks_to_give_up = self._shows_help = False
        return was_covered or self.bench_view.escape()

    @property
    def _is_asking(self) -> bool:
        return self._asks_to_give_up and self.runner.session.solving

    @property
    def _is_helping(self) -> bool:
        return self._shows_help and self.runner.session.solving

    @property
    def _is_taking_it_in(self) -> bool:
        """Whether the sand has only just run out, so that presses are still meant for pieces."""
        return self.runner.ran_out and self.runner.session.phase_seconds < LOOK_SECONDS

    @property
    def _colour(self) -> str:
        return seat_colour(self._pane.canvas, self._seat)

    def _name_plate(self) -> Node:
        face = frames.framed_portrait(self._seat, IconSize.LARGE)
        return name_plate(face, self._race.table.name_of(self._seat), self._colour)

    def _prompt_line(self) -> tuple[Phrase, int | None, str]:
        """Return the prompt, whose symbol stands in it, and its colour while it has news."""
        clock = self._race.clock
        flipper = wording.fresh_flipper(clock, self._seat)
        if flipper is None or not self.runner.session.solving or self._is_asking:
            return self.prompt(), None if is_cramped(self._pane.form) else self._seat, ""
        name, sand = self._race.table.name_of(flipper), clock.table.timing.sand[self._seat]
        colour = seat_colour(self._pane.canvas, flipper)
        return phrase("race.flip", name=name, count=sand), flipper, colour

    def _main(self) -> Sequence[Node]:
        race, runner = self._race, self.runner
        if race.phase is PuzzlePhase.BRIEFING and not runner.is_ready:
            return [
                main_button("ready", say("race.ready"), partial(race.get_ready, runner), "play")
            ]
        if self._is_asking or self._is_helping:
            give_up, label = partial(race.give_up, runner), say("button.give_up")
            keep_trying = main_button("no", say("race.give_up.no"), self.escape)
            yes = Button("yes", label, give_up, style=Style.DANGER, least_width=theme.Width.BUTTON)
            return [yes, keep_trying] if self._is_asking else [keep_trying]
        if race.phase is PuzzlePhase.DONE and not (runner.has_left or self._is_taking_it_in):
            leave = partial(race.leave, runner)
            return [main_button("continue", say("button.continue"), leave, "next")]
        return [] if runner.session.solving else [Node()]

    def _briefing(self, form: FormFactor, is_alone: bool) -> Child:
        race, session = self._race, self.runner.session
        if self._is_helping:
            cover = Plain(instructions(form, self.bench_view))
            return Pressable("close-help", self.escape, cover, padding=frames.FRAME_WIDTH)
        if session.phase is PuzzlePhase.BRIEFING and self.runner.is_ready:
            return self._tile_above(say("race.stake"))
        if session.phase is PuzzlePhase.BRIEFING and is_alone and race.table.on_couch:
            return instructions(form, self.bench_view, self._call_to_the_bench())
        return None

    def _call_to_the_bench(self) -> Node:
        """Return the heading that asks for a shared device to be passed on."""
        device = self._race.seating.device_of(self._seat)
        key = "race.pass_mouse" if device in (None, MOUSE) else "race.turn"
        call = phrase(key, name=self._race.table.name_of(self._seat))
        return Paragraph(call, TypeSize.HEADING, face=BRASS.heading, align=Align.CENTRE)

    def _tile_above(self, text: str) -> Node:
        session = self.runner.session
        said: Node = Paragraph(text, TypeSize.PROMPT, theme.GOLD, align=Align.CENTRE)
        if session.phase is PuzzlePhase.COUNTDOWN:
            said = Layers(countdown(session), height=BenchSize.COUNTDOWN)
        tile = tile_at_stake(self._race.clock.table, self._seat, IconSize.HUGE)
        return Column(tile, said, gap=Gap.WIDE, pack=Align.CENTRE)

    def _over_tray(self, form: FormFactor, has_card: bool) -> Child:
        clock, session = self._race.clock, self.runner.session
        if wording.has_just_flipped(clock, self.runner):
            news = Paragraph(phrase("race.own_flip"), TypeSize.PROMPT, align=Align.CENTRE)
            banner = Panel(news, accent=self._colour, padding=Gap.USUAL, anchor="own-flip")
            line = Row if form.is_tall else Column
            return line(self._solved_card(), Aligned(banner), pack=Align.CENTRE)
        if session.solving or session.done:
            return self._solved_card()
        emblem = tile_at_stake(clock.table, self._seat, IconSize.HUGE)
        if has_card:
            best_ms = clock.ms_to_beat
            best = say("race.best", seconds=best_ms / 1000) if best_ms is not None else ""
            emblem = mode_emblem("sand", best or say("race.hourglass"))
        return aim(form, emblem, wording.terms(clock, self._seat, names_best=not has_card))

    def _solved_card(self) -> Child:
        ms = self.runner.solved_ms
        return None if ms is None else solved_card(say("results.seconds", seconds=ms / 1000))

    def _ask(self) -> None:
        self.runner.bench.put_down()
        self._asks_to_give_up, self._shows_help = True, False
        self._pane.focus.move_to("no")
