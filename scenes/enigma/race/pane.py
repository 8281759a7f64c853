"""A racer's own pane, in a split screen or on a phone."""

from game.base.text import say
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.live import LiveRace, Runner
from scenes.enigma.race.racer import RacerView
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.pausing import pause_for_all
from scenes.stack.phone_pane import Carried, PhonePane
from scenes.ui import Button, FormFactor, Node


class RacerPane(PhonePane):
    skin = BRASS
    tall_design, wide_design = (1080, 1620), (1940, 900)  # so that a whole bench fits

    def __init__(self, context: Context, race: LiveRace, runner: Runner) -> None:
        super().__init__((), context.window.canvas)
        self.runner = runner
        self.racer = RacerView(self, context, race, runner)
        self._race = race

    def build(self, form: FormFactor) -> Node:
        """Give a phone help in place of the menu, which belongs to the big screen."""
        first: Node | None = Button("menu", "", self._race.table.pause, "pause", aside=True)
        if form.is_private:
            is_solving = self.runner.session.solving
            first = Button("help", "", self.help, "learn", aside=True) if is_solving else None
        return self.racer.build(form, [first, self.racer.give_up_button()])

    def watched(self) -> object:
        return self.racer.watched()

    def question(self) -> object:
        return self.racer.question()

    def update(self, seconds: float) -> None:
        self.racer.bench_view.animate(seconds)

    def carried(self) -> Carried | None:
        return self.racer.bench_view.carried()

    def back(self) -> None:
        """Pause, unless that would cover the solution that another racer is being shown."""
        if self.racer.escape():
            return
        race = self._race
        losers = (each for each in race.runners if each.has_lost and each is not self.runner)
        looking = list(filter(race.is_looking, losers))
        if race.phase is PuzzlePhase.DONE and looking:
            self.refuse(say("race.let_look", name=race.table.name_of(looking[0].seat)))
        else:
            pause_for_all(self, self.input.device, race.table.pause)

    def help(self) -> None:
        self.racer.toggle_help()
