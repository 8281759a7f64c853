"""How Enigma is taught."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.enigma.events import Scored
from game.enigma.table import Phase, Scoring, Table
from game.learn.note import Note
from game.learn.rule_numbers import RuleNumbers
from game.puzzles.kinds import KINDS
from scenes.enigma.table.scene import EnigmaScene
from scenes.kit.skin import BRASS
from scenes.learn.rules import enigma, puzzles
from scenes.learn.rules.contents import RulesPage
from scenes.learn.teaching import Teaching
from scenes.learn.tutorial.enigma import EnigmaTeacher
from scenes.learn.tutorial.guide import Guide
from scenes.learn.tutorial.race import GuidedRace
from scenes.stack.context import Context
from scenes.table.policy import TablePolicy
from scenes.table.scene import Guidance


class EnigmaTeaching(Teaching):
    teacher = EnigmaTeacher

    def pages(self, numbers: RuleNumbers) -> Sequence[RulesPage]:
        """The puzzles' chapter follows Enigma's, whose races they are."""
        return (
            RulesPage("enigma.aim", BRASS, enigma.aim),
            RulesPage("enigma.choose", BRASS, enigma.choose),
            RulesPage("enigma.race", BRASS, enigma.race, "relaxed" if numbers.relaxed else "text"),
            RulesPage("enigma.lay", BRASS, enigma.lay),
            RulesPage("enigma.score", BRASS, partial(enigma.score, Scoring.OWN)),
            RulesPage("enigma.claim", BRASS, partial(enigma.score, Scoring.CLAIM)),
            *(
                RulesPage(f"puzzles.{kind}", BRASS, partial(puzzles.draw_example, kind))
                for kind in KINDS
            ),
        )

    def step_on_show(self, table: Table, event: object) -> str:
        return "score" if isinstance(event, Scored) else table.phase

    def page_for(self, step: str, numbers: RuleNumbers) -> str:
        return "claim" if step == "score" and numbers.scoring is Scoring.CLAIM else step

    def coach_notes(self, table: EnigmaScene) -> Iterator[Note]:
        if table.table.phase is Phase.CHOOSE:
            yield Note("coach.enigma.choose", ("chambers",))
        elif table.lay:
            yield Note("coach.enigma.lay", ("room", "hand"))
            if table.lay.draft.token_spots:
                yield Note(f"coach.enigma.{table.table.scoring}", ("hand", "token", "room"))

    def lesson_table(
        self, context: Context, guide: Guide, policy: TablePolicy, teacher: Guidance
    ) -> EnigmaScene:
        return EnigmaScene(context, guide.match, policy, teacher, partial(GuidedRace, guide=guide))


TEACHING = EnigmaTeaching()
