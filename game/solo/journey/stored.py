"""What a history holds of lessons and stops, which can be read without the maps."""

from game.arcade.stars import MOST_STARS, stars_of
from game.learn.script import lesson_name
from game.match.match import AnyMatch
from game.match.registry import GAMES
from game.storage.history import Attempt, History
from game.storage.players import Players
from game.storage.settings import Settings

CLEAR_LEAD = 3  # points, for a game's third star


def has_won_stop(history: History, stop_id: str) -> bool:
    """Return whether a position, a twist or a match has a star."""
    return bool(stars_of(history.attempts(), stop_key(stop_id)))


def has_finished_lesson(history: History, name: str) -> bool:
    return lesson_key(name) in history.attempts()


def record_lesson(history: History, name: str) -> None:
    if not has_finished_lesson(history, name):
        history.record_attempt(lesson_key(name), Attempt(MOST_STARS, 0, False))


def migrate_lessons(players: Players, settings: Settings) -> None:
    """Copy finished lessons from the settings, where they once were, to every history."""
    for game in GAMES:
        finished, migrated = f"tutorial.{game}.finished", f"tutorial.{game}.migrated"
        if settings.has_seen(finished) and not settings.has_seen(migrated):
            for player in players.all:
                record_lesson(players.history(player), lesson_name(game))
            settings.mark_seen(migrated)


def record_contest(history: History, match: AnyMatch, seat: int) -> int:
    """Store a stop's game, and return its stars: one for a win, two unhelped, three if clear."""
    record, scores = match.record, match.result.scores
    is_won, helped = match.seats[seat].is_human and seat in match.result.winners, record.helped
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    stars = is_won * (1 if helped else MOST_STARS if lead >= CLEAR_LEAD else 2)
    history.record_attempt(stop_key(record.stop), Attempt(stars, 0, bool(helped)))
    return stars


def lesson_key(name: str) -> str:
    return f"lesson/{name}"


def stop_key(stop_id: str) -> str:
    return f"journey/{stop_id}"
