"""The provinces up for auction, each above the slot for its bid."""

from collections.abc import Callable

from game.amunre.drafts import BidDraft
from game.amunre.estate import Province
from game.amunre.events import BidPlaced, Dealt
from game.amunre.gold import GOLD_CARDS
from game.amunre.prospect import Odds, Prospect, prospect
from game.amunre.table import FIELDS_FOR_BONUS, Lot, Phase, Table
from game.base.text import say
from scenes import theme
from scenes.amunre import boards, cards, panels
from scenes.amunre.showing import BID_SECONDS, Showing
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.pictures import Picture
from scenes.kit.panels import box, pill
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Cluster,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Image,
    Layers,
    LayoutContext,
    Node,
    Recess,
    Room,
    Row,
    Text,
)

_LOT = 252, 400  # the largest size of a card with its slot
_SIDE_WIDTH, _DECK_HEIGHT = 232, 200


class _LotCard(Node):
    """A province, with badges for what it would win or lose a player.

    It is lit if `is_open`, and locked if that is False.
    """

    _least_text: float

    def __init__(self, card: Province, gain: Prospect | None, is_open: bool | None) -> None:
        super().__init__(tip=_explanation(card, gain) if gain else "")
        self.card, self.gain, self.is_open = card, gain, is_open

    def arrange(self, context: LayoutContext) -> None:
        self._least_text = context.form.least_text

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        face = cards.province(self.card, rect.height // 1, self._least_text)
        if self.is_open:
            canvas.draw(shadowed(face, 6, theme.GOLD, 18), rect.center)
            canvas.draw(box(rect.inflate(6, 6).size, 15, rim=theme.CREAM, width=5), rect.center)
        else:
            canvas.draw(
                shadowed(face if self.is_open is None else cards.dimmed(face), 6), rect.center
            )
        if self.is_open is not None:
            corner = rect.right - Gap.USUAL, rect.y + Gap.USUAL
            canvas.draw(cards.seal(IconSize.USUAL, self.is_open), corner)
        for index, badge in enumerate(_badges(self.gain) if self.gain else ()):
            at = rect.x + rect.width / 5, rect.y + Gap.WIDE + Height.TEXT_LINE * index
            canvas.draw(badge, at, "left")


def bids_shown(showing: Showing) -> Table:
    """Return the table whose lots are shown. A new bid appears once its card has landed."""
    animation = showing.animation
    is_flying = (
        isinstance(showing.event, BidPlaced) and animation and animation.elapsed < BID_SECONDS
    )
    return showing.table if is_flying else showing.after


def auction_stage(
    showing: Showing,
    form: FormFactor,
    draft: BidDraft | None = None,
    target: Callable[[int], Node] | None = None,
) -> Node:
    """Return the lots. `target` makes the node that takes a bid on one of them."""
    table = bids_shown(showing)
    lots = [
        Layers(_lot(showing, index, draft, form), target(index) if target else None, anchor="lots")
        for index in range(len(table.lots))
    ]
    columns = len(lots) if not form.is_tall or len(lots) == 3 else (len(lots) + 1) // 2
    columns = max(2, columns)
    lines = -(-len(lots) // columns)
    grid = Grid(
        *lots,
        columns=columns,
        pack=Align.CENTRE,
        most_width=columns * (_LOT[0] + Gap.USUAL),
        most_height=lines * (_LOT[1] + Gap.USUAL),
    )
    if form.is_private:
        return grid
    gauge = boards.gauge(table.flood, most_height=_LOT[1], tip=say("tip.amunre.gauge"))
    deck = Layers(
        Image(shadowed(cards.emblem("province-back", _DECK_HEIGHT), 6)),
        Image(words(cards.NUMERALS[table.kingdom], TypeSize.PROMPT, theme.GOLD, Typeface.CARVED)),
        width=_SIDE_WIDTH,
        anchor="deck",
    )
    if form.is_tall:
        side = Column(Layers(gauge, grow=1), deck, width=_SIDE_WIDTH)
        return Row(Room(grid), side)
    return Row(deck, Room(grid), Layers(gauge, width=_SIDE_WIDTH))


def _lot(showing: Showing, index: int, draft: BidDraft | None, form: FormFactor) -> Node:
    table = bids_shown(showing)
    lot, card, slot = table.lots[index], None, None
    if not isinstance(showing.event, Dealt) and not _is_taken(table, lot):
        gain = prospect(table, showing.seat, index) if table.phase is Phase.BID else None
        is_open = draft.can_bid_on(index) if draft and draft.gold is not None else None
        card = _LotCard(lot.card, gain, is_open)
        slot = _slot(showing, lot, draft.gold if draft and is_open else None, form)
    return Column(
        Layers(Layers(card, ratio=cards.PROVINCE_ASPECT, anchor=f"card-{index}"), grow=1),
        Layers(slot, height=Height.BUTTON, anchor=f"slot-{index}"),
        gap=Gap.TIGHT,
        anchor=f"lot-{index}",
    )


def _is_taken(table: Table, lot: Lot) -> bool:
    """Return whether the winning bidder has already moved the province onto a stack."""
    stacks = table.estates[lot.bidder].stacks if lot.bidder is not None else ()
    return sum(stack.top.kingdom == table.kingdom for stack in stacks) > table.auction


def _slot(showing: Showing, lot: Lot, beaten_by: int | None, form: FormFactor) -> Node:
    """Return the standing bid, and what it takes to beat it. A phone has no room for the name."""
    table, bidder, size = bids_shown(showing), lot.bidder, Height.BUTTON - Gap.TIGHT
    if bidder is None:
        bid: Node = Fitted(panels.empty_place, width=size * cards.GOLD_ASPECT)
        name, key = say("amunre.no_bid"), "any_card"
    else:
        bid, name = Image(cards.gold(bidder, lot.gold, size)), showing.name_of(bidder)
        key = "beats" if beaten_by is not None else "needs"
        if table.phase is not Phase.BID or lot.gold == max(GOLD_CARDS):
            key = "unbeatable" if table.phase is Phase.BID else "sold"
    terms = say(f"amunre.{key}", gold=beaten_by, bid=lot.gold)
    colour = LAPIS.soft if beaten_by is None else theme.GOLD
    lines = Cluster(
        None if form.is_private else Text(name, TypeSize.SMALL, face=Typeface.CARVED),
        Text(terms, TypeSize.SMALL, colour),
        grow=1,
    )
    rim = LAPIS.rim[1] if beaten_by is None else theme.CREAM
    return Recess(Row(bid, lines, gap=Gap.TIGHT), rim=rim, padding=Gap.HAIR)


def _badges(gain: Prospect) -> list[Picture]:
    """List a golden badge with a tick for each sure gain, and a red one for each loss or risk."""
    size = IconSize.SMALL
    tick, loss = icon("confirm", size, theme.GOLD), words("−1", size, theme.WHITE)
    fields = cards.icon_count("field", gain.fields, size, theme.GOLD)
    pharaoh, ankh = cards.emblem("pharaoh-marker", size), cards.emblem("ankh", size)
    risk, is_crowned = words("?", size, theme.WHITE), gain.becomes_pharaoh is Odds.SURE
    badges = (
        (gain.reaches_field_bonus, fields, tick),
        (is_crowned, pharaoh, tick),
        (gain.escapes_fewest_ankhs is Odds.SURE and not is_crowned, ankh, tick),
        (gain.loses_pharaoh is Odds.SURE, pharaoh, loss),
        (gain.loses_pharaoh is Odds.MAYBE, pharaoh, risk),
        (gain.falls_to_fewest_ankhs is Odds.SURE, ankh, loss),
        (gain.falls_to_fewest_ankhs is Odds.MAYBE, ankh, risk),
    )
    golden, red = (LAPIS.recess, theme.GOLD), (theme.ALERT_GROUND, theme.BAD)
    return [
        pill(row(subject, mark, gap=Gap.HAIR), *(golden if mark is tick else red))
        for applies, subject, mark in badges
        if applies
    ]


def _explanation(card: Province, gain: Prospect) -> str:
    pay = " / ".join(map(str, gain.pay))
    remarks = {
        "pay": any(gain.pay),
        "pyramids": card.pyramids,
        "field_bonus": gain.reaches_field_bonus,
        "fields": gain.fields < FIELDS_FOR_BONUS,
    }
    is_crowned = gain.becomes_pharaoh is Odds.SURE
    ranks = {
        "pharaoh": gain.becomes_pharaoh,
        "escape": Odds.NEVER if is_crowned else gain.escapes_fewest_ankhs,
        "dethroned": gain.loses_pharaoh,
        "fewest": gain.falls_to_fewest_ankhs,
    }
    remarks |= {f"{odds.value}.{key}": odds is not Odds.NEVER for key, odds in ranks.items()}
    values = {"pay": pay, "count": card.pyramids, "missing": FIELDS_FOR_BONUS - gain.fields}
    lines = (say(f"tip.amunre.lot.{key}", **values) for key, holds in remarks.items() if holds)
    return f"{card}: {' '.join(lines)}"
