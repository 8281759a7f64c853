"""What a game is worth to each of its players: whether it is rated, and how ratings move."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.base.text import say
from game.core.options import PerSeat
from game.core.protocol import Result
from game.core.seats import BOTS, Level, SeatKind
from game.match.casting import plain_bots
from game.match.match import AnyMatch, MatchConfig
from game.match.record import Record
from game.match.registry import GAMES
from game.match.strengths import bot_strength
from game.solo.ratings import LONGEST_STEP, fixed_rating, ratings_after
from game.storage.history import History, Rating, Wins


class NotRated(StrEnum):
    """Why a game does not move a rating."""

    GUEST = auto()
    NO_RIVAL = auto()  # no rival both has a rating and played without help
    HANDICAP = auto()
    TWIST = auto()
    OWN_DECK = auto()
    KNOWN_DEAL = auto()  # a daily deal, a given seed, a file, or a deck that was edited then
    HELPED = auto()
    COUNTED = auto()  # the game is already in the player's history
    UNSTORED = auto()  # the histories cannot be written just now

    @property
    def text(self) -> str:
        return say(f"not_rated.{self}")


class RatingChange(NamedTuple):
    before: Rating
    after: Rating

    @property
    def points(self) -> int:
        return round(self.after.strength) - round(self.before.strength)


class Earned(NamedTuple):
    """What one human seat got from a game."""

    rating: RatingChange | NotRated
    stars: int | None = None  # for a stop of the journey
    achievements: tuple[str, ...] = ()

    @property
    def change(self) -> RatingChange | None:
        return None if isinstance(self.rating, NotRated) else self.rating

    @property
    def note(self) -> str:
        """How the rating moved, or why it did not."""
        if isinstance(rating := self.rating, NotRated):
            return rating.text
        key = "rating.moved_far" if abs(rating.points) >= LONGEST_STEP else "rating.moved"
        return say(key, rating=round(rating.after.strength), points=rating.points)


def why_not_rated(config: MatchConfig, is_own_deck: bool = False) -> NotRated | None:
    """Return why a fresh deal for this table would not be rated, or None if it would."""
    players = sum(seat.is_human and seat.profile is not None for seat in config.seats)
    options = GAMES[config.game].options.items()
    by_seat = (config.options.get(key, ()) for key, each in options if isinstance(each, PerSeat))
    if not players:
        return NotRated.GUEST
    if is_own_deck:
        return NotRated.OWN_DECK
    if players == 1 and all(seat.is_human for seat in config.seats):
        return NotRated.NO_RIVAL
    return NotRated.HANDICAP if any(len(set(values)) > 1 for values in by_seat) else None


def rating_note(config: MatchConfig, is_own_deck: bool) -> str:
    """Say, before a game starts, whether it is rated."""
    reason = why_not_rated(config, is_own_deck)
    return reason.text if reason else say("rating.rated")


def wins_against(history: History, game: str, rival: Level) -> Wins:
    """Return the wins against a rival. A plain level counts as the opponent shown for it."""
    plain = (kind for kind in BOTS if plain_bots(game, [kind])[0].face is rival)
    tallies = (history.wins(game, level) for level in (rival, *plain))
    return Wins(*map(sum, zip(*tallies, strict=True)))


def deal_key(game: str, seed: int) -> str:
    return f"{game}/{seed}"


def rating_change(
    match: AnyMatch, seat: int, ratings: Mapping[int, Rating]
) -> RatingChange | NotRated:
    """Rate a seat against the bots that it was dealt with, and the players in `ratings`.

    A game that is not over has been given up, and is lost to every bot.
    """
    record = match.record
    if not record.rated:
        usual = NotRated.TWIST if record.stop else NotRated.KNOWN_DEAL
        return why_not_rated(match.rematch()) or usual
    places = _places(record, match.result)
    field = {**_bot_ratings(record), **ratings}
    if seat not in record.helped:  # nobody loses rating to a rival who was helped
        beaters = (each for each in record.helped if places[each] < places[seat])
        field = {each: field[each] for each in sorted(field.keys() - set(beaters))}
    if len(field) < 2:
        return NotRated.NO_RIVAL
    afters = ratings_after(list(field.values()), [places[each] for each in field])
    change = RatingChange(ratings[seat], dict(zip(field, afters, strict=True))[seat])
    may_gain = match.over and seat not in record.helped
    return change if may_gain or change.points < 0 else NotRated.HELPED


def _bot_ratings(record: Record) -> dict[int, Rating]:
    return {
        seat: fixed_rating(bot_strength(record.game, level))
        for seat, level in enumerate(record.first_levels)
        if level is not SeatKind.HUMAN
    }


def _places(record: Record, result: Result) -> list[int]:
    """Return each seat's place. A lower one is better, and equal ones tie."""
    ahead, best = result.winners or _bot_ratings(record), max(result.scores)
    return [0 if seat in ahead else 1 + best - score for seat, score in enumerate(result.scores)]
