"""Opens the rules at the page about what is on screen, with the numbers of the current game."""

from dataclasses import replace

from game.learn.rule_numbers import RuleNumbers
from game.match.registry import GAMES
from scenes.amunre.together import OfferTogether
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma.race.scene import RaceScene
from scenes.learn.rules.book import Rulebook
from scenes.learn.rules.contents import SHARED_PAGES, RulesPage
from scenes.learn.teaching import teaching_of
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.replay import ReplayScene
from scenes.table.results import ResultsScene
from scenes.table.scene import TableScene
from scenes.table.session import AnySession
from scenes.table.setup import SetupScene

_PAGE_OF_MODE = {"level": "ladder", "rated": "practice"}


def rulebook_for(context: Context, shown: Scene, topic: str) -> Rulebook:
    """Open the rules at a topic, or with none, at what the shown scene is about."""
    here, numbers = _situation(shown, RuleNumbers.usual(context.levels))
    numbers = replace(numbers, looks=shown.canvas.pictures.looks)
    return Rulebook(context, all_pages(numbers), topic or here, numbers)


def all_pages(numbers: RuleNumbers) -> list[RulesPage]:
    return [*(page for game in GAMES for page in teaching_of(game).pages(numbers)), *SHARED_PAGES]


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
            game, numbers = session.match.game, numbers.at_table(session.table, _reader(session))
            return _topic(game, teaching_of(game).step_on_show(session), numbers), numbers
        case ResultsScene(match=match):
            numbers = numbers.at_table(match.view(None).table, 0)
            return _topic(match.game.name, "score", numbers), numbers
        case SetupScene():
            return scene.game, numbers.as_chosen(scene.config.options, len(scene.config.seats))
    return scene.help_topic, numbers


def _topic(game: str, step: str, numbers: RuleNumbers) -> str:
    return f"{game}.{teaching_of(game).page_for(step, numbers)}"


def _reader(session: AnySession) -> int:
    """Return the seat whose colour and hourglass time the rules should show."""
    return next(iter(session.humans), 0) if session.actor is None else session.actor
