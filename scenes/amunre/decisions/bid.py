"""Bidding: a gold card is dragged to a province, or each is tapped in turn."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Vector2

from game.amunre.drafts import BidDraft
from game.base.text import Phrase
from game.core.move import Move
from scenes import sound, theme
from scenes.amunre import cards, gold, lots
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.draw.effects import rotated, shadowed
from scenes.draw.pictures import Picture
from scenes.kit.controls import FocusSpot
from scenes.sound import Cue
from scenes.theme import Gap, IconSize
from scenes.ui import Child, FormFactor, Layers, Leaf, Node


class _Grip(Leaf):
    """An area that takes a tap or the start of a drag. Unlike a control, a tap shows its tip."""

    def __init__(
        self,
        name: str,
        accept: Callable[[], object],
        release: Callable[[Vector2, bool], object],
        press: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._name, self._accept, self._release, self._press = name, accept, release, press

    def spots(self) -> Iterable[FocusSpot]:
        return (FocusSpot(self._name, self.rect, self._accept),)

    def press(self, point: Vector2) -> None:
        self._press()

    def release(self, point: Vector2, dragged: bool) -> None:
        self._release(point, dragged)


class BidDecision(Decision):
    draft_type = BidDraft
    draft: BidDraft
    dropped_at: Vector2 | None = None  # where a dragged card was let go, for its flight
    _holds_card = False  # whether the latest press was on a gold card

    def prompt(self, form: FormFactor) -> Phrase:
        if self.draft.gold is None and (bid := self.showing.beating_bid):
            return self.addressed("outbid", **self.showing.words_for(bid))
        return self.addressed(
            "bid" if self.draft.gold is None else "bid_with", gold=self.draft.gold
        )

    def stage(self, form: FormFactor) -> Node:
        def target(lot: int) -> Node:
            return _Grip(f"lot-{lot}", partial(self._bid, lot), self._let_go)

        return lots.auction_stage(self.showing, form, self.draft, target)

    def hand(self, form: FormFactor) -> Child:
        def place(card: int) -> Node:
            look = GoldCardStyle.AWAY if self.carried() else GoldCardStyle.PICKED
            face = GoldCard(
                self.seat, card, look if card == self.draft.gold else GoldCardStyle.PLAIN
            )
            accept, press = partial(self._pick, card), partial(self._pick_up, card)
            return Layers(face, _Grip(f"gold-{card}", accept, self._let_go, press))

        held = self.draft.estate.hand
        return gold.card_row([place(card) for card in held], gold.lines_for(len(held), form))

    def first_focus(self) -> str | None:
        draft = self.draft
        usable = [lot for lot in range(len(self.table.lots)) if draft.can_bid_on(lot)]
        return f"lot-{usable[0]}" if usable else "gold-0"

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        self.pane.focus.move_to(f"lot-{self.draft.province}")

    def click(self, point: Vector2, is_left: bool) -> None:
        self._holds_card = False

    def carried(self) -> Picture | None:
        if self._holds_card and self.pane.input.pointer.dragging and self.draft.gold is not None:
            card = rotated(cards.gold(self.seat, self.draft.gold, IconSize.HUGE), 6)
            return shadowed(card, 14, theme.GLOW)
        return None

    def _pick(self, card: int) -> None:
        self.draft.gold = card
        sound.play(Cue.PICK_UP)
        self.pane.focus.move_to(None)

    def _pick_up(self, card: int) -> None:
        self._pick(card)
        self._holds_card = True

    def _let_go(self, point: Vector2, dragged: bool) -> None:
        if self.draft.gold is None:  # a tap on a province only asks for its tip
            return
        for lot in range(len(self.table.lots)):
            rect = self.pane.tree.rect_of(f"lot-{lot}")
            if rect and rect.inflate(Gap.USUAL, Gap.USUAL).collidepoint(point):
                self.dropped_at = point if self._holds_card else None
                self._bid(lot)
                return
        if dragged:
            self.draft.gold = None

    def _bid(self, lot: int) -> None:
        self.draft.province = lot
        self.confirm()
