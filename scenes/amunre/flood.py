"""The reveal: offers turn over, the Nile rises, favours fly, and every income is spelled out."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.amunre.estate import CARAVAN_GOLD, CARAVAN_LEVELS, Income
from game.amunre.events import Flooded
from game.base.text import say
from scenes import theme
from scenes.amunre import boards, cards, gold, panels
from scenes.amunre.showing import Showing
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.motion import arc, ease, progress_between
from scenes.kit.panels import box
from scenes.kit.skin import LAPIS
from scenes.table.session import AnySession
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Headline,
    Image,
    Layers,
    Node,
    Painted,
    Panel,
    Room,
    Row,
    Text,
    cached_part,
)

# The parts of the reveal, as shares of it.
_TURNING, _RISING, _FAVOURS = (0.05, 0.35), (0.35, 0.6), (0.6, 0.85)
_CARDS_A_LINE = 4
_ALTAR_HEIGHT, _INCOME_HEIGHT, _GAUGE = 74, 88, (300, 380)
_RANKS = ("none", "other", "second", "first")  # by the pyramids of the favour


class RevealProgress(NamedTuple):
    """How far the reveal has come, in the steps at which its words and figures change."""

    turned: tuple[int, ...]  # the seats whose offers can be read
    has_risen: bool


def beat_of(showing: Showing) -> RevealProgress:
    turned = tuple(seat for seat in showing.after.order if _turn(showing, seat) > 0.5)
    return RevealProgress(turned, showing.progress(*_RISING) == 1)


def flood_stage(session: AnySession, showing: Showing, flood: Flooded, form: FormFactor) -> Node:
    table, beat = showing.after, beat_of(showing)
    shown = [sum(flood.offers[seat]) for seat in beat.turned]
    pay = "caravans_pay" if table.level in CARAVAN_LEVELS else "caravans_idle"
    sums = say("amunre.offer_sum", terms=" + ".join(map(str, shown)), total=sum(shown))
    story = Column(
        Headline(say("amunre.nile_rises"), align=Align.START),
        Text(sums if len(shown) > 1 else "", TypeSize.PROMPT, height=Height.TEXT_LINE),
        Text(
            say(f"amunre.{pay}", level=table.level, gold=CARAVAN_GOLD) if beat.has_risen else "",
            TypeSize.SMALL,
            face=Typeface.BODY,
            height=Height.TEXT_LINE,
        ),
        gap=0,
    )
    gauge = boards.gauge(
        table.flood,
        lambda: (table.level * ease(showing.progress(*_RISING)), session.context.window.now),
        width=_GAUGE[0],
        most_height=_GAUGE[1],
        anchor="flood",
    )
    top = Row(
        Aligned(
            Panel(story, padding=Gap.USUAL, width=Width.NARROW_DIALOG),
            Align.START,
            Align.START,
            grow=1,
        ),
        Aligned(_sun(sum(shown)), down=Align.START),
        Layers(gauge) if form.is_tall else Row(gauge, pack=Align.END, grow=1),
        gap=Gap.TIGHT,
    )
    seats = [_offerer(session, showing, flood, seat) for seat in table.order]
    columns = max(2, (len(seats) + 1) // 2) if form.is_tall else len(seats)
    lines = -(-len(seats) // columns)
    widest = columns * panels.WIDEST_SMALL_PANEL
    altars = Grid(
        *seats,
        columns=columns,
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        most_width=widest,
        anchor="altars",
    )
    return Column(Room(top, grow=4), Room(altars, grow=5 * lines), gap=Gap.TIGHT)


def _turn(showing: Showing, seat: int) -> float:
    """Return how far a seat's offer has turned over. They turn one after another."""
    order = showing.after.order
    rank = order.index(seat)
    return progress_between(showing.progress(*_TURNING) * len(order), rank, rank + 1)


def _sun(total: int) -> Node:
    size = IconSize.HUGE - Gap.USUAL
    disc = shadowed(box((size, size), size / 2, theme.GILT, theme.CREAM, 4), 2, theme.GLOW, 20)
    lines = Cluster(
        Text(
            str(total),
            TypeSize.TITLE,
            theme.INK,
            Typeface.DISPLAY,
            Align.CENTRE,
            height=TypeSize.TITLE,
        ),
        Text(say("amunre.offered"), TypeSize.CAPTION, theme.INK, align=Align.CENTRE),
    )
    return Layers(Image(disc), lines, width=size, height=size)


def _offerer(session: AnySession, showing: Showing, flood: Flooded, seat: int) -> Node:
    """Return a seat's altar with its offer, above its income and its stacks."""
    beat, favour = beat_of(showing), flood.favours[seat]
    offer = flood.offers[seat] if seat in beat.turned else flood.offers[seat][:1]
    places = [gold.turning_card(seat, card, partial(_turn, showing, seat)) for card in offer]
    shelf = Row(
        Aligned(
            gold.card_row(places, 1 + (len(places) > _CARDS_A_LINE), most_height=IconSize.HUGE),
            down=Align.END,
            grow=1,
        ),
        Painted(partial(_draw_favour, showing, favour), width=IconSize.LARGE),
        gap=0,
    )
    verdict = row(
        words(say(f"amunre.favour.{_RANKS[favour]}"), TypeSize.SMALL, LAPIS.soft, Typeface.BODY),
        cards.icon_count("pyramid", f"+{favour}", IconSize.SMALL, theme.GOLD),
    )
    altar = Layers(
        Image(cards.emblem("altar", _ALTAR_HEIGHT)),
        Aligned(Image(verdict, height=Height.TEXT_LINE), down=Align.END)
        if beat.has_risen
        else None,
        height=_ALTAR_HEIGHT,
    )
    income = showing.after.income(seat) if beat.has_risen else None
    sheet = _sheet(panels.SeatSummary.of(session, showing, seat), income)
    return Column(Layers(shelf, padding=(Gap.WIDE, 0), grow=1), altar, sheet, gap=0)


@cached_part
def _sheet(summary: panels.SeatSummary, income: Income | None) -> Node:
    figures = boards.income_sum(income, TypeSize.PROMPT) if income else None
    lines = Column(
        panels.header(summary),
        Layers(figures, height=_INCOME_HEIGHT),
        panels.stack_tiles(summary),
        gap=Gap.HAIR,
    )
    return panels.SeatPanel(lines, summary.seat, lit=False)


def _draw_favour(showing: Showing, count: int, canvas: Canvas, rect: FRect) -> None:
    """Fly a favour's pyramids from the temple's door to the altar."""
    door = canvas.rect.centerx, canvas.rect.height * 0.39
    pyramid = shadowed(cards.emblem("pyramid", IconSize.USUAL), 3, theme.GLOW, 8)
    for index in range(count):
        if share := progress_between(showing.progress(*_FAVOURS), 0.2 * index, 0.2 * index + 0.6):
            rest = rect.centerx, rect.bottom - TypeSize.LARGE * (index + 0.6)
            canvas.draw(pyramid, arc(door, rest, share, 110))
