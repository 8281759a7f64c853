"""The big screen's question when a phone says that a seat is its own."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say, shortened, translate_default_name
from game.phones.claims import Claim
from scenes.kit.players import portrait
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.theme import IconSize
from scenes.ui import Align, Button, Child, FormFactor, Icon, Image, Node, Row, Style


class ClaimDialog(Dialog):
    """Asks the host about a claim, over any scene. It closes once the claim has lapsed."""

    guard_seconds = 1.0  # it comes unasked, while others are pressing their buttons

    def __init__(
        self, context: Context, skin: Skin, claim: Claim, grant: Callable[[], None]
    ) -> None:
        super().__init__(context, skin)
        assert context.lobby
        self._lobby = context.lobby
        self._claim = claim
        self._grant = partial(self.close_then, grant)

    @property
    def _name(self) -> str:
        return shortened(translate_default_name(self._claim.name))

    def heading(self) -> str:
        return say("phones.claim.heading", name=self._name)

    def content(self, form: FormFactor) -> Node:
        seat, size = self._claim.seat, IconSize.HUGE
        return Row(
            Icon("phone", size) if seat is None else Image(portrait(seat, size)),
            message(say("phones.claim.message", name=self._name, check=self._claim.check)),
            pack=Align.CENTRE,
        )

    def buttons(self) -> Sequence[Child]:
        return (
            Button("no", say("phones.claim.no"), self.back, grow=1),
            Button("yes", say("phones.claim.yes"), self._grant, style=Style.PRIMARY, grow=1),
        )

    def update(self, seconds: float) -> None:
        if self._claim not in self._lobby.claims:
            self.close()

    def back(self) -> None:
        self._lobby.decline(self._claim)
        self.close()
