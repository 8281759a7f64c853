"""The end of a game: who won, where the points came from, what was earned, and what is next."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple

from game.base.text import say, shortened
from game.core.protocol import EventT, TableT, ViewT
from game.core.seats import looks_of
from game.match.match import AnyMatch, Match, MatchConfig
from game.solo.ready_table import refitted
from game.solo.results import Earned
from scenes import sound, theme
from scenes.draw.fonts import Typeface
from scenes.input.devices import Device
from scenes.kit.players import portrait, symbol
from scenes.kit.stars import star_row
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.phone_pane import Standby
from scenes.stack.scene import HelpRequest, Scene
from scenes.table.game_screens import screens_of
from scenes.table.reactions import bubble, last_word
from scenes.table.replay import ReplayScene
from scenes.table.review import ReviewScene
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    Fitted,
    Flow,
    FormFactor,
    Headline,
    Image,
    Layers,
    Node,
    Page,
    Panel,
    Paragraph,
    Recess,
    Room,
    Row,
    Tabular,
    Text,
    backdrop_of,
    main_button,
)
from scenes.ui.away import AwayMark

_SETTLED_SECONDS = 60  # after which nothing moves any more


class Figures(NamedTuple):
    """One column of the score sheet."""

    heading: str
    values: Sequence[object]  # by seat


class ResultsScene(Scene, ABC, Generic[ViewT, EventT, TableT]):
    is_form = True
    guard_seconds = 1.0

    def __init__(
        self,
        context: Context,
        match: Match[ViewT, EventT, TableT],
        tally: Counter[int],
        earned: Mapping[int, Earned],
    ) -> None:
        super().__init__(context)
        self.match = match
        self.skin = screens_of(match.game.name).skin
        self.looks = looks_of(match.seats)
        self.result = match.result
        self.scenery = context.scenery(match.game.name)
        self.earned = earned
        self._tally = tally

    @abstractmethod
    def breakdown(self) -> list[Figures]: ...

    def tie_breakers(self) -> list[Figures]:
        """Return the figures that rank equal scores, the higher first. They follow the points."""
        return []

    @abstractmethod
    def reason(self) -> str:
        """Say how the game ended, and name the tie-break if one chose the winner."""

    @abstractmethod
    def picture(self) -> Node:
        """Show what the players have built. What moves in it goes by `seconds`."""

    def more_buttons(self) -> Iterable[Child]:
        return ()

    @property
    def tied(self) -> bool:
        """Whether a tie-break, and not the points, chose the winner."""
        scores = self.result.scores
        return scores.count(max(scores)) > len(self.result.winners)

    def update(self, seconds: float) -> None:
        if not self.seconds:
            sound.play(Cue.WIN)
        self.seconds += seconds + self.settings.reduced_motion * _SETTLED_SECONDS

    def build(self, form: FormFactor) -> Node:
        sheet = Column(
            Headline(self._headline, TypeSize.TITLE),
            Paragraph(self.reason(), colour=self.skin.soft, align=Align.CENTRE),
            self._score_sheet(),
            Column(self._near_miss(), *self._earnings(), gap=Gap.HAIR),
            self._last_word(),
            pack=Align.CENTRE,
        )
        return Page(
            Along(
                Room(Panel(self.picture(), ornate=True, padding=Gap.USUAL), grow=4),
                Panel(sheet, ornate=True, grow=0 if form.is_tall else 5),
                grow=1,
            ),
            Flow(*self._buttons(), pack=Align.CENTRE),
            backdrop=backdrop_of(self.scenery, lambda: self.now),
            most_width=Width.WIDE_PAGE,
        )

    def on_phone(self, phone: Device) -> Standby | None:
        if (seat := self.context.window.seating.seat_of(phone)) is None:
            return None
        scores, winners = self.result.scores, self.result.winners
        if seat in winners:
            return Standby(say("phone.won", count=scores[seat]), seat, scores=scores)
        standings = self._standings
        place = 1 + sum(each > standings[seat] for each in standings)
        text = say("phone.placed", winners=self._headline, place=place, seats=len(scores))
        return Standby(text, seat, scores=scores)

    def help_request(self) -> HelpRequest:
        match: AnyMatch = self.match
        return HelpRequest(f"{match.game.name}.score", match.view(None).table)

    def players_with(self, device: Device) -> list[str]:
        seats, holders = enumerate(self.match.seats), self.context.window.seating.holders(device)
        return [seat.shown_name for index, seat in seats if index in holders]

    def back(self) -> None:
        self.go(routes.Journey() if self.match.record.stop else routes.Title())

    @property
    def _standings(self) -> list[tuple[object, ...]]:
        """For each seat, what ranks it: a win, then its points, then the tie-breakers."""
        winners, breakers = self.result.winners, self.tie_breakers()
        return [
            (seat in winners, score, *(column.values[seat] for column in breakers))
            for seat, score in enumerate(self.result.scores)
        ]

    @property
    def _headline(self) -> str:
        names = [shortened(self.match.seats[seat].shown_name) for seat in self.result.winners]
        return say("results.wins", count=len(names), names=", ".join(names))

    def _score_sheet(self) -> Node:
        points, seats = Figures(say("results.points"), self.result.scores), self.match.seats
        columns = [*self.breakdown(), points, *self.tie_breakers()]
        if self._tally:
            columns.append(
                Figures(say("results.tally"), [self._tally[s] for s in range(len(seats))])
            )

        def heading(text: str) -> Node:
            size, width = TypeSize.CAPTION, Width.TOOL
            return Paragraph(text, size, theme.CAPTION, align=Align.CENTRE, most_width=width)

        def row(seat: int) -> list[Node]:
            colour = theme.GOLD if seat in self.result.winners else theme.TEXT
            name = Text(seats[seat].shown_name, TypeSize.LARGE, colour, grow=1)
            figures = (
                Text(
                    str(column.values[seat]),
                    TypeSize.FIGURE if column is points else TypeSize.BODY,
                    colour,
                    align=Align.CENTRE,
                )
                for column in columns
            )
            away = AwayMark(self.context.window.seating, seat)
            face = Layers(Image(portrait(seat, IconSize.LARGE)), away)
            return [Row(face, name, gap=Gap.TIGHT), *figures]

        headings = [None, *(heading(column.heading) for column in columns)]
        ranking = sorted(range(len(seats)), key=self._standings.__getitem__, reverse=True)
        return Recess(Tabular(headings, *map(row, ranking), growing=(0,), gap=Gap.WIDE))

    def _near_miss(self) -> Child:
        """Tell somebody who played alone, and lost, by how much."""
        humans = [seat for seat, who in enumerate(self.match.seats) if who.is_human]
        scores = self.result.scores
        if len(humans) != 1 or not (behind := max(scores) - scores[humans[0]]):
            return None
        return Paragraph(say("results.behind", count=behind), align=Align.CENTRE)

    def _earnings(self) -> Iterator[Node]:
        """Yield the stars, and a line for each rating and achievement with those whose it is."""
        lines: dict[str, list[int]] = defaultdict(list)
        for seat, earned in self.earned.items():
            if earned.stars is not None:
                yield Image(star_row(earned.stars, Height.BUTTON))
            lines[earned.note].append(seat)
            if names := [say(f"achievement.{name}.name") for name in earned.achievements]:
                lines[say("results.achieved", count=len(names), names=", ".join(names))].append(
                    seat
                )
        for text, seats in lines.items():
            symbols = (Image(symbol(seat, IconSize.SMALL)) for seat in seats)
            line = Paragraph(text, colour=theme.GOLD, face=Typeface.BOLD)
            yield Row(*symbols, line, gap=Gap.TIGHT, pack=Align.CENTRE)

    def _last_word(self) -> Child:
        if (word := last_word(self.match.seats, self.result)) is None:
            return None
        seat, text = word
        speech = Fitted(partial(bubble, text), width=Width.SIDEBAR, height=Height.BUTTON)
        return Row(Image(portrait(seat, Height.BUTTON)), speech, gap=Gap.HAIR, pack=Align.CENTRE)

    def _buttons(self) -> Iterator[Child]:
        stop, rematch = self.match.record.stop, self.match.rematch()
        if stop:
            yield Button("title", say("journey.to_map"), self.back, "journey")
        else:
            yield Button("title", say("pause.leave"), self.back, "home")
            set_up = partial(self.go, routes.Setup(rematch.game, rematch))
            yield Button("change", say("results.change"), set_up, "settings")
        yield Button("replay", say("results.replay"), self._replay, "play")
        yield Button("review", say("results.review"), self._review, "hint")
        yield from self.more_buttons()
        again = partial(self.go, routes.PlayStop(stop) if stop else routes.NewGame(rematch))
        label = say("arcade.level.again" if stop else "results.again")
        if onward := self._onward(rematch):
            yield Button("again", label, again, "reset")
            yield main_button("next", onward[0], partial(self.go, onward[1]), "next")
        else:
            yield main_button("again", label, again, "reset")

    def _onward(self, rematch: MatchConfig) -> tuple[str, routes.Route] | None:
        """Return the label and route of a better next step than the same game again, if any."""
        if self.match.record.stop:
            has_won = any(self.match.seats[seat].is_human for seat in self.result.winners)
            onward = routes.NextStop(self.match.record.stop)
            return (say("journey.next_stop"), onward) if has_won else None
        is_rated = any(earned.change for earned in self.earned.values())
        if not (is_rated and self.settings.fits_opponents(rematch.game)):
            return None
        fitted = refitted(rematch, self.context.players)
        if not (new := [seat.shown_name for seat in fitted.seats if seat not in rematch.seats]):
            return None
        return say("results.next_opponent", name=new[0]), routes.NewGame(fitted)

    def _replay(self) -> None:
        self.push(ReplayScene(self.context, self.match, is_nested=True))

    def _review(self) -> None:
        self.push(ReviewScene(self.context, self.match))
