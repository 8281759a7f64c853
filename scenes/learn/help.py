"""Opens the rules at the page about what is on screen, with the numbers of the current game."""

from dataclasses import replace

from game.learn.rule_numbers import RuleNumbers
from game.match.registry import GAMES
from scenes.learn.rules.book import Rulebook
from scenes.learn.rules.contents import SHARED_PAGES, RulesPage
from scenes.learn.teaching import teaching_of
from scenes.stack.context import Context
from scenes.stack.scene import HelpRequest, Scene


def rulebook_for(context: Context, shown: Scene, topic: str) -> Rulebook:
    """Open the rules at a topic, or with none, at what the shown scene is about."""
    here = shown.help_request()
    numbers = RuleNumbers.usual(context.levels).at_table(here.table, here.seat)
    if here.config:
        numbers = numbers.as_chosen(here.config.options, len(here.config.seats))
    numbers = replace(numbers, looks=shown.canvas.pictures.looks)
    topic = topic or _page_about(here, numbers)
    if (game := topic.partition(".")[0]) in GAMES and not teaching_of(game).pages(numbers):
        topic = "controls"  # the book would open at its first page, which is another game's
    return Rulebook(context, all_pages(numbers), topic, numbers)


def all_pages(numbers: RuleNumbers) -> list[RulesPage]:
    return [*(page for game in GAMES for page in teaching_of(game).pages(numbers)), *SHARED_PAGES]


def _page_about(here: HelpRequest, numbers: RuleNumbers) -> str:
    game, _, step = here.topic.partition(".")
    if game not in GAMES or here.table is None:
        return here.topic
    teaching = teaching_of(game)
    step = step or teaching.step_on_show(here.table, here.event)
    return f"{game}.{teaching.page_for(step, numbers)}"
