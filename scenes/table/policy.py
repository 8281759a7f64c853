"""What a kind of table allows. The defaults are those of an ordinary game."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.core.advice import Advice
from game.core.move import Move
from scenes.stack import routes
from scenes.stack.routes import Route

if TYPE_CHECKING:
    from scenes.table.session import AnySession


@dataclass(frozen=True)
class PauseGame(routes.Overlay):
    session: "AnySession"


class TablePolicy:
    """A tutorial, a position, a replay and the kiosk each override what differs for them."""

    watching = False  # whoever shows the table makes every move, and no seat is asked for one
    allows_undo = True
    allows_hints = True
    allows_log = True
    allows_new_players = True  # whether seats can be handed to others during the game
    previews = True  # whether a half-made move shows what it would score
    way_out: Route = routes.Title()
    way_out_label = "pause.leave"

    def help_warning(self, session: "AnySession") -> str:
        """Return the topic of a `Confirm` to show before a hint or an undo, or "" for none."""
        return ""

    def restart_warning(self, session: "AnySession") -> str:
        """Return the topic of the `Confirm` to show before a restart, or "" for none."""
        return "restart"

    def restart(self, session: "AnySession") -> Route:
        match = session.match
        return routes.PlayStop(match.stop) if match.stop else routes.NewGame(match.rematch())

    def pause(self, session: "AnySession") -> Route:
        """Return where the menu button leads."""
        return PauseGame(session)

    def goal(self) -> str:
        """Return what the player is asked to achieve, if it is not simply to win."""
        return ""

    def objection(self, move: Move) -> str:
        """Say why a human may not make a legal move, or return "" if they may."""
        return ""

    def rival_moves(self, session: "AnySession") -> list[Move] | None:
        """Return the moves of all the rivals who owe one, or None while any is undecided."""
        return session.ask_bots()

    def advise(self, session: "AnySession", seat: int) -> Future[Advice | None]:
        """Ask for a hint. Raises `IllegalMoveError`, with the reason, if there can be none."""
        return session.match.request_advice(seat, session.context.bot_worker)

    def is_finished(self, session: "AnySession") -> bool:
        return session.match.over

    def finish(self, session: "AnySession") -> None:
        """Leave the table. This is called once the last move has been shown."""
        session.context.go(routes.GameOver(session.assisted))


class Watching(TablePolicy):
    """A replay, or the kiosk's demonstration."""

    watching = True
    allows_undo = allows_hints = False


class Unranked(TablePolicy):
    """A kiosk's game, whose score is not ranked once help has been taken."""

    def help_warning(self, session: "AnySession") -> str:
        return "" if session.assisted else "assist"
