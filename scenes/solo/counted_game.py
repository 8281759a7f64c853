"""What the table of a game that counts for its players allows."""

from scenes.stack.routes import Concede, Route
from scenes.table.policy import Sitting, TablePolicy


class CountedGame(TablePolicy):
    """Says beforehand what help or a restart would cost."""

    def help_warning(self, session: Sitting) -> str:
        return "rated_help" if any(map(session.match.help_costs, session.humans)) else ""

    def restart_warning(self, session: Sitting) -> str:
        return "" if session.match.restart_costs else "restart"  # `Concede` asks for itself

    def restart(self, session: Sitting) -> Route:
        restart = super().restart(session)
        return Concede(restart) if session.match.restart_costs else restart
