"""The prize desk, where staff draw winners and note who has come for a prize."""

from functools import partial

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.last_games import LastGames
from game.kiosk.prizes import Prize, PrizeState
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import name_of, spaced_code
from scenes.kiosk.staff.scene import StaffScene, Words
from scenes.kiosk.winners import WINNERS_A_PAGE
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Cluster,
    FormFactor,
    Node,
    Pager,
    Panel,
    Recess,
    Row,
    Stepper,
    Text,
    back_button,
    main_button,
    spacer,
)


class PrizeDesk(StaffScene):
    title_key = "kiosk.draw.heading"
    count = 3  # of winners to draw

    def question(self) -> object:
        """Change with each prize, so that a double tap neither draws twice nor undoes a mark."""
        return self.store.scores.events.revision

    def beside_heading(self) -> Child:
        if not self.store.prizes.all():
            return None
        is_shown = self.store.prizes.are_shown
        label = say("kiosk.draw.hide" if is_shown else "kiosk.draw.show")
        return Button("shown", label, partial(self.store.prizes.show, not is_shown), "eye")

    def body(self, form: FormFactor) -> Node:
        prizes = self.store.prizes.all()
        cell = Width.DIALOG - Gap.LOOSE, Height.LIST_ROW + Gap.TIGHT
        return Panel(Pager(self.paging, prizes, self._row, cell, say("kiosk.draw.about")))

    def foot(self) -> Node:
        has_winners = bool(self.store.prizes.all())
        afresh = partial(self.ask, "draw_afresh", self.store.prizes.start_afresh)
        label = say("kiosk.draw.more" if has_winners else "kiosk.draw.go")
        count = say("kiosk.draw.count", count=self.count)
        return Along(
            Row(
                back_button(self.back),
                Button("afresh", say("kiosk.draw.afresh"), afresh, "bin") if has_winners else None,
            ),
            spacer(),
            Row(
                Stepper("count", count, self._change_count, width=Width.SIDEBAR),
                main_button("draw", label, self._ask_to_draw, "scores"),
                pack=Align.END,
            ),
        )

    def _row(self, prize: Prize) -> Node:
        is_absent, key = prize.state is PrizeState.ABSENT, prize.score.code
        about = Cluster(
            Text(name_of(prize.score), TypeSize.LARGE, theme.MUTED if is_absent else theme.TEXT),
            Text(spaced_code(key), colour=theme.GOLD, face=Typeface.BOLD),
            grow=1,
        )
        actions: list[Child] = [Text(say("kiosk.draw.absent"), colour=theme.MUTED)]
        if not is_absent:
            replace = partial(self._replace, prize)
            ask = partial(self.ask, "replace_winner", replace, name=name_of(prize.score))
            is_waiting = prize.state is PrizeState.WON
            absent = Button(f"replace-{key}", say("kiosk.draw.replace"), ask)
            actions = [absent if is_waiting else None, collected_button(self.context, prize)]
        place = Text(str(prize.place), TypeSize.FIGURE, theme.GOLD, least_width=Height.PILL)
        return Recess(Row(place, about, *actions, gap=Gap.TIGHT), padding=(Gap.USUAL, Gap.TIGHT))

    def _change_count(self, step: int) -> None:
        self.count = max(1, min(WINNERS_A_PAGE, self.count + step))

    def _ask_to_draw(self) -> None:
        """Ask first if players may be left out: the ranking goes on, or scores are missing."""
        cutoff = self.store.config.cutoff
        if self.faults:
            self.ask("draw_with_fault", self._draw, fault=self.faults[0])
        elif cutoff and cutoff.time_left(self.store.clock()):
            self.ask("draw_early", self._draw, time=cutoff)
        elif LastGames(self.store).are_awaited(self.store.clock()):
            self.ask("draw_in_last_games", self._draw)
        else:
            self.attempt(self._draw)

    def _draw(self) -> None:
        drawn = self.store.prizes.draw(self.store.entrants(), self.count)
        self.paging.index = max(0, len(self.store.prizes.all()) - len(drawn))
        if len(drawn) < self.count:
            raise DataError("kiosk.draw.too_few", count=len(drawn))

    def _replace(self, prize: Prize) -> Words:
        winner = self.store.prizes.replace(prize, self.store.entrants())
        return partial(say, "kiosk.draw.replaced", name=name_of(winner))


def collected_button(context: KioskContext, prize: Prize) -> Node:
    """Return the button that marks a prize as collected, or takes that back."""
    is_collected = prize.state is PrizeState.COLLECTED
    other = PrizeState.WON if is_collected else PrizeState.COLLECTED
    return Button(
        f"collected-{prize.score.code}",
        say("kiosk.draw.collected" if is_collected else "kiosk.draw.collect"),
        partial(context.store.prizes.mark, prize, other),
        "confirm" if is_collected else "",
        chosen=is_collected,
    )
