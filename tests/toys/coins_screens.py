"""The screens of the toy game: the required ones in `SCREENS`, and all in `FULL_SCREENS`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.text import say
from scenes.draw.art import art
from scenes.draw.fonts import Typeface
from scenes.kit.cover import cover
from scenes.kit.skin import BRASS
from scenes.learn.rules.contents import RulesPage
from scenes.learn.teaching import Teaching
from scenes.learn.tutorial.lesson import Teacher
from scenes.learn.tutorial.prompter import point_at
from scenes.stack.phone_pane import PhonePane
from scenes.table.game_screens import GameScreens
from scenes.table.results import ResultsScene
from scenes.table.scene import TableScene
from scenes.theme import GILT, NIGHT, IconSize
from scenes.ui import Align, Button, Flow, Image, Page, Prompt, Row, backdrop_of
from tests.toys.coins import Coins, Take

_PICTURE = Path(__file__).with_name("cover-coins.svg")


def take_buttons(session):
    """The decision, which the table and a phone both show."""
    counts = () if session.actor is None else range(1, session.table.most + 1)
    for count in counts:
        take = partial(session.submit, Take(session.actor, count))
        yield Button(f"take-{count}", say("coins.take", count=count), take)


class CoinsPane(PhonePane):
    skin = BRASS

    def __init__(self, canvas, session):
        super().__init__((), canvas)
        self._session = session

    def build(self, form):
        return Page(Prompt(say("coins.motto")), *take_buttons(self._session))


class CoinsTable(TableScene):
    def build(self, form):
        coins = (Image(art(SCREENS.emblem, IconSize.BADGE)) for _ in range(self.table.pile))
        return Page(
            Prompt(say("coins.motto"), self.actor, anchor="prompt"),
            Flow(*coins, pack=Align.CENTRE, grow=1),
            self.banner(),
            Row(self.tools(), *take_buttons(self.session)),
            backdrop=backdrop_of(self.session.scenery, lambda: self.now),
        )

    def make_phone_pane(self, seat):
        return CoinsPane(self.canvas, self.session)

    def seconds_for(self, event):
        return 0.3


class CoinsResults(ResultsScene):
    def breakdown(self):
        return []

    def reason(self):
        return say("coins.motto")

    def picture(self):
        return Image(SCREENS.cover())


SCREENS = GameScreens(
    skin=BRASS,
    emblem="amunre/coin",
    cover=partial(cover, "coins", Coins.seat_counts, NIGHT, GILT, Typeface.DISPLAY, _PICTURE),
    round_name=lambda number: say("coins.round", round=number),
    table_class="tests.toys.coins_screens:CoinsTable",
    results_class="tests.toys.coins_screens:CoinsResults",
)


class FullCoinsTable(CoinsTable):
    def draw_move(self, canvas, area, view, move, rival=None):
        for index in range(move.count):
            x = area.left + area.width * (index + 1) / (move.count + 1)
            canvas.draw(art(SCREENS.emblem, IconSize.BADGE), (x, area.centery))


class CoinsTeacher(Teacher):
    def next_step(self, scene, scripted):
        return point_at(scene, f"take-{scripted.move.count}")


class CoinsTeaching(Teaching):
    teacher = CoinsTeacher

    def pages(self, numbers):
        return [RulesPage("coins.aim", BRASS, lambda diagram: diagram.put(SCREENS.cover(), 0, 0))]


TEACHING = CoinsTeaching()
FULL_SCREENS = replace(
    SCREENS,
    table_class="tests.toys.coins_screens:FullCoinsTable",
    teaching="tests.toys.coins_screens:TEACHING",
)
