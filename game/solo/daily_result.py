"""A day's result, as a few lines of text to paste into a message."""

from collections.abc import Iterator
from datetime import date

from game.arcade.daily import daily_solves, days_in_a_row
from game.arcade.stars import MOST_STARS
from game.base.text import say
from game.match.registry import GAMES
from game.solo.daily_deal import daily_deal_result
from game.storage.history import Attempt, History, PlayedGame


def result_text(history: History, day: date) -> str:
    """Return the text, which gives no answer away. It is empty if nothing has been finished."""
    lines = [*_puzzle_lines(history, day), *_deal_lines(history, day)]
    return "\n".join([say("daily_result.heading", date=day.isoformat()), *lines]) if lines else ""


def deal_summary(played: PlayedGame) -> str:
    return say("daily_result.won" if played.won else "daily_result.lost", count=played.score)


def _puzzle_lines(history: History, day: date) -> Iterator[str]:
    attempts = history.attempts()
    on_time, late = (daily_solves(attempts, day, late) for late in (False, True))
    solves = {kind: on_time[kind] or late[kind] for kind in on_time}
    if not any(solves.values()):
        return
    for kind, solve in solves.items():
        stars = ("★" * (solve.stars if solve else 0)).ljust(MOST_STARS, "☆")
        note = _time(solve) if on_time[kind] or not solve else say("daily_result.late")
        yield f"{stars} {say(f'chamber.{kind}')} {note}"
    solved = [solve for solve in solves.values() if solve]
    total = {"stars": sum(each.stars for each in solved), "most": MOST_STARS * len(solves)}
    yield say("daily_result.total", **total, seconds=sum(each.ms for each in solved) / 1000)
    if days := days_in_a_row(attempts, day):
        yield say("arcade.daily.days", count=days)


def _time(solve: Attempt | None) -> str:
    if solve is None:
        return "–"
    hinted, seconds = say("daily_result.hinted"), say("results.seconds", seconds=solve.ms / 1000)
    return hinted if solve.assisted else seconds


def _deal_lines(history: History, day: date) -> Iterator[str]:
    for game in GAMES:
        if played := daily_deal_result(history, game, day):
            yield f"{say(f'{game}.name')}: {deal_summary(played)}"
