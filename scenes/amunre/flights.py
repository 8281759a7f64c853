"""What lies over the table: the things that fly during an event, and where a hint points."""

from pygame import FRect, Vector2

from game.amunre.events import BidPlaced, Dealt, PharaohChanged, ProvinceTaken
from game.amunre.moves import Bid, Build, Cover
from game.base.text import say
from game.core.move import Move
from scenes import theme
from scenes.amunre import cards
from scenes.amunre.showing import BID_SECONDS, KNOCK_SECONDS, Showing
from scenes.draw.canvas import Canvas
from scenes.draw.effects import resized, rotated, shadowed
from scenes.draw.lettering import words
from scenes.draw.motion import arc, ease, ease_out, progress_between, stepped
from scenes.kit.panels import flipping, pill
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui.tree import Tree

_FLYING_HEIGHT = 110
_LANDED_HEIGHT = 170  # of a province on its stack, at most


class Flights:
    """Draws one frame. `dropped_at` is where a player let go of a card that they had dragged."""

    def __init__(
        self, canvas: Canvas, tree: Tree, showing: Showing, dropped_at: Vector2 | None
    ) -> None:
        self._canvas, self._tree, self._showing, self._dropped_at = (
            canvas,
            tree,
            showing,
            dropped_at,
        )

    def draw(self) -> None:
        self.draw_marker()
        match self._showing.event:
            case Dealt():
                self._draw_deal()
            case BidPlaced() as bid:
                self._draw_bid(bid)
            case ProvinceTaken() as taken:
                self._draw_taking(taken)

    def _place(self, *names: str) -> FRect:
        """Return the first of these places that the table has."""
        return next(filter(None, map(self._tree.rect_of, names)))

    def _marker_point(self, seat: int) -> Vector2 | None:
        if portrait := self._tree.rect_of(f"portrait-{seat}"):
            return Vector2(portrait.topleft)
        own = self._tree.rect_of("own-marker")
        return Vector2(own.center) if own else None

    def draw_marker(self) -> None:
        """Draw the pharaoh's marker on its holder's panel, or on its way to the next."""
        event, point = self._showing.event, self._marker_point(self._showing.table.pharaoh)
        if point and isinstance(event, PharaohChanged) and (goal := self._marker_point(event.seat)):
            point = arc(point, goal, self._showing.progress(0, 0.7), -120)
        if point:
            self._canvas.draw(cards.pharaoh_marker(IconSize.USUAL), point)

    def _hand_point(self, seat: int, card: int) -> Vector2:
        names = (f"gold-{card}", "gold") if seat == self._showing.seat else (f"hand-{seat}",)
        return Vector2(self._place(*names).center)

    def _draw_deal(self) -> None:
        showing, deck = self._showing, Vector2(self._place("deck").center)
        for index, lot in enumerate(showing.after.lots):
            start = 0.4 * index / len(showing.after.lots)
            if flight := showing.progress(start, start + 0.35):
                card = self._place(f"card-{index}")
                height, turn = card.height // 1, showing.progress(start + 0.3, start + 0.6)
                front, back = (
                    cards.province(lot.card, height),
                    cards.emblem("province-back", height),
                )
                at = deck.lerp(card.center, ease_out(flight))
                self._canvas.draw(flipping(front, back, card.size, turn), at)

    def _draw_bid(self, bid: BidPlaced) -> None:
        assert self._showing.animation
        canvas, elapsed = self._canvas, self._showing.animation.elapsed
        slot = self._place(f"slot-{bid.province}").midleft + Vector2(TypeSize.LARGE, 0)
        if elapsed < BID_SECONDS:
            dropped = self._dropped_at if bid.seat == self._showing.seat else None
            start = dropped or self._hand_point(bid.seat, bid.gold)
            point = arc(start, slot, elapsed / BID_SECONDS, 0 if dropped else 40)
            canvas.draw(shadowed(cards.gold(bid.seat, bid.gold, _FLYING_HEIGHT), 10), point)
        elif (loser := bid.before.bidder) is not None:
            flight = progress_between(elapsed, BID_SECONDS, BID_SECONDS + KNOCK_SECONDS)
            card = cards.gold(loser, bid.before.gold, _FLYING_HEIGHT)
            point = arc(slot, self._hand_point(loser, bid.before.gold), flight, 110)
            canvas.draw(rotated(card, stepped(-360 * ease(flight), 20)), point)
            shout = pill(words(say("amunre.outbid"), TypeSize.BODY), theme.ALERT_GROUND, theme.BAD)
            canvas.draw(shout, slot + Vector2(Gap.LOOSE, -Height.BUTTON - Gap.WIDE * flight))

    def _draw_taking(self, taken: ProvinceTaken) -> None:
        table, progress = self._showing.table, self._showing.progress()
        start = self._place(f"card-{table.lots.index(table.lot_of(taken.seat))}")
        owner = "own-stack" if taken.seat == self._showing.seat else f"stack-{taken.seat}"
        goal = self._place(f"{owner}-{taken.stack}")
        shrunk = min(_LANDED_HEIGHT, goal.height) - start.height
        height = stepped(start.height + shrunk * ease(progress), 10)
        card = resized(
            cards.province(taken.card, start.height // 1), (height * cards.PROVINCE_ASPECT, height)
        )
        self._canvas.draw(card, arc(start.center, goal.center, progress, 20))


def hinted_places(move: Move) -> tuple[str, ...]:
    """Name the parts of the table to mark for a hinted move."""
    match move:
        case Bid(province=lot, gold=card):
            return f"card-{lot}", f"gold-{card}"
        case Cover(stack=stack):
            return f"cover-{stack}", f"own-stack-{stack}"
        case Build(pyramids=count):
            return (f"build-{count}",)
    return ()
