"""What the three tabs of a player's page share."""

from collections.abc import Sequence
from functools import partial

from game.arcade.stars import total_stars
from game.base.text import say
from game.storage.players import Profile
from scenes.arcade.menu import MenuPage
from scenes.draw.pictures import Picture
from scenes.kit.players import profile_portrait
from scenes.kit.stars import star_total
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.table.people import PersonDialog, ProfileDialog
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import Button, Child, Image, Row

_TABS: dict[str, tuple[str, routes.Route]] = {
    "results": ("rating", routes.PlayerResults()),
    "bests": ("sand", routes.Bests()),
    "achievements": ("scores", routes.Achievements()),
}


class PlayerPage(MenuPage):
    tab: str
    back_to = routes.Title()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.player = context.players.current
        self._stars = total_stars(self.history.attempts())

    def heading(self) -> str:
        return self.player.shown_name

    def emblem_picture(self) -> Picture:
        return profile_portrait(self.player.portrait, Height.BUTTON)

    def corner(self) -> Child:
        tabs = (
            Button(
                f"tab-{name}",
                "" if self.form.is_tall else say(f"player_page.{name}"),
                partial(self.go, route),
                icon,
                chosen=name == self.tab,
            )
            for name, (icon, route) in _TABS.items()
        )
        return Row(Image(star_total(self._stars, TypeSize.FIGURE)), Row(*tabs, gap=Gap.TIGHT))

    def buttons(self) -> Sequence[Child]:
        return (
            Button("edit", say("players.edit"), self._edit, "letters"),
            Button("players", say("players.change"), self._change_player, "reset"),
        )

    def _edit(self) -> None:
        self.push(ProfileDialog(self.context, self.skin, self.player, self._become))

    def _change_player(self) -> None:
        self.push(PersonDialog(self.context, self.skin, self._become))

    def _become(self, player: Profile) -> None:
        self.context.players.choose(player)
        self.go(_TABS[self.tab][1])
