"""The pages of the rules. The catalogue has each page's text under `rules.TOPIC`."""

from typing import NamedTuple

from scenes.kit.skin import BRASS, LAPIS, Skin
from scenes.learn.rules import arcade, controls
from scenes.learn.rules.diagram import Illustration


class RulesPage(NamedTuple):
    topic: str
    skin: Skin
    illustration: Illustration
    text: str = "text"  # the last part of its key, which may depend on the options in play

    @property
    def chapter(self) -> str:
        return self.topic.partition(".")[0]

    @property
    def text_key(self) -> str:
        return f"rules.{self.topic}.{self.text}"


SHARED_PAGES = (  # which follow those of the games
    RulesPage("arcade.practice", BRASS, arcade.practice),
    RulesPage("arcade.attack", BRASS, arcade.attack),
    RulesPage("arcade.ladder", BRASS, arcade.ladder),
    RulesPage("arcade.daily", BRASS, arcade.daily),
    RulesPage("controls.pointer", LAPIS, controls.pointer),
    RulesPage("controls.keyboard", LAPIS, controls.keyboard),
    RulesPage("controls.halves", LAPIS, controls.halves),
    RulesPage("controls.gamepad", LAPIS, controls.gamepad),
)
