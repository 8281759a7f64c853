"""Stations with wrong clocks score, part, start events, restart and meet again, in any order."""

import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.kiosk import exchange
from game.kiosk.config import Config
from game.kiosk.modes import PuzzleMode
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from tests.game.kiosk.stations import NOON, all_scores, exported, meet

NAMES = "abc"
STATIONS = st.sampled_from(NAMES)
CLOCK_ERRORS = st.sampled_from([0, 1, -24, -493_000, 90_000])  # hours


class Stations(RuleBasedStateMachine):
    """A station that has parted has no folder. One that is back hears of others when it looks."""

    @initialize(errors=st.tuples(*[CLOCK_ERRORS] * len(NAMES)), together=st.booleans())
    def begin(self, errors, together):
        self.temporary = tempfile.TemporaryDirectory()
        self.root = Path(self.temporary.name)
        (self.root / "shared").mkdir()
        self.errors, self.stores = dict(zip(NAMES, errors, strict=True)), {}
        self.earned, self.removed = {}, set()  # for each score's id: its station, event and self
        for name in NAMES:
            self.start(name, together)

    def start(self, name, is_connected):
        if name in self.stores:
            self.stores[name].close()
        config = Config(station=name, share=self.root / "shared" if is_connected else None)
        now = NOON + timedelta(hours=self.errors[name])
        self.stores[name] = store = KioskStore(self.root / name, config, lambda: now)
        if is_connected:
            store.sharing.catch_up()

    def exchange(self, name):
        if sharing := self.stores[name].sharing:
            sharing.catch_up()

    @rule(name=STATIONS)
    def score(self, name):
        store, number = self.stores[name], len(self.earned)
        made = Score.new(PuzzleMode.DUEL, number, store.clock(), f"P{number}")
        assert store.scores.store([made])
        self.earned[made.id] = name, store.scores.event, made
        self.exchange(name)

    @rule(name=STATIONS)
    def remove(self, name):
        scores = self.stores[name].scores
        for best in all_scores(scores)[:1]:
            scores.remove([best])
            self.removed.add(best.id)
        self.exchange(name)

    @rule(name=STATIONS)
    def new_event(self, name):
        self.stores[name].start_event()
        self.exchange(name)

    @rule(name=STATIONS)
    def reopen_the_oldest(self, name):
        self.stores[name].reopen(self.stores[name].events()[0].id)
        self.exchange(name)

    @rule(name=STATIONS, is_connected=st.booleans())
    def restart(self, name, is_connected):
        self.start(name, is_connected)

    @rule(keeps_both=st.booleans())
    def all_meet_and_staff_answer(self, keeps_both):
        for name in NAMES:
            if not self.stores[name].sharing:
                self.start(name, True)
        stores = list(self.stores.values())
        meet(stores)
        for store in stores:
            for rival in store.sharing.rivals:
                store.combine(rival.opening.event) if keeps_both else store.reopen(
                    store.scores.event
                )
                meet([store, *stores])
        boards = [all_scores(store.scores) for store in stores]
        assert boards[0] == boards[1] == boards[2]
        assert not any(store.sharing.rivals for store in stores)
        for store in stores:  # no score of the standing event is missing from its boards
            resolve = store.scores.events.resolve
            due = {
                key for key, (_, e, _) in self.earned.items() if resolve(e) == store.scores.event
            }
            assert due - self.removed <= {each.id for each in boards[0]}

    @invariant()
    def each_score_stays_in_the_event_in_which_it_was_earned(self):
        for key, (name, event, made) in self.earned.items():
            scores = self.stores[name].scores
            rows = {row.id: row for row in scores.rows_of(scores.events.resolve(event))}
            assert rows[key].score == made or key in self.removed

    def teardown(self):
        for name, store in self.stores.items():
            path = self.root / f"{name}.csv"
            exchange.export(map(store.boards_of, store.scores.events.in_order()), path)
            store.close()
            found = Counter(exported(path))
            assert set(found) <= {made for *_, made in self.earned.values()}
            for key, (station, _, made) in self.earned.items():
                assert found[made] <= 1
                assert found[made] or station != name or key in self.removed
        self.temporary.cleanup()


TestStations = Stations.TestCase
TestStations.settings = settings(
    max_examples=12, stateful_step_count=16, derandomize=True, deadline=None
)
