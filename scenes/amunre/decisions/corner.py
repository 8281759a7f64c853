"""One player's corner of the screen, in an offering that all make at once."""

from collections.abc import Callable, Sequence

from game.base.text import say
from game.core.move import Move
from scenes import theme
from scenes.amunre import boards, cards, panels
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.decisions.offer import OfferDecision, Secrecy
from scenes.amunre.decisions.pane import DecisionPane
from scenes.amunre.showing import Showing
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.input.devices import Device, DeviceKind, is_phone
from scenes.kit.players import portrait
from scenes.stack.context import Context
from scenes.stack.routes import Rules
from scenes.theme import Gap, Height, IconSize
from scenes.ui import (
    Align,
    Child,
    Column,
    FormFactor,
    Icon,
    Image,
    Layers,
    Node,
    Row,
    Text,
)


class Corner(DecisionPane):
    """A player's place on the big screen. For a phone's player it shows only that they choose."""

    decision: OfferDecision

    def __init__(
        self,
        context: Context,
        showing: Showing,
        device: Device,
        seal: Callable[[Move], object],
        is_awaited: Callable[[int], bool],
        pause: Callable[[Device], object],
    ) -> None:
        self.context, self.device = context, device
        self._is_awaited, self._pause = is_awaited, pause
        super().__init__(context.window.canvas, showing, seal, (device,))

    def make_decision(self, showing: Showing, play: Callable[[Move], object]) -> Decision:
        by_touch = self.device.kind is DeviceKind.TOUCH
        return OfferDecision(self, showing, play, Secrecy.CUPPED if by_touch else Secrecy.DISCREET)

    @property
    def is_sealed(self) -> bool:
        return not self._is_awaited(self.seat)

    def watched(self) -> object:
        return self.is_sealed, self.context.window.seating.is_unplugged(self.device)

    def build(self, form: FormFactor) -> Node:
        seat, decision = self.seat, self.decision
        who = Row(
            Image(portrait(seat, IconSize.USUAL), width=IconSize.USUAL),
            Text(decision.showing.name_of(seat), face=Typeface.CARVED, grow=1),
            gap=Gap.TIGHT,
        )
        parts: Sequence[Child]
        if self.is_sealed:
            back = Image(shadowed(cards.gold_back(seat, IconSize.HUGE)), grow=1)
            parts = back, Text(say("together.sealed"), colour=theme.GOLD, align=Align.CENTRE)
        elif is_phone(self.device):
            is_away = self.context.window.seating.is_unplugged(self.device)
            phone = Icon("phone", IconSize.BADGE, theme.MUTED if is_away else theme.GOLD)
            parts = (
                Layers(phone, grow=1),
                boards.note(say("phones.away" if is_away else "phones.choosing")),
            )
        else:
            foot = Layers(decision.button() or decision.hand(form), height=Height.COMPACT)
            parts = decision.choice(form), foot
        sheet = panels.SeatPanel(Column(who, *parts, gap=Gap.HAIR), seat, not self.is_sealed)
        return Layers(sheet, padding=Gap.TIGHT)

    def back(self) -> None:
        self._pause(self.input.device)

    def help(self) -> None:
        self.context.go(Rules())
