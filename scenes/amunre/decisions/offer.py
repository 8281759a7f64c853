"""The secret offering, chosen in whichever way keeps it from those who can see the screen."""

from collections.abc import Callable, Collection
from enum import Enum, auto

from pygame import Vector2

from game.amunre.drafts import OfferDraft
from game.base.text import Phrase, say
from game.core.move import Move
from scenes import theme
from scenes.amunre import boards, cards, gold
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.amunre.showing import Showing
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.input.devices import LEFT_KEYS, Action, Device, DeviceKind
from scenes.input.key_names import key_name
from scenes.stack.pane import Pane
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Icon,
    Image,
    Layers,
    Node,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
)

_ANSWERS = {Action.LEFT: True, Action.RIGHT: False}
_ALTAR_HEIGHT = 130
_MIDDLE_WIDTH = 760


class Secrecy(Enum):
    OPEN = auto()  # nobody else sees the screen, so cards are tapped
    CUPPED = auto()  # small cards are tapped under the other hand
    DISCREET = auto()  # each card is offered or kept by one of two buttons, which look the same


def offering_stage(form: FormFactor, favours: Node, middle: Node, incomes: Node) -> Node:
    """Return the two boards around a middle, for which a phone has no room."""
    if form.is_private:
        return Along(favours, incomes, gap=Gap.TIGHT)
    if form.is_tall:
        return Column(Row(favours, incomes, grow=1), Layers(middle, grow=1))
    return Row(favours, Layers(middle, width=_MIDDLE_WIDTH), incomes)


def public_offering(showing: Showing, form: FormFactor, middle: Node) -> Node:
    """Return the offering's stage with nothing on it that depends on an offer."""
    incomes = boards.incomes(showing.table, showing.seat, (), "income_unoffered")
    return offering_stage(form, boards.favours(len(showing.table.estates)), middle, incomes)


def altar(showing: Showing) -> Node:
    """Return the altar, on which one face-down card stands for an offer of any size."""
    table = showing.after
    sealed = [
        GoldCard(seat, 0, GoldCardStyle.FACE_DOWN)
        for seat in table.order
        if seat not in table.waiting
    ]
    count = say("amunre.sealed", sealed=len(sealed), total=len(table.estates))
    label = Text(count, colour=theme.GOLD, align=Align.CENTRE, height=Height.TEXT_LINE)
    stone = Layers(
        Image(shadowed(cards.emblem("altar", _ALTAR_HEIGHT), 3)),
        Column(label, Node(height=Gap.WIDE), gap=0, pack=Align.END),
        height=_ALTAR_HEIGHT,
    )
    return Column(gold.card_row(sealed, most_height=_ALTAR_HEIGHT), stone, gap=0, pack=Align.END)


