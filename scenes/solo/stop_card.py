"""How a stop of the journey is pictured and described."""

from typing import NamedTuple, assert_never

from game.arcade.ladder import PackProgress
from game.base.text import say
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Stop
from game.solo.journey.stored import CLEAR_LEAD
from scenes.draw.art import art, icon
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture
from scenes.kit.frames import medallion
from scenes.kit.players import opponent_portrait
from scenes.kit.skin import BRASS
from scenes.kit.stars import star_row
from scenes.table.game_screens import screens_of
from scenes.theme import GOLD, Gap, IconSize, TypeSize
from scenes.ui import Align, Caption, Column, Headline, Image, Node, Panel, Paragraph, Recess


class _Wording(NamedTuple):
    kind: str  # such as "Enigma: position"
    task: str
    text: str
    stars: str  # how they are earned


def stop_card(stop: Stop, progress: Progress) -> Node:
    """Describe a stop. A text that its author gave replaces the usual one."""
    wording, size, centre = _wording(stop, progress), IconSize.HUGE, Align.CENTRE
    name = standing.pack.title if (standing := _standing(stop, progress)) else stop.name
    task = Paragraph(wording.task, colour=GOLD, face=Typeface.BOLD, align=centre)
    column = Column(
        Caption(wording.kind, align=centre),
        Image(medallion(emblem_of(stop, size), size), height=size),
        Headline(stop.name if stop.written_name else name),
        Recess(task, rim=GOLD) if wording.task else None,
        Paragraph(stop.text or wording.text, align=centre, grow=1),
        None if standing else Image(star_row(progress.stars(stop), IconSize.LARGE)),
        Paragraph(wording.stars, TypeSize.SMALL, BRASS.soft, align=centre),
    )
    return Panel(column, ornate=True, padding=Gap.LOOSE)


def refusal_of(stop: Stop, progress: Progress) -> str:
    """Say why a stop cannot be played yet, or return "" if it can."""
    standing = _standing(stop, progress)
    missing = standing.missing if standing else 0
    return say("arcade.ladder.locked", count=missing) if missing else ""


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


def _standing(stop: Stop, progress: Progress) -> PackProgress | None:
    return progress.packs.get(stop.task.pack_id) if isinstance(stop.task, PuzzleSet) else None


def _wording(stop: Stop, progress: Progress) -> _Wording:
    match stop.task:
        case Lesson(game):
            task, stars = say("journey.lesson.task"), say("journey.lesson.stars")
            return _Wording(say(f"{game}.name"), task, say(f"{game}.motto"), stars)
        case Problem(goal=goal):
            kind = say("journey.position.kind", game=say(f"{goal.kind.game}.name"))
            text = say(f"goal.{goal.name}.lesson")
            return _Wording(kind, goal.text, text, say("journey.position.stars"))
        case PuzzleSet(pack_id):
            kind, stars = say("journey.puzzles.kind"), say("journey.puzzles.stars")
            if (standing := _standing(stop, progress)) is None:
                return _Wording(kind, "", say("journey.fault.no_pack", pack=pack_id), stars)
            task = say("journey.puzzles.task", count=len(standing.stars))
            text = say("journey.puzzles.earned", earned=standing.earned, possible=standing.possible)
            return _Wording(kind, task, refusal_of(stop, progress) or text, stars)
        case Contest(game, opponents, is_twist):
            key = "journey.twist.kind" if is_twist else "journey.match.kind"
            return _Wording(
                say(key, game=say(f"{game}.name")),
                say("journey.match.task", names=", ".join(each.shown_name for each in opponents)),
                say(f"opponent.{opponents[0]}.{game}"),
                say("journey.match.stars", lead=CLEAR_LEAD),
            )
    assert_never(stop.task)
