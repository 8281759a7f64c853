"""Opens the rules at what the player is doing, with the numbers of the game being played."""

from pathlib import Path

from game.amunre import events as amunre
from game.enigma import events as enigma
from game.learn.terms import Terms
from scenes.app import App
from scenes.arcade.workshop import Stage, Workshop
from scenes.enigma.race import RaceScene
from scenes.learn.rules.book import Rulebook
from scenes.menus.curtain import Curtain
from scenes.menus.results import ResultsScene
from scenes.menus.setup import SetupScene
from scenes.play import AnyPlayScene, PlayScene
from scenes.replay import ReplayScene
from scenes.scene import Scene

# While these are on show, the table's phase is not what the player is looking at.
_STEP_OF_EVENT: dict[type, str] = {
    amunre.AuctionEnded: "bid",
    amunre.ProvinceTaken: "provinces",
    amunre.PharaohChanged: "pharaoh",
    amunre.Flooded: "offer",
    amunre.KingdomScored: "score",
    enigma.Scored: "score",
}


def open_help(app: App, levels: Path, topic: str = "") -> None:
    here, terms = _situation(app.ground, Terms.usual(levels))
    app.push(Rulebook(app, topic or here, terms), fade=False)


def _situation(scene: Scene, terms: Terms) -> tuple[str, Terms]:
    match scene:
        case RaceScene(heat=heat, bench=bench):
            return f"puzzles.{bench.puzzle.kind}", terms.at_table(heat.table, heat.seat)
        case Workshop(bench=bench, stage=Stage.SOLVING):
            return f"puzzles.{bench.puzzle.kind}", terms
        case Workshop(mode=mode):
            return f"arcade.{'ladder' if mode == 'level' else mode}", terms
        case PlayScene():
            return _step_of(scene), terms.at_table(scene.table, _reader(scene))
        case ReplayScene(table=table) | Curtain(host=table):
            return _situation(table, terms)
        case ResultsScene(match=match):
            return f"{match.game.name}.score", terms.at_table(match.view(None).table, 0)
        case SetupScene():
            return scene.game, terms.as_chosen(scene.options(), scene.count)
    return scene.help_topic, terms


def _step_of(scene: AnyPlayScene) -> str:
    beat, phase = scene.timeline.beat, scene.table.phase
    step = _STEP_OF_EVENT.get(type(beat.event), phase) if beat else phase
    return f"{scene.match.game.name}.{step}"


def _reader(scene: AnyPlayScene) -> int:
    return next(iter(scene.humans), 0) if scene.actor is None else scene.actor
