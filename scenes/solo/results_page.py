"""The first tab of a player's page: wins by game and opponent, and ratings over time."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import Level, SeatKind
from game.match.registry import GAMES
from game.solo.ratings import SUBJECTS
from game.storage.history import Wins
from game.storage.players import Profile
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, paragraph, words
from scenes.kit.controls import Button, Control, choice, grid, side_by_side, split_top, stacked
from scenes.kit.panels import panel, recess
from scenes.kit.players import level_name, opponent_portrait
from scenes.kit.skin import BRASS
from scenes.solo.player_page import PlayerPage
from scenes.solo.rating_chart import MOST_POINTS, draw_rating_chart
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.table.people import PersonDialog, ProfileDialog

_WINS_WIDTH = 660
_RIVALS: tuple[Level, ...] = (*Opponent, *SeatKind)


class ResultsPage(PlayerPage):
    tab = "results"

    def __init__(self, context: Context, subject: str) -> None:
        super().__init__(context)
        history = self.history
        self.ratings = {each: history.ratings(each, MOST_POINTS) for each in SUBJECTS}
        self.wins = {rival: [history.wins(game, rival) for game in GAMES] for rival in _RIVALS}
        self._totals = [history.wins(game) for game in GAMES]
        self.subject = subject or max(SUBJECTS, key=lambda each: len(self.ratings[each]))

    def own_controls(self) -> Iterator[Control]:
        for subject, rect in self._subjects().items():
            ratings, choose = self.ratings[subject], partial(setattr, self, "subject", subject)
            value = round(ratings[-1].strength) if ratings else "–"
            label = f"{_subject_name(subject)}  {value}"
            yield choice(f"rating-{subject}", rect, label, subject == self.subject, choose)
        rect = self.footer.move_to(w=440, right=self.footer.right)
        yield Button("players", rect, self._change_player, say("players.change"), "reset")
        yield Button("edit", rect.move_to(w=300, right=rect.x - 16), self._edit, "", "letters")

    def draw_body(self, canvas: Canvas) -> None:
        wins, ratings = self.split_body(_WINS_WIDTH)
        for rect in (wins, ratings):
            canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        self._draw_wins(canvas, wins.inflate(-56, -40))
        canvas.draw(caption(say("rating.heading")), (ratings.centerx, ratings.y + 44))
        area = FRect(ratings.x + 32, ratings.y + 268, ratings.width - 64, ratings.height - 300)
        canvas.draw(recess(BRASS, area.size), area.center)
        if points := self.ratings[self.subject]:
            draw_rating_chart(canvas, area, points)
        else:
            how = say("rating.no_games" if self.subject in GAMES else "rating.no_puzzles")
            canvas.draw(paragraph(how, 28, area.width - 160, BRASS.soft, True), area.center)

    def _change_player(self) -> None:
        self.push(PersonDialog(self.context, BRASS, self._become))

    def _edit(self) -> None:
        self.push(ProfileDialog(self.context, BRASS, self.context.players.current, self._become))

    def _become(self, player: Profile) -> None:
        self.context.players.choose(player)
        self.go(routes.PlayerResults())

    def _subjects(self) -> dict[str, FRect]:
        _, frame = self.split_body(_WINS_WIDTH)
        area = FRect(frame.x + 32, frame.y + 76, frame.width - 64, 172)
        return dict(zip(SUBJECTS, grid(area, 3, 2, 12), strict=True))

    def _draw_wins(self, canvas: Canvas, area: FRect) -> None:
        head, rest = split_top(area, 48, 0)
        canvas.draw(caption(say("player_page.wins")), (head.x + 12, head.centery), "left")
        for game, cell in zip(GAMES, _columns(head), strict=True):
            canvas.draw(caption(say(f"{game}.name"), fit=cell.width), cell.center)
        *lines, last = stacked(rest, len(_RIVALS) + 1, 3)
        for rival, line in zip(_RIVALS, lines, strict=True):
            if isinstance(rival, Opponent):
                name, mark = rival.shown_name, opponent_portrait(rival, 44)
            else:
                is_human = rival is SeatKind.HUMAN
                name = say("player_page.people") if is_human else level_name(rival)
                mark = icon("pad" if is_human else "bot", 34, BRASS.soft)
            _draw_line(canvas, line, name, self.wins[rival], TEXT)
            canvas.draw(mark, (line.x + 32, line.centery))
        _draw_line(canvas, last, say("player_page.all_games"), self._totals, GOLD)


def _subject_name(subject: str) -> str:
    return say(f"{subject}.name" if subject in GAMES else f"chamber.{subject}")


def _columns(line: FRect) -> list[FRect]:
    return side_by_side(line.move_to(w=line.width * 0.56, right=line.right), len(GAMES), 8)


def _draw_line(canvas: Canvas, line: FRect, name: str, wins: list[Wins], colour: str) -> None:
    canvas.draw(recess(BRASS, line.size), line.center)
    canvas.draw(
        words(name, 28, colour, fit=line.width * 0.44 - 70), (line.x + 66, line.centery), "left"
    )
    for each, cell in zip(wins, _columns(line), strict=True):
        text = say("opponent.wins", won=each.won, played=each.played) if each.played else "–"
        paint = colour if each.won else BRASS.soft
        canvas.draw(words(text, 26, paint, Face.BOLD, cell.width), cell.center)
