"""The first tab of a player's page: wins by game and opponent, and ratings over time."""

from functools import partial

from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import Level, SeatKind
from game.match.registry import GAMES
from game.solo.ratings import SUBJECTS
from game.solo.results import wins_against
from game.storage.history import Wins
from scenes import theme
from scenes.kit.players import opponent_portrait
from scenes.solo.player_page import PlayerPage
from scenes.solo.rating_chart import MOST_POINTS, rating_chart
from scenes.stack.context import Context
from scenes.theme import Gap, IconSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Grid,
    Icon,
    Image,
    Node,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
)

_RIVALS: tuple[Level, ...] = (*Opponent, SeatKind.HUMAN)


class ResultsPage(PlayerPage):
    tab = "results"

    def __init__(self, context: Context, subject: str) -> None:
        super().__init__(context)
        history = self.history
        self.ratings = {each: history.ratings(each, MOST_POINTS) for each in SUBJECTS}
        self.wins = {rival: [wins_against(history, g, rival) for g in GAMES] for rival in _RIVALS}
        self._totals = [history.wins(game) for game in GAMES]
        self.subject = subject or max(SUBJECTS, key=lambda each: len(self.ratings[each]))

    def body(self, form: FormFactor) -> Node:
        wins = Panel(self._wins(), ornate=True, grow=3 if form.is_tall else 2)
        return Along(wins, Panel(self._ratings(), ornate=True, grow=3), gap=Gap.WIDE)

    def _wins(self) -> Node:
        games = (Caption(say(f"{game}.name"), align=Align.CENTRE, grow=1) for game in GAMES)
        return Column(
            Row(Caption(say("player_page.wins"), grow=2), *games),
            *map(self._rival_line, _RIVALS),
            self._line(None, say("player_page.all_games"), self._totals, theme.GOLD),
            gap=Gap.HAIR,
        )

    def _rival_line(self, rival: Level) -> Node:
        if isinstance(rival, Opponent):
            face = Image(opponent_portrait(rival, IconSize.USUAL))
            return self._line(face, rival.shown_name, self.wins[rival])
        mark = Icon("pad", colour=self.skin.soft)
        return self._line(mark, say("player_page.people"), self.wins[rival])

    def _line(self, mark: Child, name: str, wins: list[Wins], colour: str = theme.TEXT) -> Node:
        cells = (
            Text(
                say("player_page.won", won=each.won, played=each.played) if each.played else "–",
                colour=colour if each.won else self.skin.soft,
                align=Align.CENTRE,
                grow=1,
            )
            for each in wins
        )
        label = Row(mark, Text(name, colour=colour, grow=1), grow=2)
        return Recess(Row(label, *cells), padding=(Gap.USUAL, 0), grow=1)

    def _ratings(self) -> Node:
        how = say("rating.no_games" if self.subject in GAMES else "rating.no_puzzles")
        points, soft = self.ratings[self.subject], self.skin.soft
        chart = rating_chart(points) if points else Paragraph(how, colour=soft, align=Align.CENTRE)
        return Column(
            Caption(say("rating.heading"), align=Align.CENTRE),
            Grid(*map(self._subject_button, SUBJECTS), columns=3, gap=Gap.TIGHT),
            Recess(chart, grow=1),
        )

    def _subject_button(self, subject: str) -> Node:
        ratings = self.ratings[subject]
        name = say(f"{subject}.name" if subject in GAMES else f"chamber.{subject}")
        label = f"{name}  {round(ratings[-1].strength) if ratings else '–'}"
        choose = partial(setattr, self, "subject", subject)
        return Button(f"rating-{subject}", label, choose, chosen=subject == self.subject)
