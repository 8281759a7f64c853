"""A scene: the pane that fills the window, with any seats' panes on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.base.text import say
from game.core.looks import Looks
from game.match.match import MatchConfig
from game.phones.claims import TableSeat
from scenes.input.devices import ActionEvent, Device
from scenes.sound import Ambience, Music
from scenes.stack.context import Context
from scenes.stack.pane import Pane, SeatPane
from scenes.stack.phone_pane import OnPhone
from scenes.stack.routes import Route, Rules


class IdleLimit(Enum):
    """Which of a kiosk's limits on the time without input applies."""

    NONE = auto()
    MENU = auto()
    GAME = auto()
    PUZZLE = auto()
    STAFF = auto()  # at its end nobody is asked whether they are still there


class HelpRequest(NamedTuple):
    """What a scene shows, so that F1 opens the right page of the rules, with the right numbers."""

    topic: str  # a page or a chapter. A game's name with a `table` means the step that it is at
    table: object = None
    seat: int = 0  # the reader's
    event: object = None  # that is being animated
    config: MatchConfig | None = None  # of a table that is being set up


class Scene(Pane):
    bar_height = 0  # added to the design size, for a bar beneath a whole other screen
    tall_bar_row = 0  # added as well on a tall screen, where that bar needs a second row
    is_overlay = False  # the scene beneath an overlay is drawn, but gets no input and no time
    takes_drops = False  # whether it gets a dropped file, which the game would otherwise open
    asks_to_leave = False  # whether it asks before something is left, so leaving again answers it
    invites_phones = False  # whether it shows the code by which phones join
    music: Music | None = None  # None keeps that of the scene beneath
    back_to: Route | None = None  # where Escape and the Back button lead
    help_topic = ""  # the page of the rules that F1 opens
    guard_seconds = 0.0  # presses are ignored this long after it appears, as meant for another
    looks: Looks | None = None  # of the seats that it shows; None keeps those of the scene beneath
    beneath: "Scene | None" = None  # the scene that it was pushed onto
    opener: Device | None = None  # the device whose press pushed it

    def __init__(self, context: Context) -> None:
        super().__init__(context.window.input, context.window.canvas)
        self.context = context
        self.settings = context.settings
        self.go = context.go
        self.seconds = 0.0  # for which it has been on top

    @property
    def now(self) -> float:
        return self.context.window.now

    @property
    def is_top(self) -> bool:
        """Whether nothing covers the scene."""
        return self.input.pane is self

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def push(self, scene: "Scene", fade: bool = True) -> None:
        self.go(Push(scene, fade))

    def close(self) -> None:
        """Leave the stack, unless that has happened. A scene that covers this one stays."""
        self.go(Pop(self))

    def back(self) -> None:
        if self.back_to:
            self.go(self.back_to)

    def help(self) -> None:
        self.go(Rules())

    def players_with(self, device: Device) -> Sequence[str]:
        """Name the people who play with a device, in the game that this scene shows or covers."""
        return self.beneath.players_with(device) if self.beneath else ()

    def admit_action(self, event: ActionEvent) -> bool:
        """Keep other players' keys and pads out of what one player has opened.

        A click or a touch always counts, and so does any device once the opener's is unplugged.
        """
        if self.opener is None or self.context.window.seating.is_unplugged(self.opener):
            return True
        owners, players = self.players_with(self.opener), self.players_with(event.device)
        if is_intruder := bool(owners and players and set(owners).isdisjoint(players)):
            self.refuse(say("couch.opened_by", name=owners[0]))
        return not is_intruder

    def help_request(self) -> HelpRequest:
        return HelpRequest(self.help_topic)

    def seat_panes(self) -> Sequence[SeatPane]:
        """List the panes of a split screen. `arrange` places them."""
        return ()

    def on_phone(self, phone: Device) -> OnPhone:
        """Return what a phone shows now. None leaves that to the scene beneath."""
        return None

    def table_seats(self) -> list[TableSeat]:
        """Describe the seats that phones can take here, before there is a game."""
        return []

    def claim_codes(self) -> Mapping[str, str]:
        """Return the codes that a kiosk shows whole here, each with its player's name or ""."""
        return {}

    def ambience(self) -> Ambience | None:
        """Return the loop to be heard right now. Only the top scene is asked."""
        return None

    def idle_limit(self) -> IdleLimit | None:
        """Return how long a kiosk waits here for input. None keeps that of the scene beneath."""
        return None

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        """Call `leave`, after asking the player if that would lose something."""
        leave()

    def drop(self, path: Path) -> None:
        """Handle a file or a folder that is dropped on the window."""

    def come_back(self) -> None:
        """Handle the window being shown again, after a kiosk that it started has ended."""

    def lose_focus(self) -> None:
        """Handle the player turning to another window, or losing their gamepad."""

    def stop(self) -> None:
        """Handle being covered or left, or the end of the program."""


@dataclass(frozen=True)
class Push(Route):
    """Cover the top scene with another. Without a fade, nothing of a secret lingers on screen."""

    scene: Scene
    fade: bool = True


@dataclass(frozen=True)
class Pop(Route):
    scene: Scene | None = None  # by default, the top one
