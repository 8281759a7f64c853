"""Choosing which stack a new province covers, with what each choice would leave."""

from functools import partial

from game.amunre.drafts import CoverDraft
from game.amunre.estate import STACKS
from game.base.text import Phrase, say
from scenes import theme
from scenes.amunre import cards
from scenes.amunre.decisions.decision import Decision
from scenes.draw.art import icon
from scenes.draw.effects import shadowed
from scenes.draw.lettering import row, words
from scenes.draw.pictures import Picture, Size
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Cluster,
    Column,
    Fitted,
    FormFactor,
    Image,
    Layers,
    Node,
    Panel,
    Pressable,
    Recess,
    Row,
    Text,
)


class CoverDecision(Decision):
    draft_type = CoverDraft
    draft: CoverDraft

    def prompt(self, form: FormFactor) -> Phrase:
        return self.addressed("cover", province=self.draft.card)

    def stage(self, form: FormFactor) -> Node:
        def new_card(size: Size) -> Picture:
            return shadowed(cards.province(self.draft.card, size[1], form.least_text), 6)

        new = Layers(Fitted(new_card, ratio=cards.PROVINCE_ASPECT, most_width=Width.BUTTON), grow=1)
        choices = Along(
            *(self._choice(stack, form) for stack in range(STACKS)),
            gap=Gap.TIGHT,
            grow=3 if form.is_tall else 5,
        )
        return Panel(Row(new, choices), padding=Gap.USUAL, most_width=Width.PAGE)

    def first_focus(self) -> str | None:
        return f"cover-{self.draft.stack}"

    def cover(self, stack: int) -> None:
        self.draft.stack = stack
        self.confirm()

    def _choice(self, index: int, form: FormFactor) -> Node:
        pile, is_open = self.draft.estate.stacks[index], index in self.draft.uncovered

        def picture(size: Size) -> Picture:
            stack = cards.stack(pile, size[1], 0, form.least_text)
            return shadowed(stack if is_open else cards.dimmed(stack))

        status = say(
            "amunre.cover_this" if is_open else "amunre.covered_already", province=pile.top
        )
        shown = Row(
            Layers(Fitted(picture, ratio=cards.stack_aspect(pile)), grow=1),
            self._changes(index) if is_open else None,
            gap=Gap.TIGHT,
            grow=1,
        )
        label = Text(status, colour=theme.GOLD if is_open else LAPIS.soft, align=Align.CENTRE)
        plate = Recess(
            Column(shown, label, gap=Gap.HAIR), rim=theme.GOLD if is_open else "", padding=Gap.TIGHT
        )
        return Pressable(f"cover-{index}", partial(self.cover, index), plate, grow=1)

    def _changes(self, index: int) -> Node:
        before = self.draft.estate
        after = before.covered(index, self.draft.card)
        changes = {
            "field": (before.fields, after.fields),
            "ankh": (before.ankhs, after.ankhs),
            "caravan": (before.caravans, after.caravans),
            "pyramid": (before.pyramids[index], after.pyramids[index]),
        }
        lines = (_change(name, old, new) for name, (old, new) in changes.items())
        return Cluster(*lines)


def _change(name: str, old: int, new: int) -> Node:
    colour = theme.ENERGY if new > old else theme.BAD if new < old else theme.TEXT
    arrow = icon("next", TypeSize.CAPTION, LAPIS.soft)
    figures = words(str(old), TypeSize.BODY), arrow, words(str(new), TypeSize.LARGE, colour)
    return Row(
        Image(cards.emblem(name, TypeSize.LARGE), width=IconSize.USUAL),
        Image(row(*figures, gap=Gap.HAIR), Align.START),
        gap=Gap.HAIR,
    )
