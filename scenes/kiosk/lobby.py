"""The screen at which two to four visitors take their places."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import permutations

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import MOST_VISITORS, Mode
from game.kiosk.visit import Player
from scenes import sound
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import greyed, shadowed
from scenes.draw.lettering import GOLD, METAL, TEXT, row, text_block, words
from scenes.enigma.race.layout import SplitLayout
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, Style, around, grid, side_by_side, split_top
from scenes.kit.panels import panel
from scenes.kit.players import portrait, seat_colour
from scenes.stack import routes

_FEWEST = 2
_BAND = 200  # the height of the strip between the places


class LobbyScene(KioskScene):
    """A touch takes the place that it lands on, and a pad or the keyboard the first free one."""

    def __init__(self, context: KioskContext, mode: Mode, newcomer: Device | None = None) -> None:
        super().__init__(context)
        self.mode = mode
        held = context.window.seating.devices
        self.places = {
            player.place or 0: (player, held[seat])
            for seat, player in enumerate(context.visit.group)
            if seat in held and not context.window.seating.is_unplugged(held[seat])
        }
        if newcomer:
            self._join_anywhere(newcomer)

    @property
    def _areas(self) -> list[FRect]:
        areas = grid(self.page, 2, 2, 24)
        for index, area in enumerate(areas):
            area.height -= _BAND / 2
            area.y += _BAND / 2 * (index >= 2)
        return areas

    @property
    def _band(self) -> tuple[FRect, FRect]:
        """The places of the heading and of the buttons."""
        band = around(self.page.center, (self.page.width, _BAND - 16))
        if self.is_tall:
            return split_top(band, 72, 12)
        heading, buttons = side_by_side(band, 2)
        return heading, buttons.inflate(0, -76)

    def controls(self) -> Iterator[Control]:
        for place, area in enumerate(self._areas):
            yield Control(f"place-{place}", area, partial(self._toggle, place))
        games, start = side_by_side(self._band[1], 2, 24)
        yield Button("games", games, self.back, say("kiosk.board.games"), "home")
        refusal = say("kiosk.lobby.too_few") if len(self.places) < _FEWEST else ""
        label = say("kiosk.lobby.start")
        yield Button("start", start, self._start, label, "play", Style.PRIMARY, refusal)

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

    def back(self) -> None:
        self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = self._band[0]
        heading = say("kiosk.lobby.heading", mode=say(f"kiosk.mode.{self.mode}.name"))
        canvas.draw(shadowed(words(heading, 60, METAL, fit=area.width)), area.center)
        for place, area in enumerate(self._areas):
            is_far = self.settings.flat_table and place < 2
            self._draw_place(canvas.part(area, turns=2 * is_far), place)

    def _draw_place(self, canvas: Canvas, place: int) -> None:
        rect, taken = canvas.rect.inflate(-16, -16), self.places.get(place)
        canvas.draw(
            panel(self.skin, rect.size, seat_colour(canvas, place) * bool(taken)), rect.center
        )
        face, below = portrait(place, 190), (rect.centerx, rect.centery + 112)
        canvas.draw(face if taken else greyed(face), (rect.centerx, rect.centery - 64))
        if taken:
            player, device = taken
            name = words(player.seat.shown_name, 56, TEXT, fit=rect.width - 140)
            canvas.draw(row(icon(device.kind, 60, GOLD), name, gap=16), below)
        else:
            call = say(
                "kiosk.lobby.pad" if self.context.window.seating.pads else "kiosk.lobby.touch"
            )
            canvas.draw(text_block(call, 40, (rect.width - 40, 124), GOLD), below)

    def _toggle(self, place: int) -> None:
        device = self.input.device
        if place in self.places:
            del self.places[place]
        elif device.kind is DeviceKind.TOUCH:
            self._join(place, Device(DeviceKind.TOUCH, place))
        elif device.kind is DeviceKind.MOUSE:
            self._join(place, device)
        else:  # a pad that is already seated moves here
            self.places = {at: each for at, each in self.places.items() if each[1] != device}
            self._join(place, device)
        self.input.debounce()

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
        panes = SplitLayout(self.screen, len(self.places), self.settings.flat_table).places

        def distance(order: tuple[int, ...]) -> float:
            pairs = zip(order, panes, strict=True)
            return sum(math.dist(self._areas[p].center, pane.area.center) ** 2 for p, pane in pairs)

        return min(permutations(sorted(self.places)), key=distance)
