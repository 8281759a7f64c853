"""What a kind of table allows. The defaults are those of an ordinary game."""

from concurrent.futures import Future
from typing import Protocol

from game.core.advice import Advice
from game.core.move import Move
from game.match.table_access import AnyTableAccess
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route


class Sitting(Protocol):
    """What a policy may know of the `TableSession` that asks it."""

    context: Context
    assisted: bool

    @property
    def match(self) -> AnyTableAccess: ...

    @property
    def humans(self) -> list[int]: ...

    @property
    def is_rested(self) -> bool: ...

    def ask_bots(self) -> list[Move] | None: ...


class TablePolicy:
    """A tutorial, a position, a replay and the kiosk each override what differs for them."""

    watching = False  # whoever shows the table makes every move, and no seat is asked for one
    allows_undo = True
    allows_hints = True
    allows_log = True
    allows_remarks = True  # by the opponents
    allows_new_players = True  # whether seats can be handed to others during the game
    previews = True  # whether a half-made move shows what it would score
    keeps_times = True  # whether the time of a race's solve is stored in its player's history
    way_out: Route = routes.Title()
    way_out_label = "pause.leave"

    def help_warning(self, session: Sitting) -> str:
        """Return the topic of a `Confirm` to show before a hint or an undo, or "" for none."""
        return ""

    def restart_warning(self, session: Sitting) -> str:
        """Return the topic of the `Confirm` to show before a restart, or "" for none."""
        return "restart"

    def restart(self, session: Sitting) -> Route:
        match = session.match
        return routes.PlayStop(match.stop) if match.stop else routes.NewGame(match.rematch())

    def pause(self, session: Sitting) -> Route | None:
        """Return where the menu button leads, if not to the pause menu."""
        return None

    def goal(self) -> str:
        """Return what the player is asked to achieve, if it is not simply to win."""
        return ""

    def objection(self, move: Move) -> str:
        """Say why a human may not make a legal move, or return "" if they may."""
        return ""

    def rival_moves(self, session: Sitting) -> list[Move] | None:
        """Return the moves of all the rivals who owe one, or None while any is undecided."""
        return session.ask_bots()

    def advise(self, session: Sitting, seat: int) -> Future[Advice | None]:
        """Ask for a hint. Raises `IllegalMoveError`, with the reason, if there can be none."""
        return session.match.request_advice(seat, session.context.bot_worker)

    def is_finished(self, session: Sitting) -> bool:
        return session.match.over

    def finish(self, session: Sitting) -> None:
        """Leave the table. This is called once the last move has been shown."""
        session.context.go(routes.GameOver())


class Watching(TablePolicy):
    """A replay, or the kiosk's demonstration."""

    watching = True
    allows_undo = allows_hints = False


class Unranked(TablePolicy):
    """A kiosk's game, whose score is not ranked once help has been taken."""

    def help_warning(self, session: Sitting) -> str:
        return "" if session.assisted else "assist"
