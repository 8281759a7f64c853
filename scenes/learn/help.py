"""Opens the rules at the page about what is on screen, with the numbers of the current game."""

from dataclasses import replace

from game.amunre import events as amunre
from game.enigma import events as enigma
from game.learn.rule_numbers import RuleNumbers
from scenes.amunre.together import OfferTogether
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma.race.scene import RaceScene
from scenes.learn.rules.book import Rulebook
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.replay import ReplayScene
from scenes.table.results import ResultsScene
from scenes.table.scene import TableScene
from scenes.table.session import AnySession
from scenes.table.setup import SetupScene

# While one of these events is animated, the screen shows its topic and not the table's phase.
_STEP_OF_EVENT: dict[type, str] = {
    amunre.AuctionEnded: "bid",
    amunre.ProvinceTaken: "provinces",
    amunre.PharaohChanged: "pharaoh",
    amunre.Flooded: "offer",
    amunre.KingdomScored: "score",
    enigma.Scored: "score",
}
_PAGE_OF_MODE = {"level": "ladder", "rated": "practice"}


def rulebook_for(context: Context, shown: Scene, topic: str) -> Rulebook:
    """Open the rules at a topic, or with none, at what the shown scene is about."""
    here, numbers = _situation(shown, RuleNumbers.usual(context.levels))
    return Rulebook(context, topic or here, replace(numbers, looks=shown.canvas.pictures.looks))


def _situation(scene: Scene, numbers: RuleNumbers) -> tuple[str, RuleNumbers]:
    """Return the topic that a scene is about, and the numbers that its rules should quote."""
    match scene:
        case RaceScene(live_race=race, bench=bench):
            clock = race.clock
            return f"puzzles.{bench.puzzle.kind}", numbers.at_table(clock.table, clock.seats[0])
        case PuzzleScene(bench=bench, solving=True):
            return f"puzzles.{bench.puzzle.kind}", numbers
        case PuzzleScene(mode=mode):
            return f"arcade.{_PAGE_OF_MODE.get(mode, mode)}", numbers
        case TableScene() | ReplayScene() | OfferTogether():
            session = scene.session
            return _step_of(session), numbers.at_table(session.table, _reader(session))
        case ResultsScene(match=match):
            return f"{match.game.name}.score", numbers.at_table(match.view(None).table, 0)
        case SetupScene():
            return scene.game, numbers.as_chosen(scene.config.options, len(scene.config.seats))
    return scene.help_topic, numbers


def _step_of(session: AnySession) -> str:
    animation, phase = session.timeline.animation, session.table.phase
    step = _STEP_OF_EVENT.get(type(animation.event), phase) if animation else phase
    return f"{session.match.game}.{step}"


def _reader(session: AnySession) -> int:
    """Return the seat whose colour and hourglass time the rules should show."""
    return next(iter(session.humans), 0) if session.actor is None else session.actor
