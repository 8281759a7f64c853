"""The screens of the toy game."""

from functools import partial

from game.base.text import say
from scenes.draw.art import art
from scenes.kit.skin import LAPIS
from scenes.learn.rules.contents import RulesPage
from scenes.learn.teaching import Teaching
from scenes.learn.tutorial.lesson import Teacher
from scenes.learn.tutorial.prompter import point_at
from scenes.table.game_screens import GameScreens
from scenes.table.results import ResultsScene
from scenes.table.scene import TableScene
from scenes.theme import IconSize
from scenes.ui import Align, Button, Flow, Image, Page, Prompt, Row
from tests.toys.coins import Take


class CoinsTable(TableScene):
    def build(self, form):
        table = self.table
        counts = () if self.actor is None else range(1, table.most + 1)
        coins = (Image(art(SCREENS.emblem, IconSize.BADGE)) for _ in range(table.pile))
        return Page(
            Prompt(say("coins.motto"), self.actor, anchor="prompt"),
            Flow(*coins, pack=Align.CENTRE, grow=1),
            self.banner(),
            Row(self.tools(), *map(self._take_button, counts)),
        )

    def _take_button(self, count):
        take = partial(self.submit, Take(self.actor, count))
        return Button(f"take-{count}", say("coins.take", count=count), take)

    def seconds_for(self, event):
        return 0.3


class CoinsResults(ResultsScene):
    def breakdown(self):
        return []

    def reason(self):
        return say("coins.motto")

    def picture(self):
        return Image(SCREENS.cover())


class CoinsTeacher(Teacher):
    def next_step(self, scene, scripted):
        return point_at(scene, f"take-{scripted.move.count}")


class CoinsTeaching(Teaching):
    teacher = CoinsTeacher

    def pages(self, numbers):
        return [RulesPage("coins.aim", LAPIS, lambda diagram: diagram.put(SCREENS.cover(), 0, 0))]


TEACHING = CoinsTeaching()
SCREENS = GameScreens(
    skin=LAPIS,
    emblem="amunre/coin",
    cover=lambda: art("amunre/coin", 2 * IconSize.HUGE),
    round_name=lambda number: say("coins.round", round=number),
    table_class="tests.toys.coins_screens:CoinsTable",
    results_class="tests.toys.coins_screens:CoinsResults",
    teaching="tests.toys.coins_screens:TEACHING",
)
