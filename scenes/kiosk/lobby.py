"""The screen at which two to four visitors take their places."""

import math
from functools import partial
from itertools import permutations

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import MOST_VISITORS
from game.kiosk.visit import Player
from scenes import sound, theme
from scenes.draw.effects import greyed
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind
from scenes.input.guard import GUARD_SECONDS
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import mode_name
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene, bold_heading, night_page
from scenes.kit.players import portrait, seat_colour
from scenes.puzzles.split import split_screen
from scenes.stack import routes
from scenes.theme import Gap, IconSize, KioskSize, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Column,
    FormFactor,
    Icon,
    Image,
    Node,
    Panel,
    Paragraph,
    Pressable,
    Row,
    Text,
    main_button,
)
from scenes.ui.tree import place_node
from scenes.ui.turned import Turned

_FEWEST = 2
_FAR_PLACES, _NEAR_PLACES = (0, 1), (2, 3)


class LobbyScene(KioskScene):
    """A touch takes the place that it lands on, and a pad or the keyboard the first free one."""

    back_to = routes.Title()

    def __init__(self, context: KioskContext, mode: str, newcomer: Device | None = None) -> None:
        super().__init__(context)
        self.mode = mode
        held = context.window.seating.devices
        self.places = {
            player.place or 0: (player, held[seat])
            for seat, player in enumerate(context.visit.group)
            if seat in held and not context.window.seating.is_unplugged(held[seat])
        }
        self._last_toggled: tuple[int, float] | None = None  # a place, and when
        if newcomer:
            self._join_anywhere(newcomer)

    def watched(self) -> object:
        return tuple(player.name for player, _ in self.places.values())

    def build(self, form: FormFactor) -> Node:
        heading = say("kiosk.lobby.heading", mode=mode_name(self.mode))
        refusal = say("kiosk.lobby.too_few") if len(self.places) < _FEWEST else ""
        buttons = Row(
            Button("games", say("kiosk.board.games"), self.back, "home"),
            main_button("start", say("kiosk.lobby.start"), self._start, "play", refusal),
            pack=Align.CENTRE,
        )
        far, near = (
            Row(*map(self._place, side), gap=Gap.WIDE, grow=1)
            for side in (_FAR_PLACES, _NEAR_PLACES)
        )
        return night_page(far, Along(bold_heading(heading, TypeSize.TITLE, grow=1), buttons), near)

    def first_focus(self) -> str:
        return "start"

    def admit_action(self, event: ActionEvent) -> bool:
        """Seat a new pad at its first press. B gives its place up, and then leaves the screen."""
        own = next((p for p, (_, held) in self.places.items() if held == event.device), None)
        if event.action is Action.BACK:
            if own is not None:
                del self.places[own]
            return own is None
        if own is None:
            self._join_anywhere(event.device)
        return own is not None

    def _place(self, place: int) -> Node:
        face, size = portrait(place, KioskSize.PORTRAIT), KioskSize.PORTRAIT
        if taken := self.places.get(place):
            player, device = taken
            name = Text(player.seat.shown_name, TypeSize.HEADING)
            below: Node = Row(Icon(device.kind, IconSize.LARGE), name, pack=Align.CENTRE)
        else:
            key = "kiosk.lobby.pad" if self.context.window.seating.pads else "kiosk.lobby.touch"
            below = Paragraph(say(key), TypeSize.PROMPT, theme.GOLD, align=Align.CENTRE)
        picture = Image(face if taken else greyed(face), height=size)
        accent = seat_colour(self.canvas, place) if taken else ""
        panel = Panel(Column(picture, below, gap=Gap.WIDE, pack=Align.CENTRE), accent=accent)
        is_far = self.settings.flat_table and place in _FAR_PLACES
        shown = Turned(panel, 2) if is_far else panel
        return Pressable(f"place-{place}", partial(self._toggle, place), shown, grow=1)

    def _toggle(self, place: int) -> None:
        """Take a place or give it up. A double tap counts once, but holds up no neighbour."""
        device, last = self.input.device, self._last_toggled
        if last and last[0] == place and self.seconds - last[1] < GUARD_SECONDS:
            return
        self._last_toggled = place, self.seconds
        if place in self.places:
            del self.places[place]
        elif device.kind is DeviceKind.TOUCH:
            self._join(place, Device(DeviceKind.TOUCH, place))
        elif device.kind is DeviceKind.MOUSE:
            self._join(place, device)
        else:  # a pad that is already seated moves here
            self.places = {at: each for at, each in self.places.items() if each[1] != device}
            self._join(place, device)

    def _join_anywhere(self, device: Device) -> None:
        # On a flat table the near side comes first, which is the bottom row.
        order = (2, 1, 3, 0) if self.settings.flat_table else range(MOST_VISITORS)
        if (place := next((each for each in order if each not in self.places), None)) is not None:
            self._join(place, device)

    def _join(self, place: int, device: Device) -> None:
        self.places[place] = Player(place), device
        sound.play(sound.Cue.TOKEN)

    def _start(self) -> None:
        seated = [self.places[place] for place in self._nearest_to_panes()]
        self.context.visit.group = [player for player, _ in seated]
        self.context.window.seating.assign({seat: held for seat, (_, held) in enumerate(seated)})
        self.go(Play(self.mode, together=True))

    def _nearest_to_panes(self) -> tuple[int, ...]:
        """Order the places so that each visitor's pane lies as near as can be to where they are."""
        panes = [Node() for _ in self.places]
        slots = [partial(lambda pane, _design, _turns: pane, pane) for pane in panes]
        split = split_screen(self.form, slots, Node(), self.settings.flat_table)
        place_node(self.canvas, self.screen, split, self.skin)
        rects = {place: self.tree.rect_of(f"place-{place}") or FRect() for place in self.places}

        def distance(order: tuple[int, ...]) -> float:
            pairs = zip(order, panes, strict=True)
            return sum(math.dist(rects[at].center, pane.rect.center) ** 2 for at, pane in pairs)

        return min(permutations(sorted(self.places)), key=distance)
