"""Amun-Re's cards with steppers for their counts, beside the flood and cost tables."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.amunre import SEAT_COUNTS
from game.amunre.estate import LANDSCAPES, Province
from game.amunre.levels import Tables
from game.amunre.setup import MOST_CARDS, MOST_SYMBOLS, SYMBOLS
from game.amunre.table import AUCTIONS, KINGDOMS
from game.base.text import say
from game.core.seats import with_item
from game.editor.cards import CardSet, open_cards
from game.puzzles.packs import LONGEST_NAME
from scenes.amunre.cards import PROVINCE_ASPECT, emblem, province
from scenes.editor.changes import counter
from scenes.editor.deck import DeckScene
from scenes.editor.tables import TablesPanel
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.typing_dialog import ask_for_name
from scenes.theme import EditorSize, Gap, Height, IconSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Along,
    Button,
    Child,
    Choices,
    Column,
    Fitted,
    FormFactor,
    Image,
    Node,
    Pager,
    Paging,
    Panel,
    Pressable,
    Recess,
    Row,
    icon_badge,
)

_FEWEST_CARDS = AUCTIONS * max(SEAT_COUNTS)  # in a kingdom


class CardsScene(DeckScene[CardSet]):
    game = "amunre"
    emblem = "copy"
    skin = LAPIS

    def __init__(self, context: Context) -> None:
        super().__init__(context, open_cards)
        self._tables = TablesPanel(self._set_tables)
        self._show(0)

    @property
    def cards(self) -> tuple[Province, ...]:
        return self.document.value.kingdoms[self._kingdom]

    def _set_cards(self, cards: tuple[Province, ...]) -> bool:
        deck = self.document.value
        return self.change(deck._replace(kingdoms=with_item(deck.kingdoms, self._kingdom, cards)))

    def _set_part(self, index: int, part: str, value: Any) -> None:
        self._set_cards(with_item(self.cards, index, replace(self.cards[index], **{part: value})))

    def body(self, form: FormFactor) -> Node:
        kingdoms = {kingdom: say(f"results.kingdom.{kingdom}") for kingdom in range(KINGDOMS)}
        refusal = say("editor.full") if len(self.cards) >= MOST_CARDS else ""
        top = Row(
            Choices("kingdom", kingdoms, self._kingdom, self._show, grow=1),
            Button("add", say("editor.add"), self._add, "plus", refusal=refusal),
            height=Height.COMPACT,
        )
        pager = Pager(self._paging, range(len(self.cards)), self._card, EditorSize.CARD)
        cards = Panel(Column(top, pager, gap=Gap.TIGHT), padding=Gap.USUAL, grow=1)
        return Along(cards, self._tables.node(form, self.document.value.tables))

    def _card(self, index: int) -> Node:
        card = self.cards[index]
        counts = (
            Row(
                Image(emblem(symbol.removesuffix("s"), IconSize.USUAL), width=IconSize.LARGE),
                counter(
                    f"{symbol}-{index}",
                    getattr(card, symbol),
                    range(MOST_SYMBOLS + 1),
                    partial(self._set_part, index, symbol),
                ),
                gap=0,
            )
            for symbol in SYMBOLS
        )
        pencil = Aligned(icon_badge("pencil", IconSize.LARGE), Align.END, Align.START)
        face = Pressable(f"card-{index}", partial(self._open, index), _picture(card), pencil)
        steppers = Column(*counts, gap=Gap.HAIR, pack=Align.CENTRE, grow=1)
        return Recess(Row(face, steppers, gap=Gap.HAIR), padding=Gap.TIGHT)

    def _show(self, kingdom: int) -> None:
        self._kingdom, self._paging = kingdom, Paging()

    def _open(self, index: int) -> None:
        def remove() -> None:
            self._set_cards(self.cards[:index] + self.cards[index + 1 :])

        card, set_part = lambda: self.cards[index], partial(self._set_part, index)
        is_spare = len(self.cards) > _FEWEST_CARDS
        self.push(CardDialog(self.context, card, set_part, remove if is_spare else None))

    def _add(self) -> None:
        if self._set_cards((*self.cards, Province(self._kingdom, 0, 0, 0, 0, "", LANDSCAPES[0]))):
            self._paging.index = len(self.cards) - 1

    def _set_tables(self, tables: Tables) -> None:
        self.change(self.document.value._replace(tables=tables))


class CardDialog(Dialog):
    """Sets a card's name and landscape, or removes it. `remove` is None if it must stay."""

    least_width = most_width = Width.DIALOG

    def __init__(
        self,
        context: Context,
        card: Callable[[], Province],
        set_part: Callable[[str, str], None],
        remove: Callable[[], object] | None,
    ) -> None:
        super().__init__(context, LAPIS)
        self._card, self._set_part, self._remove = card, set_part, remove

    def heading(self) -> str:
        return str(self._card())

    def content(self, form: FormFactor) -> Node:
        landscapes = {name: say(f"landscape.{name}") for name in LANDSCAPES}
        card, paint = self._card(), partial(self._set_part, "landscape")
        choices = Choices("landscape", landscapes, card.landscape, paint, 2, grow=1)
        return Row(_picture(card), choices, gap=Gap.WIDE, height=Height.HAND_BAND)

    def buttons(self) -> Sequence[Child]:
        rename = partial(self._set_part, "name")
        ask = partial(ask_for_name, self, self._card().name, rename, LONGEST_NAME)
        refusal = "" if self._remove else say("editor.amunre.needed", count=_FEWEST_CARDS)
        remove = partial(self.close_then, self._remove) if self._remove else self.back
        return (
            Button("remove", say("editor.remove"), remove, "bin", refusal=refusal),
            Button("rename", say("editor.name"), ask, "letters"),
            *super().buttons(),
        )


def _picture(card: Province) -> Node:
    return Fitted(lambda size: province(card, size[1]), ratio=PROVINCE_ASPECT)
