"""The list of saved games: unfinished ones to go on with, and finished ones to watch."""

import time
from dataclasses import replace
from functools import partial

from game.base.errors import naming_file
from game.base.text import say
from game.core.seats import looks_of
from game.storage.library import SavedGame, SaveLibrary
from game.storage.save_index import Summary
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kit.players import symbol
from scenes.menus.reading_progress import SaveReader
from scenes.menus.title import progress_of
from scenes.menus.title_art import paint_night
from scenes.stack import routes
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.stack.dialogs import confirm
from scenes.stack.scene import Scene
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Choices,
    Cluster,
    Flow,
    FormFactor,
    Heading,
    Icon,
    Image,
    Layers,
    Node,
    Page,
    Pager,
    Paging,
    Panel,
    Paragraph,
    Recess,
    Row,
    Style,
    Text,
    back_button,
)

_LONGEST_CAUSE = 160  # letters; the Details button shows the rest
_TABS = ("unfinished", "finished")


class SavesScene(Scene):
    is_form = True
    back_to = routes.Title()

    def __init__(self, context: Context, library: SaveLibrary, finished: bool) -> None:
        super().__init__(context)
        self.finished = finished
        self.paging = Paging()
        self._library = library
        self._reader = SaveReader(library, lambda: library.complete)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reader.update(seconds)

    def watched(self) -> object:
        return self._library.progress, self._library.complete, self._reader.percent

    def build(self, form: FormFactor) -> Node:
        tabs = {name: say(f"saves.{name}") for name in _TABS}
        games = Pager(
            self.paging,
            range(self._library.count(self.finished)),
            partial(self._row, form),
            cell=(0, Height.LIST_ROW * (2.2 if form.is_tall else 1)),
            empty=say("saves.none") if self._library.complete else "",
        )
        note = Paragraph(say("saves.drop"), TypeSize.SMALL, self.skin.soft, grow=1)
        return Page(
            Heading(say("saves.heading"), Choices("", tabs, _TABS[self.finished], self._show)),
            Panel(games, grow=1),
            Row(
                back_button(self.back),
                self._reader.bar() or note,
                gap=Gap.WIDE,
            ),
            backdrop=paint_night,
        )

    def _row(self, form: FormFactor, index: int) -> Node:
        (game,) = self._library.page(self.finished, index, 1)
        summary = None if game.fault else game.summary
        about = self._about(game, summary) if summary else _fault(game)
        buttons = Row(*self._buttons(game, index), pack=Align.END)
        line = Along(Layers(about, grow=1), buttons, gap=Gap.TIGHT)
        return Recess(line, rim=theme.ALERT if game.fault else "", padding=(Gap.WIDE, Gap.TIGHT))

    def _about(self, game: SavedGame, summary: Summary) -> Node:
        summary = replace(summary, seats=self.context.players.up_to_date(summary.seats))
        date = time.strftime(say("saves.date"), time.localtime(game.modified))
        note = say("saves.settled") if game.is_settled else date
        heading = Row(
            Text(_headline(summary), colour=theme.GOLD),
            Text(note, TypeSize.SMALL, self.skin.soft, Typeface.BODY),
            gap=Gap.WIDE,
        )
        return Cluster(heading, _players(summary))

    def _buttons(self, game: SavedGame, index: int) -> list[Child]:
        def button(name: str, label: str, route: routes.Route, is_main: bool = False) -> Button:
            icon, style = ("play", Style.PRIMARY) if is_main else ("", Style.PLAIN)
            return Button(f"{name}-{index}", label, partial(self.go, route), icon, style=style)

        resume, watch = routes.ResumeSave(game.path), routes.ReplaySave(game.path)
        delete = Button(f"delete-{index}", "", partial(self._ask_to_delete, game), "bin")
        if game.fault:
            return [button("open", say("saves.details"), resume), delete]
        go_on = button("open", say("button.continue"), resume, not game.is_settled)
        return [
            button("replay", say("saves.replay"), watch, game.finished),
            None if game.finished else go_on,
            delete,
        ]

    def _show(self, tab: str) -> None:
        self.finished, self.paging = tab == "finished", Paging()

    def _ask_to_delete(self, game: SavedGame) -> None:
        confirm(self, "delete", partial(attempt, self.context, partial(self._delete, game)))

    def _delete(self, game: SavedGame) -> None:
        with naming_file(game.path):
            self._library.delete(game)


def _players(summary: Summary) -> Node:
    tags = (
        Row(
            Image(symbol(look.colour, IconSize.SMALL), width=IconSize.SMALL),
            Text(who.shown_name, TypeSize.SMALL, face=Typeface.BODY),
            Text(str(score), face=Typeface.DISPLAY),
            gap=Gap.TIGHT,
            most_width=Width.BUTTON,
        )
        for who, look, score in zip(
            summary.seats, looks_of(summary.seats), summary.result.scores, strict=False
        )
    )
    return Flow(*tags, gap=Gap.WIDE, row_gap=0)


def _fault(game: SavedGame) -> Node:
    name = Text(say("saves.damaged", file=game.path.name), colour=theme.BAD)
    cause = game.fault.removeprefix(f"{game.path}: ")[:_LONGEST_CAUSE]
    return Cluster(
        Row(Icon("close", IconSize.SMALL, theme.ALERT), name, gap=Gap.TIGHT),
        Paragraph(cause, TypeSize.SMALL),
    )


def _headline(summary: Summary) -> str:
    if not (winners := summary.result.winners):
        return progress_of(summary)
    names = ", ".join(summary.seats[seat].shown_name for seat in winners)
    verdict = say("results.wins", count=len(winners), names=names)
    return say("saves.outcome", game=say(f"{summary.game}.name"), verdict=verdict)
