"""The dialog in which one of the eight opponents is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import Seat
from game.solo.ready_table import opponents_by_fit
from game.solo.results import wins_against
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kit.players import level_name, opponent_portrait
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Image,
    Node,
    PanelButton,
    Paragraph,
    Row,
    Text,
    back_button,
    spacer,
)


class OpponentDialog(Dialog):
    """Chooses who plays the `seat` among the `seats`, or with None, a new one."""

    least_width = most_width = Width.WIDE_PAGE

    def __init__(
        self,
        context: Context,
        skin: Skin,
        game: str,
        seats: Sequence[Seat],
        seat: int | None,
        choose: Callable[[Opponent], object],
        more_buttons: Callable[[Dialog], Sequence[Child]] = lambda _dialog: (),
    ) -> None:
        super().__init__(context, skin)
        self._game, self._choose, self._more_buttons = game, choose, more_buttons
        self._present = None if seat is None else seats[seat].face
        self._seated = {each.face for each in seats} - {self._present}
        by_fit = opponents_by_fit(context.history, game)
        self._suggested = next(each for each in by_fit if each not in self._seated)
        self._wins = {each: wins_against(context.history, game, each) for each in Opponent}

    def first_focus(self) -> str:
        return f"level-{self._present or self._suggested}"

    def heading(self) -> str:
        return say("opponent.heading")

    def content(self, form: FormFactor) -> Node:
        return Grid(*map(self._card, Opponent), columns=2 if form.is_tall else 4)

    def buttons(self) -> Sequence[Child]:
        return back_button(self.back), *self._more_buttons(self)

    def _card(self, opponent: Opponent) -> Node:
        name, wins, is_seated = opponent.shown_name, self._wins[opponent], opponent in self._seated
        titles = Cluster(
            Text(name, TypeSize.FIGURE, face=self.skin.heading),
            Text(say(f"opponent.{opponent}.title"), TypeSize.SMALL, theme.GOLD, Typeface.BOLD),
            Text(level_name(opponent), TypeSize.SMALL, self.skin.soft, Typeface.BODY),
            grow=1,
        )
        tally = say("opponent.wins", won=wins.won, played=wins.played) if wins.played else ""
        mark = "seated" if is_seated else "fits" if opponent is self._suggested else ""
        card = Column(
            Row(Image(opponent_portrait(opponent, IconSize.BADGE)), titles),
            Paragraph(say(f"opponent.{opponent}.{self._game}"), TypeSize.SMALL, grow=1),
            Row(
                Text(tally, TypeSize.SMALL, theme.GOLD),
                spacer(),
                Text(say(f"opponent.{mark}"), TypeSize.SMALL, theme.ENERGY) if mark else None,
            ),
            gap=Gap.TIGHT,
        )
        return PanelButton(
            f"level-{opponent}",
            partial(self.close_then, self._choose, opponent),
            card,
            chosen=opponent is self._present,
            refusal=say("opponent.is_seated", name=name) if is_seated else "",
        )
