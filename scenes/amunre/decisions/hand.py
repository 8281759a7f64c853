"""Picking a hand of gold cards that adds up to the purse."""

from functools import partial

from game.amunre.drafts import HandDraft
from game.amunre.events import HandPicked
from game.amunre.gold import GOLD_CARDS
from game.base.text import Phrase, say
from scenes import theme
from scenes.amunre import gold
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.amunre.showing import Showing
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Headline,
    Layers,
    Node,
    Panel,
    Recess,
    Text,
)

_TURNING = 0, 0.35  # when another player's cards turn over, as shares of the event
_TOTAL_COLOURS = {"exact": theme.ENERGY, "short": theme.GOLD, "over": theme.BAD}


def hand_stage(showing: Showing) -> Node:
    """Return all nine cards face down, of which those that a player has picked turn over."""
    seat = showing.table.waiting[0]
    picked = showing.after.estates[seat].hand if isinstance(showing.event, HandPicked) else ()
    places = [
        gold.turning_card(seat, card, partial(showing.progress, *_TURNING))
        if card in picked
        else GoldCard(seat, card, GoldCardStyle.FACE_DOWN)
        for card in GOLD_CARDS
    ]
    row = gold.card_row(places, most_height=2 * Height.LIST_ROW)
    return _sheet(showing, Layers(row, grow=1))


class HandDecision(Decision):
    draft_type = HandDraft
    draft: HandDraft

    def prompt(self, form: FormFactor) -> Phrase:
        return self.addressed("hand", purse=self.table.purse)

    def stage(self, form: FormFactor) -> Node:
        draft = self.draft
        suggestions = [
            Button(
                f"suggestion-{index}",
                " + ".join(map(str, hand)),
                self.focus_confirm if hand == draft.picked else partial(draft.pick, hand),
                chosen=hand == draft.picked,
                most_width=Width.SIDEBAR,
            )
            for index, hand in enumerate(draft.suggestions)
        ]
        columns = 2 if form.is_tall else len(suggestions)
        return _sheet(
            self.showing,
            Along(Layers(self.cards_to_pick(draft, form), grow=1), self._total(), grow=1),
            Grid(*suggestions, columns=columns, gap=Gap.TIGHT, pack=Align.CENTRE),
        )

    def button(self) -> Child:
        return self.confirm_button(say("amunre.keep_hand"))

    def first_focus(self) -> str | None:
        return "suggestion-0" if self.draft.refusal else None

    def _total(self) -> Node:
        total, purse = sum(self.draft.picked), self.table.purse
        verdict = "exact" if total == purse else "short" if total < purse else "over"
        colour = _TOTAL_COLOURS[verdict]
        lines = Cluster(
            Text(f"{total} / {purse}", TypeSize.HEADING, align=Align.CENTRE),
            Text(
                say(f"amunre.total.{verdict}", gold=abs(purse - total)),
                TypeSize.SMALL,
                colour,
                align=Align.CENTRE,
            ),
        )
        return Recess(
            lines, rim=colour, padding=Gap.TIGHT, width=Width.BUTTON, most_height=2 * Height.BUTTON
        )


def _sheet(showing: Showing, *lines: Node) -> Node:
    name = showing.name_of(showing.table.waiting[0])
    heading = Headline(say("amunre.hand_of", name=name), TypeSize.PROMPT)
    return Panel(Column(heading, *lines), padding=Gap.USUAL, most_width=Width.PAGE)
