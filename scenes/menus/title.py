"""The title screen."""

from datetime import date
from functools import partial

from pygame import FRect

from game.arcade.daily import daily_solves, days_in_a_row
from game.arcade.stars import total_stars
from game.base.text import languages, say
from game.match.registry import GAMES
from game.storage.library import SaveLibrary
from game.storage.save_index import Summary
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture, Size
from scenes.kit import cover
from scenes.kit.language import own_name
from scenes.kit.players import profile_portrait
from scenes.kit.stars import star_total
from scenes.menus.reading_progress import SaveReader
from scenes.menus.title_art import draw_logo, night_sky
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.game_screens import screens_of
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Along,
    Button,
    Child,
    Choices,
    Cluster,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Icon,
    Image,
    Layers,
    Node,
    Painted,
    PanelButton,
    Paragraph,
    Pressable,
    Row,
    Style,
    Text,
    spacer,
)

_COVER_WIDTH, _COVER_HEIGHT = cover.SIZE
_COVER_RATIO = _COVER_WIDTH / _COVER_HEIGHT
_LEAST_LOGO_HEIGHT = 200


class TitleScene(Scene):
    def __init__(self, context: Context, library: SaveLibrary) -> None:
        super().__init__(context)
        self._languages = {code: own_name(code) for code in languages()}
        self._attempts = context.history.attempts()
        self._library = library
        self._reader = SaveReader(library, lambda: library.latest_is_known)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reader.update(seconds)

    def watched(self) -> object:
        return self._library.latest, self._library.complete, self._reader.percent, date.today()

    def build(self, form: FormFactor) -> Node:
        gap = Gap.WIDE if form.is_tall else Gap.LOOSE
        note = Paragraph(
            say("title.unofficial"), TypeSize.CAPTION, self.skin.soft, align=Align.CENTRE
        )
        covers = Grid(
            *map(self._cover, GAMES),
            columns=0 if form.is_tall else len(GAMES),
            cell_ratio=_COVER_RATIO,
            gap=gap,
            pack=Align.CENTRE,
        )
        page = Column(
            Node(height=Height.BUTTON) if form.is_tall else None,
            Layers(Node(height=_LEAST_LOGO_HEIGHT), Painted(self._paint_logo), grow=1),
            Aligned(covers),
            Along(self._suggestions(), self._menu(), gap=gap, pack=Align.CENTRE),
            self._reader.bar() or note,
        )
        corners = Row(self._player_button(), spacer(), self._language_buttons())
        return Layers(
            Fitted(night_sky),
            Layers(page, padding=Gap.USUAL),
            Column(Layers(corners, padding=Gap.WIDE)),
        )

    def _paint_logo(self, canvas: Canvas, rect: FRect) -> None:
        draw_logo(canvas, rect.center, self.now)

    def _cover(self, game: str) -> Node:
        set_up = partial(self.go, routes.Setup(game))
        is_first = self._library.complete and not self._library.latest
        style = Style.PRIMARY if is_first else Style.PLAIN
        new = Button(game, say("title.new_game"), set_up, "play", style=style, grow=Width.BUTTON)
        return Layers(
            Pressable(f"cover-{game}", set_up, Fitted(partial(_cover_picture, game))),
            Aligned(self._continue(game), down=Align.START, padding=Gap.LOOSE),
            _beside_the_name(new),
            most_width=_COVER_WIDTH,
            ratio=_COVER_RATIO,
        )

    def _continue(self, game: str) -> Child:
        """Return the button for the newest unfinished game, if it is this one."""
        latest = self._library.latest
        if not latest or not latest.summary or latest.summary.game != game:
            return None
        resume = partial(self.go, routes.ResumeSave(latest.path))
        label = say("title.continue", round=screens_of(game).round_name(latest.summary.round))
        return Button("continue", label, resume, "play", style=Style.PRIMARY)

    def _suggestions(self) -> Node:
        """Return the journey's next stop and today's set."""
        attempts, today = self._attempts, date.today()
        bookmark = self.settings.bookmark(self.context.players.current.id)
        solves, days = daily_solves(attempts, today).values(), days_in_a_row(attempts, today)
        daily = [say("arcade.daily.today", done=sum(map(bool, solves)), total=len(solves))]
        if days:
            daily.append(say("arcade.daily.days", count=days))
        stop = bookmark.words if bookmark else say("title.journey")
        return Row(
            self._suggestion("journey", "journey", stop, routes.Journey()),
            self._suggestion("daily", "calendar", " · ".join(daily), routes.Daily()),
            width=_COVER_WIDTH,
            height=Height.LIST_ROW,
        )

    def _suggestion(self, name: str, icon: str, detail: str, route: Route) -> Node:
        heading = Row(
            Icon(icon), Text(say(f"arcade.{name}.name"), TypeSize.LARGE), pack=Align.CENTRE
        )
        line = Text(detail, TypeSize.CAPTION, theme.GOLD, Typeface.BOLD, Align.CENTRE)
        content = Cluster(heading, line)
        return PanelButton(name, partial(self.go, route), content, padding=(Gap.WIDE, 0), grow=1)

    def _menu(self) -> Node:
        entries: dict[str, tuple[str, str, Route]] = {
            "puzzles": ("arcade.name", "puzzles", routes.Arcade(reload_packs=True)),
            "learn": ("title.learn", "learn", routes.Learn()),
            "saves": ("title.saves", "log", routes.Saves()),
            "settings": ("settings.heading", "settings", routes.EditSettings()),
            "quit": ("pause.quit", "close", routes.Quit()),
        }
        buttons = (
            PanelButton(
                name,
                partial(self.go, route),
                Column(Icon(icon), Text(say(key), TypeSize.SMALL, align=Align.CENTRE), gap=0),
                padding=(Gap.TIGHT, Gap.USUAL),
                aside=True,
                grow=1,
            )
            for name, (key, icon, route) in entries.items()
        )
        return Row(*buttons, gap=Gap.TIGHT, width=_COVER_WIDTH, height=Height.LIST_ROW)

    def _player_button(self) -> Node:
        player, stars = self.context.players.current, total_stars(self._attempts)
        line = Row(
            Image(profile_portrait(player.portrait, IconSize.LARGE)),
            Text(player.shown_name if player.name else say("title.your_page")),
            Image(star_total(stars, TypeSize.BODY)) if stars else None,
        )
        page, padding = partial(self.go, routes.PlayerResults()), (Gap.WIDE, Gap.TIGHT)
        return PanelButton("player", page, line, padding=padding, most_width=Width.SIDEBAR)

    def _language_buttons(self) -> Child:
        if len(self._languages) == 1:
            return None
        return Choices("language", self._languages, self.language, self._choose_language)

    def _choose_language(self, language: str) -> None:
        self.settings.language = language
        self.go(routes.Speak(language))


def progress_of(summary: Summary) -> str:
    game, round_ = say(f"{summary.game}.name"), screens_of(summary.game).round_name(summary.round)
    return say("title.progress", game=game, round=round_, seats=len(summary.seats))


def _cover_picture(game: str, size: Size) -> Picture:
    """Return a game's cover, which is shrunk if there are more games than fit at full size."""
    picture = screens_of(game).cover()
    return picture if size[0] == _COVER_WIDTH else cover.shrunk(picture, size[0])


def _beside_the_name(button: Node) -> Node:
    """Place a button on a cover. Its margins are shares, so they shrink with the cover."""
    left, top, right, bottom = cover.BUTTON_MARGINS
    line = Row(spacer(left), button, spacer(right), gap=0, height=Height.BUTTON)
    return Column(spacer(top), line, spacer(bottom), gap=0)
