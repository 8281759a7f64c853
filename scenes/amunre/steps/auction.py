"""An auction: the deal, bids by drag or by two clicks, and provinces going to their buyers."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.amunre.events import BidPlaced, Dealt, ProvinceTaken
from game.amunre.moves import Bid
from game.amunre.table import Phase, Table
from game.base.text import Phrase, phrase, say
from game.core.move import Move
from scenes import sound
from scenes.amunre import cards, nile, panels
from scenes.amunre.steps import lots
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.amunre.tips import lot_tip
from scenes.draw.canvas import Canvas
from scenes.draw.effects import resized, rotated, shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, words
from scenes.draw.motion import arc, ease, ease_out, progress_between, stepped
from scenes.kit.controls import Spot, Tip
from scenes.kit.panels import box, flipping, pill
from scenes.kit.players import seat_colour
from scenes.sound import Cue

BID_SECONDS = 0.4
KNOCK_SECONDS = 0.7
_FLYING_HEIGHT = 110
_RISE = 22


class AuctionView(StepView):
    step = "auctions"
    _pressed = False

    def __init__(self, context: StepContext, actor: int | None) -> None:
        super().__init__(context, actor)
        hand = () if actor is None else self.table.estates[actor].hand
        forced = len(hand) == 1 and self.table.phase is Phase.BID
        self.gold = hand[0] if forced else None  # the card that the human has picked up

    def prompt(self, seat: int) -> Phrase:
        key = "bid" if self.gold is None else "bid_with"
        return phrase(f"amunre.prompt.{key}", name=self.context.name_of(seat), gold=self.gold)

    def hand_rects(self) -> dict[int, FRect]:
        hand = self.table.estates[self.layout.focus].hand
        return dict(zip(hand, panels.gold_rects(self.layout.own_gold, len(hand)), strict=True))

    def lot_rects(self) -> list[FRect]:
        return lots.lot_rects(self.layout, len(self.table.estates))

    def spots(self) -> Iterator[Spot]:
        if self.actor is not None and self.table.phase is Phase.BID:
            for card, rect in self.hand_rects().items():
                yield Spot(f"gold-{card}", rect, partial(self._pick_by_key, card))
            for index, rect in enumerate(self.lot_rects()):
                yield Spot(f"lot-{index}", rect)

    def first_focus(self) -> str | None:
        if self.gold is None:
            return "gold-0"
        lit = (i for i, lot in enumerate(self.table.lots) if self.gold >= lot.lowest_bid)
        return f"lot-{next(lit)}"

    def tips(self) -> Iterator[Tip]:
        yield Tip(self.layout.gauge, say("tip.amunre.gauge"))
        if self.table.phase is Phase.BID and not self.animation:
            for lot, rect in zip(self.table.lots, self.lot_rects(), strict=True):
                yield lot_tip(self.layout, self.table, rect, lot.card)

    def suggest(self, move: Move) -> None:
        if isinstance(move, Bid):
            self.gold = move.gold
            self.context.focus.move_to(f"lot-{move.province}")

    def marks(self, move: Move) -> Iterator[FRect]:
        if isinstance(move, Bid):
            yield self.lot_rects()[move.province].inflate(-8, -8)
            yield self.hand_rects()[move.gold].move(0, -_RISE * (self.gold == move.gold))

    def _pick_by_key(self, card: int) -> None:
        self.gold = card
        sound.play(Cue.PICK_UP)
        self.context.focus.move_to(None)

    def press(self, point: Vector2) -> None:
        under = [card for card, rect in self.hand_rects().items() if rect.collidepoint(point)]
        if self.actor is not None and under:
            self.gold, self._pressed = under[-1], True
            sound.play(Cue.PICK_UP)

    def release(self, point: Vector2, dragged: bool) -> None:
        if self.actor is None:
            return
        targets = [
            i for i, r in enumerate(self.lot_rects()) if r.inflate(22, 24).collidepoint(point)
        ]
        picking, self._pressed = self._pressed, False
        if targets and self.gold is None:
            self.context.refuse(say("amunre.card_first"))
        elif targets and self.gold is not None:
            self.context.dropped_at = point if picking else None
            self.context.submit(Bid(self.actor, targets[0], self.gold))
        elif dragged or not picking:
            self.gold = None

    def cancel(self) -> None:
        self._pressed = False

    def draw(self, canvas: Canvas) -> None:
        table, animation = self.table, self.animation
        nile.draw_gauge(canvas, self.layout.gauge, table.flood, 0, self.context.now())
        canvas.draw(shadowed(cards.emblem("province-back", 200), 6), self._deck_point)
        for seat in range(len(table.estates)):
            canvas.keep_ready(*(cards.gold(seat, 0, h) for h in (_FLYING_HEIGHT, lots.BID_HEIGHT)))
        kingdom = (animation.after if animation else table).kingdom
        canvas.draw(
            words(cards.NUMERALS[kingdom], 36, GOLD, Face.CARVED), self._deck_point + Vector2(0, 3)
        )
        event = animation.event if animation else None
        if animation and isinstance(event, Dealt):
            self._draw_deal(canvas, animation.after, animation.progress)
            return
        if animation and (not isinstance(event, BidPlaced) or animation.elapsed >= BID_SECONDS):
            table = animation.after
        for lot, rect in zip(table.lots, self.lot_rects(), strict=False):
            if not lots.is_taken(table, lot):
                lots.draw_card(canvas, rect, lot, self.gold)
                if table.phase is Phase.BID:
                    lots.draw_gains(canvas, rect, table, self.layout.focus, lot.card)
                lots.draw_slot(canvas, rect, table, lot, self.gold, self.context.name_of)

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        """Draw the hand with each card in its place, also while one of them is away."""
        seat, animation = self.layout.focus, self.animation
        if table.phase is not Phase.BID or table.estates[seat].hand != tuple(self.hand_rects()):
            super().draw_own_gold(canvas, table)
            return
        present = set(panels.hand_on_show(table, seat))
        if animation and isinstance(animation.event, BidPlaced):
            present &= set(panels.hand_on_show(animation.after, seat))
        for card, rect in self.hand_rects().items():
            sprite = cards.gold(seat, card, panels.OWN_CARD_HEIGHT)
            if card not in present or (card == self.gold and self._carrying):
                canvas.draw(
                    box(rect.size, 12, rim=seat_colour(canvas, seat), dashed=True), rect.center
                )
                canvas.draw(words(str(card), 84, "#46588c"), rect.center)
            elif card == self.gold:
                canvas.draw(
                    shadowed(sprite, 8, "#ffc040", 10), (rect.centerx, rect.centery - _RISE)
                )
            else:
                canvas.draw(shadowed(sprite), rect.center)

    def draw_above(self, canvas: Canvas) -> None:
        animation = self.animation
        if self.actor is not None and self.gold is not None and self._carrying:
            sprite = shadowed(
                rotated(cards.gold(self.actor, self.gold, 140), 6),
                14,
                seat_colour(canvas, self.actor),
            )
            canvas.draw(sprite, self.context.input.pointer.point)
        elif animation and isinstance(animation.event, BidPlaced):
            self._draw_bid(canvas, animation.event, animation.elapsed)
        elif animation and isinstance(animation.event, ProvinceTaken):
            self._draw_taking(canvas, animation.event, animation.progress)

    @property
    def _carrying(self) -> bool:
        return self._pressed and self.context.input.pointer.dragging

    @property
    def _deck_point(self) -> Vector2:
        return lots.deck_point(self.layout)

    def _hand_point(self, seat: int, card: int) -> Vector2:
        own = self.hand_rects() if seat == self.layout.focus else {}
        return Vector2(own[card].center) if card in own else self.layout.gold_point(seat)

    def _draw_deal(self, canvas: Canvas, table: Table, progress: float) -> None:
        for index, (lot, rect) in enumerate(zip(table.lots, self.lot_rects(), strict=True)):
            start = 0.4 * index / len(table.lots)
            if progress > start:
                card = lots.card_rect(rect)
                front = cards.province(lot.card, card.height)
                back = cards.emblem("province-back", card.height)
                sprite = flipping(
                    front,
                    back,
                    card.size,
                    progress_between(progress, start + 0.3, start + 0.6),
                )
                flight = ease_out(progress_between(progress, start, start + 0.35))
                canvas.draw(sprite, self._deck_point.lerp(card.center, flight))

    def _draw_bid(self, canvas: Canvas, bid: BidPlaced, elapsed: float) -> None:
        slot, loser = lots.bid_point(self.lot_rects()[bid.province]), bid.before.bidder
        if elapsed < BID_SECONDS:
            dropped = self.context.dropped_at if bid.seat == self.layout.focus else None
            start = dropped or self._hand_point(bid.seat, bid.gold)
            point = arc(start, slot, elapsed / BID_SECONDS, 0 if dropped else 40)
            canvas.draw(shadowed(cards.gold(bid.seat, bid.gold, _FLYING_HEIGHT), 10), point)
        elif loser is not None:
            flight = progress_between(elapsed, BID_SECONDS, BID_SECONDS + KNOCK_SECONDS)
            sprite = rotated(
                cards.gold(loser, bid.before.gold, _FLYING_HEIGHT), stepped(-360 * ease(flight), 20)
            )
            point = arc(slot, self._hand_point(loser, bid.before.gold), flight, 110)
            canvas.draw(sprite, point)
            shout = pill(words(say("amunre.outbid"), 28), "#a82c26", "#ffe0d0", 46)
            canvas.draw(shout, slot + Vector2(40, -80 - 20 * flight))

    def _draw_taking(self, canvas: Canvas, taken: ProvinceTaken, progress: float) -> None:
        index = self.table.lots.index(self.table.lot_of(taken.seat))
        target = self.layout.stack_rect(taken.seat, taken.stack)
        start = lots.card_rect(self.lot_rects()[index])
        shrunk = min(170, target.height) - start.height
        height = stepped(start.height + shrunk * ease(progress), 10)
        card = cards.province(taken.card, start.height)
        point = arc(start.center, target.center, progress, 20)
        canvas.draw(resized(card, (height * cards.PROVINCE_ASPECT, height)), point)
