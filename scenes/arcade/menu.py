"""The base of the menus of the puzzle modes, a player's page and the editor."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from scenes import theme
from scenes.draw.art import icon
from scenes.draw.pictures import Picture
from scenes.kit.skin import BRASS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.theme import Gap, TypeSize
from scenes.ui import Child, FormFactor, Heading, Layers, Node, Page, Row, back_button, backdrop_of


class MenuPage(Scene, ABC):
    """A heading, a body and a row of buttons, on a game's scenery."""

    game = "enigma"  # whose scenery it has
    skin = BRASS
    help_topic = "arcade"
    emblem: str  # an icon
    back_to: Route = routes.Arcade()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = context.history
        self._scenery = context.scenery(self.game)

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body(self, form: FormFactor) -> Node: ...

    def corner(self) -> Child:
        """Return what stands at the far end of the heading."""
        return None

    def note(self) -> Child:
        """Return what stands between Back and the other buttons."""
        return None

    def buttons(self) -> Sequence[Child]:
        return ()

    def emblem_picture(self) -> Picture:
        return icon(self.emblem, TypeSize.HEADING, theme.GOLD)

    def build(self, form: FormFactor) -> Node:
        return Page(
            Heading(self.heading(), self.corner(), emblem=self.emblem_picture()),
            Layers(self.body(form), grow=1),
            Row(back_button(self.back), Layers(self.note(), grow=1), *self.buttons(), gap=Gap.WIDE),
            backdrop=backdrop_of(self._scenery, lambda: self.now),
        )
