"""The players' panels: small ones along the top, and a large one for the seat in focus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

from pygame import FRect

from game.amunre.estate import CARAVAN_GOLD, STACKS, Estate, Stack
from game.amunre.gold import Cards
from game.amunre.table import FIELDS_FOR_BONUS
from game.base.text import say
from game.core.seats import Seat
from scenes import theme
from scenes.amunre import cards, gold
from scenes.amunre.boards import small_label
from scenes.amunre.showing import Showing
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import at_usual_size
from scenes.draw.pictures import Picture, Size
from scenes.input.seating import Seating
from scenes.kit.panels import box, panel, pill
from scenes.kit.players import level_tag, name_tag, portrait, seat_colour
from scenes.kit.skin import LAPIS
from scenes.table.session import AnySession
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Along,
    Backed,
    Child,
    Cluster,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Image,
    Layers,
    LayoutContext,
    Node,
    Painted,
    Pressable,
    Recess,
    Row,
    Text,
    cached_part,
)
from scenes.ui.away import AwayMark

WIDEST_SMALL_PANEL = 510
_HEADER, _TILE, _TOTALS, _SMALL_HAND = 54, 64, 30, 44  # the lines of a small panel
_SMALL_HEIGHT = _HEADER + _TILE + _TOTALS + _SMALL_HAND + 3 * Gap.HAIR + 2 * Gap.TIGHT
_STANDING = 430, 212  # the size of the large panel's portrait and totals
_STACK_WIDTH, _PURSE_WIDTH = 176, 96
_PORTRAIT, _OWN_HAND = 116, 184


class SeatSummary(NamedTuple):
    """All that a panel shows of a seat. The panel is built again only when this changes."""

    seat: int
    player: Seat
    estate: Estate
    hand: Cards  # without a card that is out on a bid
    points: int
    is_awaited: bool
    seating: Seating
    raising: Showing | None  # gives the height of new pyramids, while they are animated

    @classmethod
    def of(cls, session: AnySession, showing: Showing, seat: int) -> Self:
        table = showing.table
        return cls(
            seat,
            session.match.seats[seat],
            table.estates[seat],
            gold.cards_in_hand(showing, seat),
            table.scores[seat],
            seat in table.waiting,
            session.context.window.seating,
            showing if showing.is_raising else None,
        )


class SeatPanel(Backed):
    """A panel that glows in a seat's colour while it is `lit`."""

    def __init__(self, content: Node, seat: int, lit: bool, padding: float = Gap.TIGHT) -> None:
        super().__init__(content, padding=(Gap.USUAL, padding))
        self.seat, self.lit = seat, lit

    def background(self, size: Size, context: LayoutContext) -> Picture:
        return panel(LAPIS, size, seat_colour(context.canvas, self.seat) if self.lit else "")


def small_panels(
    session: AnySession, showing: Showing, form: FormFactor, enlarge: Callable[[int], object] | None
) -> Node:
    """Return the rivals' small panels, or on a couch every seat's, in an order that is fixed."""
    count = len(showing.table.estates)
    rivals = [(showing.seat + step) % count for step in range(1, count)]
    seats: Sequence[int] = range(count) if session.on_couch else rivals

    def sheet(seat: int) -> Node:
        shown = small_panel(SeatSummary.of(session, showing, seat))
        return Pressable(f"rival-{seat}", partial(enlarge, seat), shown) if enlarge else shown

    columns = (len(seats) + 1) // 2 if form.is_tall and len(seats) > 2 else len(seats)
    widest = columns * WIDEST_SMALL_PANEL
    return Grid(
        *map(sheet, seats), columns=columns, gap=Gap.TIGHT, pack=Align.CENTRE, most_width=widest
    )


@cached_part
def small_panel(summary: SeatSummary) -> Node:
    seat = summary.seat
    totals = (
        Image(_total(name, count, IconSize.SMALL), grow=1, tip=_tip(name))
        for name, count in _totals(summary.estate).items()
    )
    hand = partial(gold.draw_hand, seat, summary.hand)
    lines = Column(
        header(summary),
        stack_tiles(summary),
        Row(*totals, gap=0, height=_TOTALS),
        Painted(hand, still=True, height=_SMALL_HAND, anchor=f"hand-{seat}"),
        gap=Gap.HAIR,
    )
    sheet = SeatPanel(lines, seat, summary.is_awaited)
    return Layers(sheet, width=WIDEST_SMALL_PANEL, height=_SMALL_HEIGHT)


def header(summary: SeatSummary) -> Node:
    """Return a seat's portrait, name and points."""
    tag = at_usual_size(level_tag(summary.player, LAPIS.soft))
    who = Column(
        _name(summary, TypeSize.BODY),
        Image(tag, Align.START, height=TypeSize.SMALL),
        gap=0,
        grow=1,
        anchor=f"name-{summary.seat}",
    )
    return Row(
        Layers(_portrait(summary, _HEADER), anchor=f"portrait-{summary.seat}"),
        Row(who, _points(summary), gap=0, grow=1),
        gap=Gap.TIGHT,
        height=_HEADER,
    )


