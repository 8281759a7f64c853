"""The leaderboards as staff see them, and the dialog that renames or removes a score."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.base.errors import DataError, errors_shown_by
from game.base.text import say
from game.kiosk.modes import ranked_modes
from game.kiosk.names import LONGEST_NAME, numbered_names
from game.kiosk.prizes import PrizeState
from game.kiosk.score import Score
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.board import BoardScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import known_as, mode_name, name_of, spaced_code
from scenes.kiosk.staff.prizes import collected_button
from scenes.kiosk.typed_settings import text_dialog
from scenes.kit.skin import LAPIS
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import Question, QuestionButton, confirm
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Choices,
    Column,
    FormFactor,
    Node,
    Paragraph,
    Prompt,
    Style,
    Text,
)


class StaffBoard(BoardScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context, ranked_modes(), pick=self._open)

    def foot(self) -> Node:
        return Prompt(say("kiosk.staff.pick"))

    def _open(self, shown: Score) -> None:
        # The board hides a blocked name, which staff must see.
        for score in self.store.scores.with_ids([shown.id]):
            self.push(ScoreDialog(self.context, score))


class ScoreDialog(Dialog):
    """Says whose a score is, where it stands and whether its player was drawn."""

    least_width = Width.DIALOG
    most_width = Width.WIDE_DIALOG
    context: KioskContext

    def __init__(self, context: KioskContext, score: Score) -> None:
        super().__init__(context, LAPIS)
        self._store, self.score = context.store, score
        self._scope = "all"  # of a renaming

    def heading(self) -> str:
        return spaced_code(self.score.code)

    def watched(self) -> object:
        return self._store.scores.revision

    def content(self, form: FormFactor) -> Node:
        count, scope = len(self._store.scores.of_player(self.score)), None
        if count > 1:
            labels = {
                "one": say("kiosk.score.only_this"),
                "all": say("kiosk.score.all", count=count),
            }
            scope = Choices("", labels, self._scope, partial(setattr, self, "_scope"))
        prizes = (each for each in self._store.prizes.all() if each.score.id == self.score.id)
        facts = self.facts()
        return Column(
            Text(name_of(self.score), TypeSize.TITLE, face=Typeface.BOLD, align=Align.CENTRE),
            *(Paragraph(each, TypeSize.LARGE, theme.GOLD, align=Align.CENTRE) for each in facts),
            *(collected_button(self.context, p) for p in prizes if p.state != PrizeState.ABSENT),
            scope,
            gap=Gap.NARROW,
        )

    def buttons(self) -> Sequence[Child]:
        ask = self._ask_to_remove
        return (
            Button("remove", say("confirm.remove_score.yes"), ask, style=Style.DANGER, grow=1),
            Button("rename", say("kiosk.score.rename"), self._ask_for_name, grow=1),
            Button("close", say("button.close"), self.back, style=Style.PRIMARY, grow=1),
        )

    def facts(self) -> Iterator[str]:
        score, boards = self.score, self._store.boards
        mode = mode_name(score.mode)
        yield say("kiosk.score.points", mode=mode, points=score.points)
        yield f"{score.earned:%Y-%m-%d %H:%M}"
        best = boards.best_of_player(score, None)
        if not best or not boards.is_open(score.started):
            yield say("kiosk.score.late")
        elif best.id == score.id:
            yield say("kiosk.score.rank", rank=boards.rank(score, None))
        else:
            yield say("kiosk.score.unlisted", rank=boards.rank(score, None))
            code, rank = spaced_code(best.code), boards.rank(best, None)
            yield say("kiosk.score.better", points=best.points, rank=rank, code=code)
        for prize in self._store.prizes.all():
            if prize.score.id == score.id:
                is_absent = prize.state is PrizeState.ABSENT
                yield say("kiosk.score.absent" if is_absent else "kiosk.score.drawn")
            elif prize.score.player == score.player:
                yield say("kiosk.score.namesake", code=spaced_code(prize.score.code))

    @property
    def _chosen(self) -> list[Score]:
        return self._store.scores.of_player(self.score) if self._scope == "all" else [self.score]

    def _ask_for_name(self) -> None:
        self.push(text_dialog(self, "player", self.score.name, LONGEST_NAME, self._rename))

    def _rename(self, name: str) -> None:
        if self._store.block_list.blocks(name):
            raise DataError("kiosk.name.blocked")
        if not (others := self._others_called(name)):
            self._store_name(name)
            return
        latest = max(others, key=lambda each: each.earned)
        free = next(each for each in numbered_names(name) if not self._others_called(each))
        same = QuestionButton("yes", partial(self._answer, name))
        ways = same, QuestionButton("no", partial(self._answer, free), Style.PRIMARY)
        self.push(
            Question(
                self.context, LAPIS, "namesake", *ways, known=partial(known_as, latest), name=free
            )
        )

    def _others_called(self, name: str) -> list[Score]:
        """Return the scores of the player who has a name, unless that is this score's player."""
        named = self.score._replace(name=name)
        is_other = name and named.player != self.score.player
        return self._store.scores.of_player(named) if is_other else []

    def _answer(self, name: str) -> None:
        with errors_shown_by(self.refuse):
            self._store_name(name)

    def _store_name(self, name: str) -> None:
        saved = self._store.scores.rename(self._chosen, name, self._store.clock())
        self.score = self.score._replace(name=name)
        if not saved:
            raise DataError("unsaved.scores", cause=self._store.scores.file.write_error)

    def _ask_to_remove(self) -> None:
        scores = self._store.scores.of_player(self.score)
        one, every = partial(self._remove, [self.score]), partial(self._remove, scores)
        if len(scores) > 1:
            confirm(self, "remove_scores", one, more=every, count=len(scores))
        else:
            confirm(self, "remove_score", one)

    def _remove(self, scores: Sequence[Score]) -> None:
        if self._store.scores.remove(scores):
            self.close()
        else:
            self.refuse(say("unsaved.scores", cause=self._store.scores.file.write_error))
