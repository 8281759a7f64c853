"""How a game is taught: its pages of the rules, its tutorial and the coach's notes."""

from collections.abc import Iterable, Sequence
from pkgutil import resolve_name
from typing import Any, cast

from game.learn.note import Note
from game.learn.rule_numbers import RuleNumbers
from game.learn.script import Script, offered_key
from scenes.learn.rules.contents import RulesPage
from scenes.learn.tutorial.guide import Guide
from scenes.learn.tutorial.lesson import LessonPolicy, Teacher
from scenes.stack.context import Context
from scenes.stack.routes import Tutorial
from scenes.table.game_screens import screens_of
from scenes.table.policy import TablePolicy
from scenes.table.scene import AnyTableScene, Guidance


class Teaching:
    """A game's lessons, which `GameScreens.teaching` names. It overrides the parts that it has."""

    teacher: type[Teacher[Any]] = Teacher

    def pages(self, numbers: RuleNumbers) -> Sequence[RulesPage]:
        return ()

    def step_on_show(self, table: Any, event: object) -> str:
        """Return the step of the game that a table shows, while it animates an event or None.

        By default that is the first of its pages.
        """
        return ""

    def page_for(self, step: str, numbers: RuleNumbers) -> str:
        """Return the page that explains a step under the rules in play. The results are `score`."""
        return step

    def coach_notes(self, table: Any) -> Iterable[Note]:
        """Return the notes on the decision at the game's own table. Each is shown only once."""
        return ()

    def lesson_table(
        self, context: Context, guide: Guide, policy: TablePolicy, teacher: Guidance
    ) -> AnyTableScene:
        return screens_of(guide.game).table(context, guide.match, policy, teacher)


def teaching_of(game: str) -> Teaching:
    name = screens_of(game).teaching
    return cast(Teaching, resolve_name(name)) if name else Teaching()


def tutorial(context: Context, route: Tutorial) -> AnyTableScene:
    context.settings.mark_seen(offered_key(route.game))
    guide = Guide(Script.load(route.game, route.variant), route, context.players.current.seat)
    teaching = teaching_of(route.game)
    teacher = teaching.teacher(guide)
    policy = LessonPolicy(guide, screens_of(route.game).skin, teacher.objection)
    return teaching.lesson_table(context, guide, policy, teacher)