def stack_tiles(summary: SeatSummary) -> Node:
    def draw(pile: Stack, risen: float, canvas: Canvas, rect: FRect) -> None:
        canvas.draw(cards.stack_tile(pile, (rect.width // 1, rect.height), risen), rect.center)

    tiles = (_stack(summary, n, draw, f"stack-{summary.seat}-{n}") for n in range(STACKS))
    return Row(*(Layers(tile, grow=1) for tile in tiles), gap=Gap.HAIR, height=_TILE)


def own_panel(
    session: AnySession, showing: Showing, hand: Child, on_stack: Callable[[int], object] | None
) -> Node:
    """Return the large panel. `hand` is its row of gold cards."""
    summary = SeatSummary.of(session, showing, showing.seat)
    stacks = (_own_stack(summary, index, on_stack) for index in range(STACKS))
    estate = Row(
        Layers(_standing(summary), width=_STANDING[0], height=_STANDING[1], anchor="standing"),
        Row(*stacks, gap=Gap.TIGHT, anchor="stacks"),
        pack=Align.CENTRE,
        height=_STANDING[1],
    )
    purse = Cluster(
        Image(cards.emblem("coin", IconSize.USUAL)),
        Text(str(sum(summary.estate.hand)), TypeSize.FIGURE, align=Align.CENTRE),
        small_label(say("amunre.gold")),
        width=_PURSE_WIDTH,
        height=_OWN_HAND,
        tip=say("tip.amunre.gold"),
        anchor="purse",
    )
    cards_held = Layers(hand, grow=1, anchor="gold")
    wallet = Row(cards_held, purse if summary.estate.hand else None, height=_OWN_HAND)
    parts = Along(estate, Layers(wallet, grow=1), gap=Gap.TIGHT)
    return SeatPanel(parts, summary.seat, summary.is_awaited, Gap.USUAL)


@cached_part
def _standing(summary: SeatSummary) -> Node:
    player = summary.player
    who = Column(
        _name(summary, TypeSize.PROMPT),
        Row(
            _points(summary),
            Node(width=_HEADER, anchor="own-marker"),
            None if player.is_human else Image(level_tag(player, LAPIS.soft)),
            gap=0,
        ),
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        grow=1,
    )
    totals = (
        Recess(
            Column(
                Image(_total(name, count, TypeSize.PROMPT)),
                small_label(say(f"amunre.{name}s")),
                gap=0,
            ),
            padding=Gap.HAIR,
            grow=1,
            tip=_tip(name),
        )
        for name, count in _totals(summary.estate).items()
    )
    return Column(
        Row(_portrait(summary, _PORTRAIT), who, height=_PORTRAIT),
        Row(*totals, gap=Gap.HAIR, grow=1),
        gap=Gap.TIGHT,
    )


def _own_stack(summary: SeatSummary, index: int, press: Callable[[int], object] | None) -> Node:
    def draw(pile: Stack, risen: float, canvas: Canvas, rect: FRect) -> None:
        canvas.draw(cards.stack(pile, rect.height - Height.PILL, risen), rect.midtop, "top")
        count = cards.icon_count("pyramid", pile.pyramids + int(risen), IconSize.SMALL)
        canvas.draw(
            pill(count, LAPIS.recess, LAPIS.rim[1]), (rect.centerx, rect.bottom - Gap.USUAL)
        )

    stack = _stack(summary, index, draw, f"own-stack-{index}")
    if press:
        stack = Pressable(f"stack-{index}", partial(press, index), stack)
    return Layers(stack, width=_STACK_WIDTH, height=_STANDING[1])


def _stack(
    summary: SeatSummary,
    index: int,
    draw: Callable[[Stack, float, Canvas, FRect], None],
    anchor: str,
) -> Node:
    """Return a stack whose pyramids rise as they are built, or else its empty place."""
    seat, stacks, raising = summary.seat, summary.estate.stacks, summary.raising
    if index >= len(stacks):
        return Fitted(empty_place, tip=say("tip.amunre.no_stack"), anchor=anchor)
    pile = stacks[index]
    tip = say("tip.amunre.stack", province=pile.top, count=pile.pyramids)
    return Painted(
        lambda canvas, rect: draw(pile, raising.risen(seat, index) if raising else 0, canvas, rect),
        still=raising is None,
        tip=tip,
        anchor=anchor,
    )


def empty_place(size: Size) -> Picture:
    return box(size, Gap.TIGHT, rim=LAPIS.soft, dashed=True)


def _name(summary: SeatSummary, size: float) -> Node:
    seat, name = summary.seat, summary.player.shown_name

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.draw(
            name_tag(seat, name, size, Typeface.CARVED, rect.width // 1), rect.midleft, "left"
        )

    return Painted(paint, still=True, height=size + 2)


def _portrait(summary: SeatSummary, size: float) -> Node:
    mark = Layers(AwayMark(summary.seating, summary.seat), padding=Gap.TIGHT)
    return Layers(Image(portrait(summary.seat, size)), mark, width=size, height=size)


def _points(summary: SeatSummary) -> Node:
    count = cards.icon_count("scarab-points", summary.points, TypeSize.LARGE)
    plate = pill(count, LAPIS.recess, LAPIS.rim[1], Height.TEXT_LINE)
    return Image(plate, height=Height.TEXT_LINE, tip=say("tip.amunre.points"))


def _totals(estate: Estate) -> dict[str, int]:
    return {
        "field": estate.fields,
        "ankh": estate.ankhs,
        "caravan": estate.caravans,
        "pyramid": sum(estate.pyramids),
    }


def _total(name: str, count: int, size: float) -> Picture:
    return cards.icon_count(name, count, size, theme.TEXT if count else theme.MUTED)


def _tip(name: str) -> str:
    return say(f"tip.amunre.{name}", bonus=FIELDS_FOR_BONUS, gold=CARAVAN_GOLD)
