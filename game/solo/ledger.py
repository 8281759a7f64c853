"""Enters each game in its players' histories, exactly once."""

import logging
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from hashlib import sha256

from game.base.errors import cause_of
from game.core.seats import Seat
from game.match.match import AnyMatch
from game.match.record import Record
from game.solo.journey.stored import record_contest
from game.solo.ratings import rating_of
from game.solo.results import Earned, NotRated, RatingChange, deal_key, rating_change
from game.storage.autosave import time_begun
from game.storage.data_folder import DataFolder
from game.storage.database import one_transaction
from game.storage.history import History, PlayedGame, Rating
from game.storage.library import SavedGame
from game.storage.players import FIRST, Profile
from game.storage.save_index import Summary

log = logging.getLogger(__name__)

_TOPIC = "results"
_SEARCH_SECONDS = 0.5  # of reading new saves, the newest first, before a game starts
MOST_GAMES_BETWEEN = 5  # rated games that a player may play while another lies unfinished


class ResultLedger:
    """Counts a game at its last move, or when it is given up.

    Counting a game again changes nothing. So every finished save that is new to the library is
    counted too, which catches up after a kill.
    """

    def __init__(self, data: DataFolder) -> None:
        self.on_achievement: Callable[[Profile, str], None] = lambda player, name: None
        self._data = data
        self._players = data.players
        self._earned: dict[str, dict[int, Earned]] = {}  # by game, for the latest one only
        self._unstored: dict[str, Callable[[], bool]] = {}  # by game, how to try again
        data.library.on_finished = self._count
        data.library.on_deleting = self._settle_for_deletion
        data.library.is_settled = self._is_settled

    def follow(self, match: AnyMatch) -> None:
        """Count a match at its last move, for the players whose ids its seats hold."""
        self.retry()
        record, players = match.record, self._players
        seats, game_id = players.up_to_date(record.seats), record.id or _new_id(record)
        match.register(game_id, seats, record.rated and bool(self._lacking(seats, game_id)))
        match.on_over = partial(self._finish, match)

    def find_players(self, match: AnyMatch) -> int | None:
        """Find the players of a record that has no ids, by their names.

        Return the seat of a lone human who could be any of several players, for them to be asked.
        """
        players = self._players
        if match.record.id:
            return None
        match.seats = players.identified(match.seats)
        humans = [index for index, seat in enumerate(match.seats) if seat.is_human]
        if len(humans) != 1 or match.seats[humans[0]].profile is not None:
            return None
        if len(players.all) > 1:
            return humans[0]
        match.give_seat(humans[0], players.current.id)
        return None

    def unseat_strangers(self, match: AnyMatch) -> None:
        """Clear the first player's id from a foreign record's seats that have another name.

        Every computer's first player has the same id, so the id alone proves nothing.
        """
        first = self._players.with_id(FIRST)
        for index, seat in enumerate(match.seats):
            if seat.profile == FIRST and self._players.named(seat.name) != first:
                match.give_seat(index, None)

    def earned(self, match: AnyMatch) -> dict[int, Earned]:
        """Return what each human got from the game that has just ended, or nothing for another."""
        return self._earned.get(match.record.id, {})

    def give_up(self, match: AnyMatch, only: Collection[int] | None = None) -> None:
        """Count a rated game that is under way as lost: for all, or `only` for some players."""
        if match.record.rated and match.under_way:
            self._count(match, only)

    def cost_of_giving_up(
        self, match: AnyMatch, only: Collection[int] | None = None
    ) -> dict[Profile, Earned]:
        """Return what `give_up` would do to each player's rating."""
        seated, ratings = self._players.at_table(match.seats), self._ratings(match)
        owed = self._owed(match, only) if match.record.rated and match.under_way else []
        return {seated[seat]: Earned(rating_change(match, seat, ratings)) for seat in owed}

    def has_gain_at_stake(self, match: AnyMatch) -> bool:
        """Return whether help would cost any player a rise in rating, or stars."""
        record = match.record
        seats = match.seats if record.id else self._players.identified(match.seats)
        unhelped = set(self._lacking(seats, record.id or _new_id(record))) - set(record.helped)
        return bool(unhelped and (record.rated or record.stop))

    def left_unfinished(self, match: AnyMatch) -> SavedGame | None:
        """Return a rated game under way that a new match's players have to settle first.

        One of the same game is due as soon as all its players are there. Any other is due once
        somebody who is there has put it off for `MOST_GAMES_BETWEEN` rated games.
        """
        library, present = self._data.library, self._players.at_table(match.seats).values()
        self.catch_up(_SEARCH_SECONDS)
        for game in library.page(False, 0, library.count(False)):
            if not (summary := game.summary) or summary.rated_id in ("", *self._unstored):
                continue
            seated = self._players.at_table(summary.seats)
            owing = {seated[seat] for seat in self._lacking(summary.seats, summary.rated_id)}
            begun = time_begun(game.path) or game.modified
            histories = map(self._players.history, owing.intersection(present))
            between = max((each.rated_games_since(begun) for each in histories), default=0)
            is_same_table = summary.game == match.game.name and owing.issubset(present)
            if owing and (is_same_table or between >= MOST_GAMES_BETWEEN):
                return game
        return None

    def catch_up(self, seconds: float = float("inf")) -> None:
        """Count the finished saves that a kill left uncounted, the newest first."""
        library, deadline = self._data.library, time.monotonic() + seconds
        library.refresh()
        while not library.complete and time.monotonic() < deadline:
            library.read_more()

    def retry(self) -> None:
        """Count the games that could not be stored when they ended."""
        for count in list(self._unstored.values()):
            count()

    def _settle_for_deletion(self, match: AnyMatch) -> bool:
        """Count a game whose save is to be deleted, and return whether nothing is left to store."""
        if match.over:
            self._count(match)
        self.give_up(match)
        return match.record.id not in self._unstored

    def _finish(self, match: AnyMatch) -> None:
        self._data.is_saved()  # first, since it is the save that the next start catches up from
        record, seated = match.record, self._players.at_table(match.seats)
        is_new = bool(self._owed(match)) if seated else record.id not in self._earned
        self._earned = {
            record.id: {
                seat: Earned(NotRated.COUNTED if seat in seated else NotRated.GUEST)
                for seat, who in enumerate(match.seats)
                if who.is_human or seat in seated
            }
        }
        if is_new:
            # A bot that took over a person's seat wins for neither of them.
            settings, dealt = self._data.settings, record.reclaimed_seats
            winners = (dealt[n] for n in match.result.winners if dealt[n] == match.seats[n])
            settings.evening = settings.evening.with_win(winners)
        self._count(match)

    def _count(self, match: AnyMatch, only: Collection[int] | None = None) -> bool:
        """Count a game for each player who lacks it. Return False if that has to be retried."""
        game_id = match.record.id
        if not game_id:  # an earlier release has counted it
            return True
        if not self._knows_everybody(match):
            self._players.refresh()
        if owed := self._owed(match, only):
            try:
                with one_transaction(each.database for each in self._histories(match).values()):
                    earned = self._enter(match, only)
            except OSError as error:
                log.warning("Could not count the game %s: %s", game_id, error)
                self._data.writer.failures[_TOPIC] = cause_of(error)
                self._unstored[game_id] = partial(self._count, match, only)
                self.earned(match).update(dict.fromkeys(owed, Earned(NotRated.UNSTORED)))
                return False
            self.earned(match).update(earned)
            self._announce(match, earned)
        if self._unstored.pop(game_id, None) and not self._unstored:
            self._data.writer.failures.pop(_TOPIC, None)
        return self._knows_everybody(match)

    def _enter(self, match: AnyMatch, only: Collection[int] | None) -> dict[int, Earned]:
        from game.solo.achievements import award_after_game  # which imports both games

        record, result, histories = match.record, match.result, self._histories(match)
        ratings, earned = self._ratings(match), {}
        for seat in self._owed(match, only):
            history, change = histories[seat], rating_change(match, seat, ratings)
            won = seat in result.winners and match.seats[seat].is_human
            deal, is_rated = deal_key(record.game, record.seed), isinstance(change, RatingChange)
            score, levels = result.scores[seat], record.first_levels
            played = PlayedGame(record.game, deal, len(levels), score, won, is_rated, record.id)
            history.record_game(played, sorted({*levels[:seat], *levels[seat + 1 :]}))
            if isinstance(change, RatingChange):
                history.record_rating(record.game, change.after)
            stars = record_contest(history, match, seat) if record.stop else None
            earned[seat] = Earned(change, stars, award_after_game(history, match, seat, is_rated))
        return earned

    def _announce(self, match: AnyMatch, earned: dict[int, Earned]) -> None:
        seated = self._players.at_table(match.seats)
        for seat, each in earned.items():
            for name in each.achievements:
                self.on_achievement(seated[seat], name)

    def _histories(self, match: AnyMatch) -> dict[int, History]:
        seated = self._players.at_table(match.seats)
        return {seat: self._players.history(player) for seat, player in seated.items()}

    def _owed(self, match: AnyMatch, only: Collection[int] | None = None) -> list[int]:
        """Return the seats for which a game is not counted yet, or `only` those of some players."""
        lacking = self._lacking(match.seats, match.record.id)
        return [seat for seat in lacking if only is None or match.seats[seat].profile in only]

    def _lacking(self, seats: Sequence[Seat], game_id: str) -> list[int]:
        """Return the seats whose players do not have a game in their histories yet."""
        seated = self._players.at_table(seats).items()
        return [seat for seat, each in seated if not self._players.history(each).has_game(game_id)]

    def _is_settled(self, summary: Summary) -> bool:
        is_rated = bool(summary.rated_id and self._ids(summary.seats))
        return is_rated and not self._lacking(summary.seats, summary.rated_id)

    def _ids(self, seats: Sequence[Seat]) -> set[int]:
        return {player.id for player in self._players.at_table(seats).values()}

    def _ratings(self, match: AnyMatch) -> dict[int, Rating]:
        histories = self._histories(match).items()
        return {seat: rating_of(history, match.game.name) for seat, history in histories}

    def _knows_everybody(self, match: AnyMatch) -> bool:
        ids = (seat.profile for seat in match.seats if seat.profile is not None)
        return all(self._players.with_id(each) or self._players.was_removed(each) for each in ids)


def _new_id(record: Record) -> str:
    """Make an id for a new deal. A game that began without one gets the same in every copy."""
    if not record.moves:
        return secrets.token_hex(16)
    digest = sha256(record.setup_text().encode(errors="replace")).hexdigest()
    return f"{deal_key(record.game, record.seed)}/{digest[:32]}"
