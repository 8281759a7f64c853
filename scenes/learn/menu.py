"""The Learn screen: each game's tutorial, the rules and the credits."""

from functools import partial

from game.base.text import say
from game.learn.script import has_tutorial, lesson_name, variants
from game.match.registry import GAMES
from game.solo.journey.stored import has_finished_lesson
from scenes import theme
from scenes.draw.art import icon
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.kit.panels import pill
from scenes.learn.banner import SIZE, game_banner
from scenes.menus.credits import Credits
from scenes.menus.title_art import night_sky
from scenes.stack import routes
from scenes.stack.scene import Scene
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Headline,
    Icon,
    Image,
    Layers,
    Node,
    Row,
    Style,
    back_button,
)

_CHAPTERS = ("puzzles", "arcade", "controls")


class LearnScene(Scene):
    back_to = routes.Title()

    def build(self, form: FormFactor) -> Node:
        heading = Headline(say("learn.heading"), TypeSize.TITLE)
        chapters = [
            Button(name, say(f"rules.{name}.name"), partial(self.go, routes.Rules(name)))
            for name in _CHAPTERS
        ]
        lessons = [self._lesson(game, variant) for game in GAMES for variant in variants(game)]
        back = back_button(self.back)
        last = Button("credits", say("credits.heading"), lambda: self.push(Credits(self.context)))
        chapters = lessons + chapters
        buttons = (*chapters, back, last) if form.is_tall else (back, *chapters, last)
        cards = map(self._card, filter(has_tutorial, GAMES))
        column = Column(
            Row(Icon("learn", IconSize.LARGE), heading, gap=Gap.WIDE, pack=Align.CENTRE),
            Aligned(Grid(*cards, cell_ratio=SIZE[0] / SIZE[1], gap=Gap.WIDE, pack=Align.CENTRE)),
            Grid(*buttons, columns=3 if form.is_tall else len(buttons), pack=Align.CENTRE),
            gap=Gap.WIDE,
        )
        return Layers(Fitted(night_sky), Aligned(column, padding=Gap.USUAL))

    def _lesson(self, game: str, variant: str) -> Button:
        name, start = lesson_name(game, variant), routes.Tutorial(game, variant=variant)
        return Button(f"tutorial-{name}", say(f"journey.lesson.{name}"), partial(self.go, start))

    def _card(self, game: str) -> Node:
        done = has_finished_lesson(self.context.history, lesson_name(game))
        label, style = ("learn.again", Style.PLAIN) if done else ("learn.play", Style.PRIMARY)
        start, read = partial(self.go, routes.Tutorial(game)), partial(self.go, routes.Rules(game))
        note = say("learn.done" if done else f"learn.length.{game}")
        text = words(note, TypeSize.SMALL, theme.INK, Typeface.BOLD)
        tag = row(icon("confirm" if done else "sand", IconSize.SMALL, theme.INK), text)
        return game_banner(
            game,
            "learn.card",
            Button(f"tutorial-{game}", say(label), start, "play", style=style, grow=2),
            Button(f"rules-{game}", say("learn.rules"), read, "learn", grow=1),
            tag=Image(pill(tag, theme.GILT, theme.CREAM, Height.TEXT_LINE)),
        )
