"""The leaderboards as staff see them, and the dialog that renames or removes a score."""

from collections.abc import Iterator
from functools import partial

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.modes import RANKED
from game.kiosk.names import LONGEST_NAME
from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, text_block, words
from scenes.kiosk.board import BoardScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import name_of, spaced_code
from scenes.kiosk.staff.text_dialog import TextDialog
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    choice,
    side_by_side,
    split_bottom,
    stacked,
)
from scenes.kit.skin import LAPIS
from scenes.stack.dialogs import Confirm, Dialog


class StaffBoard(BoardScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context, RANKED)

    def exits(self) -> Iterator[Control]:
        for span, area in self.areas.items():
            ranking = self.rankings[span]
            for index, (rank, score) in enumerate(ranking.rows):
                yield Control(
                    f"{span}-{rank}", ranking.row_rect(area, index), partial(self._open, score)
                )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = text_block(say("kiosk.staff.pick"), 32, self.footer.size, TEXT, Face.BOLD)
        canvas.draw(advice, self.footer.center)

    def _open(self, shown: Score) -> None:
        # The board hides a blocked name, which staff must see.
        for score in self.store.scores.with_ids([shown.id]):
            self.push(ScoreDialog(self.context, score))


class ScoreDialog(Dialog):
    """Says whose a score is, where it stands and whether its player was drawn."""

    size = (1032, 860)
    context: KioskContext

    def __init__(self, context: KioskContext, score: Score) -> None:
        super().__init__(context, LAPIS, partial(spaced_code, score.code))
        self._store = context.store
        self._takes_all = False
        self._show(score)

    def controls(self) -> Iterator[Control]:
        if len(self._of_player) > 1:
            one, every = side_by_side(split_bottom(self.body, 80)[0], 2)
            label = say("kiosk.score.all", count=len(self._of_player))
            yield choice(
                "one", one, say("kiosk.score.one"), not self._takes_all, partial(self._take, False)
            )
            yield choice("all", every, label, self._takes_all, partial(self._take, True))
        remove, rename, close = side_by_side(self.footer, 3)
        ask = partial(self.push, Confirm(self.context, self.skin, "remove_score", self._remove))
        yield Button("remove", remove, ask, say("confirm.remove_score.yes"), "", Style.DANGER)
        yield Button("rename", rename, self._ask_for_name, say("kiosk.score.rename"))
        yield Button("close", close, self.back, say("button.close"), "", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        name, *lines = stacked(split_bottom(self.body, 80)[1], 5, 0)
        canvas.draw(words(name_of(self.score), 72, TEXT, Face.BOLD, name.width), name.center)
        for fact, line in zip(self.facts, lines, strict=False):
            canvas.draw(words(fact, 36, GOLD, Face.BODY, line.width), line.center)

    @property
    def facts(self) -> list[str]:
        score = self.score
        mode = say(f"kiosk.mode.{score.mode}.name")
        facts = [
            say("kiosk.score.points", mode=mode, points=score.points),
            f"{score.earned:%Y-%m-%d %H:%M}",
            say("kiosk.score.rank", rank=self._rank) if self._rank else say("kiosk.score.late"),
        ]
        for winner in self._drawn:
            key = "kiosk.score.drawn" if winner.id == score.id else "kiosk.score.namesake"
            facts.append(say(key, code=spaced_code(winner.code)))
        return facts

    def _show(self, score: Score) -> None:
        store, self.score = self._store, score
        self._of_player = store.scores.of_player(score)
        self._rank = store.boards.rank(score, None) if store.boards.is_open(score.started) else None
        self._drawn = [winner for winner in store.prizes.winners() if winner.player == score.player]

    @property
    def _chosen(self) -> list[Score]:
        return self._of_player if self._takes_all else [self.score]

    def _take(self, takes_all: bool) -> None:
        self._takes_all = takes_all

    def _ask_for_name(self) -> None:
        self.push(TextDialog(self.context, "player", self.score.name, LONGEST_NAME, self._rename))

    def _rename(self, name: str) -> None:
        if self._store.block_list.blocks(name):
            raise DataError("kiosk.name.blocked")
        saved = self._store.scores.rename(self._chosen, name, self._store.clock())
        self._show(self.score._replace(name=name))
        if not saved:
            raise DataError("unsaved.scores", cause=self._store.scores.file.write_error)

    def _remove(self) -> None:
        if self._store.scores.remove(self._chosen):
            self.close()
        else:
            self.refuse(say("unsaved.scores", cause=self._store.scores.file.write_error))
