"""The credits: who made the games and the fonts, and what is this project's own work."""

from game.base.text import phrase, say
from scenes import theme
from scenes.draw.art import art
from scenes.draw.effects import shadowed
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import Bullets, Column, FormFactor, Grid, Image, Node, Recess, Row, Text

_EMBLEMS = {
    "fan": "title/logo-hourglass",
    "reconstructed": "amunre/pyramid",
    "fonts": "amunre/ankh",
    "made": "enigma/chamber-conduits",
}


class Credits(Dialog):
    least_width = most_width = Width.PAGE

    def __init__(self, context: Context) -> None:
        super().__init__(context, LAPIS)

    def heading(self) -> str:
        return say("credits.heading")

    def content(self, form: FormFactor) -> Node:
        return Grid(*map(self._part, _EMBLEMS), columns=1 if form.is_tall else 2)

    def _part(self, part: str) -> Node:
        size = IconSize.LARGE
        heading = Row(
            Image(shadowed(art(_EMBLEMS[part], size)), width=size, height=size),
            Text(say(f"credits.{part}.heading"), TypeSize.PROMPT, theme.GOLD, self.skin.heading),
            gap=Gap.WIDE,
        )
        points = Bullets(phrase(f"credits.{part}.text"), TypeSize.BODY, grow=1)
        return Recess(Column(heading, points), rim=self.skin.rim[1], padding=(Gap.WIDE, Gap.USUAL))