class OfferDecision(Decision):
    draft_type = OfferDraft
    draft: OfferDraft

    def __init__(
        self,
        pane: Pane,
        showing: Showing,
        play: Callable[[Move], object],
        secrecy: Secrecy = Secrecy.OPEN,
    ) -> None:
        super().__init__(pane, showing, play)
        self.secrecy = secrecy

    @property
    def is_asking(self) -> bool:
        """Whether a card is up, to be offered or kept."""
        return self.secrecy is Secrecy.DISCREET and self.draft.asked is not None

    def prompt(self, form: FormFactor) -> Phrase:
        if self.is_asking:
            left, right = (_button_name(form.device, side) for side in ("left", "right"))
            return self.addressed("discreet", left=left, right=right)
        if self.secrecy is Secrecy.DISCREET:
            return self.addressed("discreet_done")
        if form.device:
            return self.addressed("offer_by_keys", accept=key_name(form.device, Action.ACCEPT))
        return self.addressed("offer")

    def stage(self, form: FormFactor) -> Node:
        if self.secrecy is Secrecy.OPEN:
            incomes = boards.incomes(self.table, self.seat, self.draft.picked)
            favours = boards.favours(len(self.table.estates))
            return offering_stage(form, favours, altar(self.showing), incomes)
        advice = say("discreet.how" if form.device is None else "discreet.how_by_keys")
        lines = Column(self.choice(form), boards.note(advice) if self.is_asking else None)
        return public_offering(self.showing, form, Panel(lines, padding=Gap.USUAL))

    def choice(self, form: FormFactor) -> Node:
        """Return the part in which a hidden offer is chosen."""
        if self.secrecy is Secrecy.CUPPED:
            picking = Layers(self.cards_to_pick(self.draft, form, is_hidden=True), grow=1)
            return Column(boards.note(say("together.cup")), picking, gap=0, grow=1)
        if (asked := self.draft.asked) is None:
            again = Button(
                "again", say("discreet.again"), self.draft.clear, "reset", height=Height.COMPACT
            )
            done = Paragraph(say("discreet.done"), TypeSize.SMALL, align=Align.CENTRE)
            return Column(done, again, align=Align.CENTRE, pack=Align.CENTRE, grow=1)
        card = Layers(gold.card_row([GoldCard(self.seat, asked)]), grow=1)
        return Row(
            _side(form.device, "left"), card, _side(form.device, "right"), gap=Gap.HAIR, grow=1
        )

    def hand(self, form: FormFactor) -> Child:
        draft = self.draft
        if self.secrecy is Secrecy.OPEN:
            return self.cards_to_pick(draft, form)
        looks = {
            card: GoldCardStyle.FACE_DOWN if card in draft.answered else GoldCardStyle.PLAIN
            for card in draft.available
        }
        return gold.card_row([GoldCard(self.seat, card, look) for card, look in looks.items()])

    def button(self) -> Child:
        """Show no button while a card is up, since pressing it would give a left click away."""
        if self.secrecy is not Secrecy.OPEN:
            return None if self.is_asking else self.confirm_button(say("discreet.seal"), "lock")
        picked = self.draft.picked
        return self.confirm_button(
            say("amunre.offer" if picked else "amunre.offer_some", gold=sum(picked))
        )

    def first_focus(self) -> str | None:
        return "gold-0" if self.secrecy is Secrecy.OPEN and not self.draft.picked else None

    def question(self) -> object:
        return self, self.is_asking

    def claimed_actions(self) -> Collection[Action]:
        return (*_ANSWERS, Action.ACCEPT) if self.is_asking else ()

    def act(self, action: Action) -> None:
        if self.is_asking and action in _ANSWERS:
            self.draft.answer(_ANSWERS[action])
            self.pane.focus.move_to(None)
            self.pane.input.interrupt()  # a held direction must not answer for the next card too

    def click(self, point: Vector2, is_left: bool) -> None:
        """Count a click anywhere, since a covered mouse drifts. One button is enough on Keep."""
        if self.is_asking:
            keep = self.pane.tree.rect_of("right")
            self.draft.answer(is_left and not (keep and keep.collidepoint(point)))


def _side(device: Device | None, side: str) -> Node:
    """Return what one of the two buttons does, under a picture of it."""
    if device == LEFT_KEYS:
        sign: Node = Text(
            _button_name(device, side), TypeSize.TITLE, theme.GOLD, align=Align.CENTRE
        )
    else:
        arrow = "back" if side == "left" else "next"
        sign = Icon(f"mouse-{side}" if device is None else arrow, IconSize.LARGE)
    does = Text(
        say(f"discreet.{side}.does"), TypeSize.LARGE, theme.GOLD, Typeface.DISPLAY, Align.CENTRE
    )
    return Recess(Column(sign, does, pack=Align.CENTRE), padding=Gap.HAIR, grow=1, anchor=side)


def _button_name(device: Device | None, side: str) -> str:
    if device is None:
        return say(f"discreet.{side}.button")
    if device == LEFT_KEYS:
        return key_name(device, Action[side.upper()])
    return say(f"discreet.{side}.{'pad' if device.kind is DeviceKind.PAD else 'arrow'}")
