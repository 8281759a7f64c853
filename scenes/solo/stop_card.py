"""How a stop of the journey is pictured and described."""

from typing import NamedTuple, assert_never

from game.base.text import say
from game.solo.journey.progress import CLEAR_LEAD, Progress
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Stop
from scenes.draw.art import art, icon
from scenes.draw.lettering import GOLD
from scenes.draw.pictures import Picture
from scenes.kit.frames import medallion
from scenes.kit.players import opponent_portrait
from scenes.table.game_screens import screens_of


class StopCard(NamedTuple):
    kind: str  # such as "Enigma: position"
    name: str
    task: str
    text: str
    stars: str  # how they are earned
    refusal: str = ""  # why it cannot be played yet


def emblem_of(stop: Stop, size: float) -> Picture:
    """Return what stands in a stop's medallion of this size."""
    match stop.task:
        case Lesson():
            return icon("learn", size * 0.5, GOLD)
        case Problem(goal=goal):
            return art(screens_of(goal.kind.game).emblem, size * 0.56)
        case PuzzleSet():
            return icon("puzzles", size * 0.5, GOLD)
        case Contest(is_twist=True):
            return icon("sand", size * 0.52, GOLD)
        case Contest(opponents=opponents):
            return opponent_portrait(opponents[0], size * 0.78, 0.5)
    assert_never(stop.task)


def game_mark(stop: Stop, size: float) -> Picture | None:
    """Return the sign of a stop's game, if its emblem does not show it."""
    if isinstance(stop.task, Lesson | Contest):
        return medallion(art(screens_of(stop.task.game).emblem, size * 0.6), size)
    return None


def card_of(stop: Stop, progress: Progress) -> StopCard:
    """Describe a stop. A name or a text that its author gave replaces the usual one."""
    card = _usual_card(stop, progress)
    return card._replace(name=stop.name or card.name, text=stop.text or card.text)


def _usual_card(stop: Stop, progress: Progress) -> StopCard:
    match stop.task:
        case Lesson(game):
            name, task = say("journey.lesson.name"), say("journey.lesson.task")
            return StopCard(say(f"{game}.name"), name, task, say(f"{game}.motto"), "")
        case Problem(goal=goal):
            kind = say("journey.position.kind", game=say(f"{goal.kind.game}.name"))
            name, text = say(f"goal.{goal.name}.name"), say(f"goal.{goal.name}.lesson")
            return StopCard(kind, name, goal.text, text, say("journey.position.stars"))
        case PuzzleSet(pack_id):
            return _puzzles_card(pack_id, progress)
        case Contest(game, opponents, is_twist):
            key = "journey.twist.kind" if is_twist else "journey.match.kind"
            names = ", ".join(each.shown_name for each in opponents)
            return StopCard(
                say(key, game=say(f"{game}.name")),
                say(f"opponent.{opponents[0]}.title"),
                say("journey.match.task", names=names),
                say(f"opponent.{opponents[0]}.{game}"),
                say("journey.match.stars", lead=CLEAR_LEAD),
            )
    assert_never(stop.task)


def _puzzles_card(pack_id: str, progress: Progress) -> StopCard:
    kind, stars = say("journey.puzzles.kind"), say("journey.puzzles.stars")
    if (standing := progress.packs.get(pack_id)) is None:
        return StopCard(kind, pack_id, "", say("journey.fault.no_pack", pack=pack_id), stars)
    task = say("journey.puzzles.task", count=len(standing.stars))
    text = say("journey.puzzles.earned", earned=standing.earned, possible=standing.possible)
    refusal = say("arcade.ladder.locked", count=standing.missing) if standing.missing else ""
    return StopCard(kind, standing.pack.title, task, refusal or text, stars, refusal)
