"""The pages of the rules, in order. The catalogue has each page's text under `rules.TOPIC`."""

from functools import partial
from typing import NamedTuple

from game.enigma.table import Scoring
from game.learn.rule_numbers import RuleNumbers
from game.puzzles.kinds import KINDS
from scenes.kit.skin import BRASS, LAPIS, Skin
from scenes.learn.rules import amunre, arcade, controls, enigma, puzzles
from scenes.learn.rules.diagram import Illustration


class RulesPage(NamedTuple):
    topic: str
    skin: Skin
    illustration: Illustration

    @property
    def chapter(self) -> str:
        return self.topic.partition(".")[0]

    def text_key(self, numbers: RuleNumbers) -> str:
        """Return the key of the page's text, which for some pages depends on the game's options."""
        is_relaxed = self.topic == "enigma.race" and numbers.relaxed
        return f"rules.{self.topic}.{'relaxed' if is_relaxed else 'text'}"


PAGES = (
    RulesPage("enigma.aim", BRASS, enigma.aim),
    RulesPage("enigma.choose", BRASS, enigma.choose),
    RulesPage("enigma.race", BRASS, enigma.race),
    RulesPage("enigma.lay", BRASS, enigma.lay),
    RulesPage("enigma.score", BRASS, partial(enigma.score, Scoring.OWN)),
    RulesPage("enigma.claim", BRASS, partial(enigma.score, Scoring.CLAIM)),
    *(RulesPage(f"puzzles.{kind}", BRASS, partial(puzzles.draw_example, kind)) for kind in KINDS),
    RulesPage("amunre.aim", LAPIS, amunre.aim),
    RulesPage("amunre.hand", LAPIS, amunre.gold),
    RulesPage("amunre.provinces", LAPIS, amunre.provinces),
    RulesPage("amunre.bid", LAPIS, amunre.auction),
    RulesPage("amunre.pharaoh", LAPIS, amunre.pharaoh),
    RulesPage("amunre.offer", LAPIS, amunre.offering),
    RulesPage("amunre.build", LAPIS, amunre.building),
    RulesPage("amunre.score", LAPIS, amunre.points),
    RulesPage("amunre.cover", LAPIS, amunre.covering),
    RulesPage("arcade.practice", BRASS, arcade.practice),
    RulesPage("arcade.attack", BRASS, arcade.attack),
    RulesPage("arcade.ladder", BRASS, arcade.ladder),
    RulesPage("arcade.daily", BRASS, arcade.daily),
    RulesPage("controls.pointer", LAPIS, controls.pointer),
    RulesPage("controls.keyboard", LAPIS, controls.keyboard),
    RulesPage("controls.halves", LAPIS, controls.halves),
    RulesPage("controls.gamepad", LAPIS, controls.gamepad),
)
CHAPTERS = {
    name: [page for page in PAGES if page.chapter == name]
    for name in dict.fromkeys(page.chapter for page in PAGES)
}


def topic_in_play(topic: str, numbers: RuleNumbers) -> str:
    """Return the topic that stands for another under the rules of the game being played."""
    is_claim = topic == "enigma.score" and numbers.scoring is Scoring.CLAIM
    return "enigma.claim" if is_claim else topic


def find(topic: str) -> RulesPage:
    """Return a topic's page, or else the first page of its chapter, or else the very first."""
    chapter = CHAPTERS.get(topic.partition(".")[0], PAGES)
    return next((page for page in chapter if page.topic == topic), chapter[0])
