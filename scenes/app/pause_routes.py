"""Which menu a pause opens outside a kiosk."""

from scenes.arcade.pause import PausePuzzle, PuzzlePause
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.pause import TablePause
from scenes.table.session import PauseGame


def pause_menu_for(context: Context, skin: Skin, route: Route) -> Scene:
    match route:
        case PauseGame(session):
            return TablePause(context, session, skin)
        case PausePuzzle():
            return PuzzlePause(context, route)
    raise ValueError(f"No scene for {route}")
