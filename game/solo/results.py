"""Enters a finished game in the histories of its players."""

from typing import NamedTuple

from game.match.match import AnyMatch, MatchConfig
from game.match.strengths import bot_strength
from game.solo.ratings import fixed, rated, rating_of
from game.storage.history import History, Played, Rating
from game.storage.players import Players


class RatingChange(NamedTuple):
    before: Rating
    after: Rating

    @property
    def points(self) -> int:
        return round(self.after.strength) - round(self.before.strength)


def is_even(config: MatchConfig) -> bool:
    """Return whether a table can be rated, because no seat has a handicap."""
    by_seat = (config.options.get(option, ()) for option in ("sand", "placed"))
    return all(len(set(values)) <= 1 for values in by_seat)


def record_game(
    players: Players, match: AnyMatch, may_rate: bool = True
) -> dict[int, RatingChange]:
    """Store a game's result for each known player, and return how it moved their ratings."""
    record, result = match.record, match.result
    histories = {seat: players.history(who) for seat, who in players.at_table(match.seats).items()}
    deal = deal_key(record.game, record.seed)
    is_repeat = any(history.first_game(deal) for history in histories.values())
    is_rated = may_rate and record.rated and not is_repeat
    for seat, history in histories.items():
        rivals = {other.level.value for index, other in enumerate(match.seats) if index != seat}
        won, score = seat in result.winners, result.scores[seat]
        played = Played(record.game, deal, len(match.seats), score, won, is_rated)
        history.record_game(played, sorted(rivals))
    changes = _rating_changes(match, histories) if is_rated else {}
    for seat, change in changes.items():
        histories[seat].record_rating(record.game, change.after)
    return changes


def deal_key(game: str, seed: int) -> str:
    return f"{game}/{seed}"


def _rating_changes(match: AnyMatch, histories: dict[int, History]) -> dict[int, RatingChange]:
    """Rate the players against each other and the bots. A guest with no history is left out."""
    game, result = match.game.name, match.result
    before = {seat: rating_of(history, game) for seat, history in histories.items()}
    for index, seat in enumerate(match.seats):
        if not seat.is_human:
            before[index] = fixed(bot_strength(game, seat.level))
    if len(before) < 2:
        return {}
    best = max(result.scores)
    places = [0 if seat in result.winners else 1 + best - result.scores[seat] for seat in before]
    after = dict(zip(before, rated(list(before.values()), places), strict=True))
    return {seat: RatingChange(before[seat], after[seat]) for seat in histories}
