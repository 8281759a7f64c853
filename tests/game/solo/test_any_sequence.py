"""Whatever happens to players and games, each result belongs to whoever earned it, once."""

import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from game.core.looks import Portrait
from game.core.seats import Seat, SeatKind
from game.match.match import Match
from game.solo.ledger import ResultLedger
from game.storage.autosave import SaveLock
from game.storage.data_folder import DataFolder
from game.storage.opening import open_record
from game.storage.players import FIRST
from tests.game.solo.games import BOT, LENGTH, LOSER, WINNER, dealt, play
from tests.game.support import quick

NAMES = st.sampled_from(["Ann", "Bo", "Mira", "보라"])  # few, so that names change hands
PICKS = st.integers(0, 11)
at_a_table = precondition(lambda self: self.match is not None)


def pick(items, number):
    return items[number % len(items)]


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.names = {FIRST: ""}  # of the players who should exist, by id
        self.results = {}  # by game: whether each player won it
        self.start()

    def start(self):
        self.data = DataFolder(self.folder)
        self.players, self.ledger, self.match = self.data.players, ResultLedger(self.data), None
        self.ledger.catch_up()

    def sit_down(self, match, lock=None):
        self.ledger.follow(match)
        self.data.start_autosave(match, lock)
        self.match = match

    def expect(self, is_won):
        seats = self.match.seats
        earned = {seats[WINNER].profile: is_won, seats[LOSER].profile: False}
        self.results.setdefault(self.match.record.id, earned)

    @initialize(name=NAMES, winner=PICKS, loser=PICKS)
    def begin(self, name, winner, loser):
        self.add(name)
        self.deal(winner, loser)

    @rule(name=NAMES)
    def add(self, name):
        self.names[self.players.add(name, Portrait.CAT).id] = name

    @rule(who=PICKS, name=NAMES)
    def rename_and_choose(self, who, name):
        player = pick(self.players.all, who)._replace(name=name)
        self.players.edit(player)
        self.players.choose(player)
        self.names[player.id] = name

    @rule(who=PICKS)
    def remove(self, who):
        if (player := pick(self.players.all, who)).id != FIRST:
            self.players.remove(player)
            del self.names[player.id]

    @rule(winner=PICKS, loser=PICKS)
    def deal(self, winner, loser):
        seats = [*(each.seat for each in self.players.all), Seat("Ann", SeatKind.HUMAN), BOT]
        first = seats.pop(winner % len(seats))
        self.sit_down(dealt(first, pick(seats, loser)))
        play(self.match, LENGTH - 1)

    @at_a_table
    @rule(killed=st.booleans())
    def finish(self, killed):
        self.expect(is_won=True)
        if killed:  # between the save and the count
            self.match.on_over = None
        play(self.match)
        self.restart(None) if killed else self.leave()

    @at_a_table
    @rule()
    def give_up(self):
        if self.match.record.rated:
            self.expect(is_won=False)
        self.ledger.give_up(self.match)
        self.leave()

    @at_a_table
    @rule()
    def leave(self):
        self.data.stop_autosave()
        self.match = None

    @rule(which=PICKS)
    def resume_or_play_on(self, which):
        self.leave()
        path = pick(sorted(self.data.saves.glob("*.json"), key=_age), which)
        if (match := open_record(path).match).over:
            self.sit_down(Match(replace(match.record, moves=match.record.moves[:-1])))
        else:
            self.sit_down(match, SaveLock(path))

    @rule(lost=st.sampled_from([None, "players.sqlite", "saves-index.jsonl"]))
    def restart(self, lost):
        self.data.close()
        if lost:
            (self.folder / lost).write_bytes(b"rubbish" * 99)
        self.start()
        self.check()

    def check(self):
        assert {each.id: each.name for each in self.players.all} == self.names
        for player in self.players.all:
            own = Counter(each[player.id] for each in self.results.values() if player.id in each)
            history = self.players.history(player)
            wins, rated = history.wins("amunre"), history.latest_rated_wins(99)
            assert (wins.played, wins.won) == (own.total(), own[True])
            assert len(history.ratings("amunre", 99)) == len(rated)

    def teardown(self):
        self.restart(None)
        self.data.close()
        shutil.rmtree(self.folder)


def _age(path):
    return path.stat().st_mtime_ns


TestHousehold = Household.TestCase
TestHousehold.settings = settings(quick(12), stateful_step_count=20)
