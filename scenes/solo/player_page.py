"""What the three tabs of a player's page share, and the tab of their best times."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.looks import Colour, Look
from game.storage.players import Profile
from scenes.arcade.page import Page
from scenes.arcade.scores import ScoresScene
from scenes.draw.pictures import Picture
from scenes.kit.controls import Button, Control, Style, side_by_side
from scenes.kit.players import portrait
from scenes.stack import routes

_TABS: dict[str, tuple[str, routes.Route]] = {
    "results": ("rating", routes.PlayerResults()),
    "bests": ("sand", routes.Scores()),
    "achievements": ("scores", routes.Achievements()),
}


def profile_portrait(player: Profile, size: float, radius: float = 0.5) -> Picture:
    return portrait(Look(Colour.AMBER, player.portrait), size, radius)


class PlayerPage(Page):
    tab: str

    @property
    def header_room(self) -> float:
        return 330 if self.is_tall else 840

    def heading(self) -> str:
        return self.context.players.current.shown_name

    def emblem_picture(self) -> Picture:
        return profile_portrait(self.context.players.current, 80)

    def back(self) -> None:
        self.go(routes.Title())

    def controls(self) -> Iterator[Control]:
        yield from super().controls()
        header, width = self.header, self.header_room - 16
        area = FRect(header.right - width, header.centery - 40, width, 80)
        for (name, (icon, route)), rect in zip(
            _TABS.items(), side_by_side(area, 3, 8), strict=True
        ):
            label = "" if self.is_tall else say(f"player_page.{name}")
            style = Style.CHOSEN if name == self.tab else Style.PLAIN
            yield Button(f"tab-{name}", rect, partial(self.go, route), label, icon, style)


class BestsPage(PlayerPage, ScoresScene):
    tab = "bests"
