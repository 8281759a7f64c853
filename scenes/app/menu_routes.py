"""Which scene each route of the menus means. A scene is imported when it is first wanted."""

from game.storage.data_folder import DataFolder
from scenes.menus.title import TitleScene
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.stack.stack import SceneStack


def menu_for(context: Context, data: DataFolder, route: Route) -> Scene | None:
    match route:
        case routes.Title():
            return TitleScene(context, data.library)
        case routes.Saves(finished):
            from scenes.menus.saves import SavesScene

            return SavesScene(context, data.library, finished)
        case routes.Setup(game, config):
            from game.solo.ready_table import ready_table
            from game.storage.personalising import for_todays_players
            from scenes.table.setup import SetupScene

            context.players.refresh()
            config = config or ready_table(game, context.settings, context.players)
            return SetupScene(context, for_todays_players(config, context.players))
        case routes.Replay(match):
            from scenes.table.replay import ReplayScene

            return ReplayScene(context, match)
        case routes.Learn():
            from scenes.learn.menu import LearnScene

            return LearnScene(context)
        case routes.Tutorial():
            from scenes.learn.teaching import tutorial

            return tutorial(context, route)
        case routes.Edit():
            from scenes.editor.home import EditorScene

            return EditorScene(context, data.folder)
        case routes.HostEvent():
            from scenes.menus.hosting import HostingScene

            return HostingScene(context, data.folder)
    return None


def overlay_for(
    context: Context, data: DataFolder, stack: SceneStack, route: routes.Overlay
) -> Scene:
    match route:
        case routes.EditSettings():
            from scenes.menus.settings import SettingsDialog

            return SettingsDialog(context, stack.top.skin)
        case routes.ShowFiles():
            from scenes.menus.files import FilesDialog

            return FilesDialog(context, stack.top.skin, data)
        case routes.Rules(topic):
            from scenes.learn.help import rulebook_for

            return rulebook_for(context, stack.ground, topic)
    from scenes.app.pause_routes import pause_menu_for

    return pause_menu_for(context, stack.top.skin, route)
