"""The pages of the rules, in order. The catalogue has each page's text under `rules.TOPIC`."""

from functools import partial
from typing import NamedTuple

from game.learn.rule_numbers import RuleNumbers
from game.puzzles.kinds import KINDS
from scenes.kit.skin import BRASS, LAPIS, Skin
from scenes.learn.rules import amunre, arcade, controls, enigma, puzzles
from scenes.learn.rules.diagram import Illustration


class Page(NamedTuple):
    topic: str
    skin: Skin
    illustration: Illustration

    @property
    def chapter(self) -> str:
        return self.topic.partition(".")[0]

    def text_key(self, numbers: RuleNumbers) -> str:
        """Return the key of the page's text, which for some pages depends on the game's options."""
        variants = {
            "enigma.race": "relaxed" if numbers.relaxed else "text",
            "enigma.score": numbers.scoring,
        }
        return f"rules.{self.topic}.{variants.get(self.topic, 'text')}"


PAGES = (
    Page("enigma.aim", BRASS, enigma.aim),
    Page("enigma.choose", BRASS, enigma.choose),
    Page("enigma.race", BRASS, enigma.race),
    Page("enigma.lay", BRASS, enigma.lay),
    Page("enigma.score", BRASS, enigma.score),
    *(Page(f"puzzles.{kind}", BRASS, partial(puzzles.draw_example, kind)) for kind in KINDS),
    Page("amunre.aim", LAPIS, amunre.aim),
    Page("amunre.hand", LAPIS, amunre.gold),
    Page("amunre.provinces", LAPIS, amunre.provinces),
    Page("amunre.bid", LAPIS, amunre.auction),
    Page("amunre.pharaoh", LAPIS, amunre.pharaoh),
    Page("amunre.offer", LAPIS, amunre.offering),
    Page("amunre.build", LAPIS, amunre.building),
    Page("amunre.score", LAPIS, amunre.points),
    Page("amunre.cover", LAPIS, amunre.covering),
    Page("arcade.practice", BRASS, arcade.practice),
    Page("arcade.attack", BRASS, arcade.attack),
    Page("arcade.ladder", BRASS, arcade.ladder),
    Page("arcade.daily", BRASS, arcade.daily),
    Page("controls.pointer", LAPIS, controls.pointer),
    Page("controls.keyboard", LAPIS, controls.keyboard),
    Page("controls.halves", LAPIS, controls.halves),
    Page("controls.gamepad", LAPIS, controls.gamepad),
)
CHAPTERS = {
    name: [page for page in PAGES if page.chapter == name]
    for name in dict.fromkeys(page.chapter for page in PAGES)
}


def find(topic: str) -> Page:
    """Return a topic's page, or else the first page of its chapter, or else the very first."""
    chapter = CHAPTERS.get(topic.partition(".")[0], PAGES)
    return next((page for page in chapter if page.topic == topic), chapter[0])
