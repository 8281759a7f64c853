"""A race stays fair when a phone's link dies without a word."""

import pytest

from game.phones import limits
from game.puzzles.session import COUNTDOWN_SECONDS, PuzzlePhase
from scenes.enigma.race.dropouts import LOST_SECONDS, MOST_STOPS
from scenes.enigma.race.lost_phone import LostPhone
from tests.scenes import solving
from tests.scenes.phones import playing

BEAT_SECONDS = 0.25
QUIET_SECONDS = limits.QUIET_SECONDS
SAND = 12


class Room:
    """Two phones in a race, whose heartbeats the test can stop."""

    def __init__(self, driver, pages, monkeypatch):
        self.driver = driver
        self.mina, self.jo = players = playing.start_race(driver, pages, seed=4, sand=[SAND] * 2)
        self.race = playing.reach_puzzles(driver, players)
        self.clock = self.race.clock
        self._monkeypatch = monkeypatch

    def run(self, seconds, silent=None):
        with self._monkeypatch.context() as patch:
            patch.setattr(limits, "QUIET_SECONDS", QUIET_SECONDS)
            for _ in range(round(seconds / BEAT_SECONDS)):
                for player in (self.mina, self.jo):
                    if player is not silent:
                        player.page.flush()
                self.driver.app.update(BEAT_SECONDS)

    def lose_mina(self):
        self.run(BEAT_SECONDS)
        self.run(LOST_SECONDS + 1, silent=self.mina)

    def bring_mina_back(self):
        self.run(BEAT_SECONDS + COUNTDOWN_SECONDS)
        self.run(BEAT_SECONDS)

    @property
    def moves(self):
        return [move["do"] for move in self.driver.match.record.moves if move["do"] != "choose"]


@pytest.fixture
def room(driver, new_page, monkeypatch):
    return Room(driver, [new_page(), new_page()], monkeypatch)


def test_the_clock_goes_back_to_the_last_heartbeat_and_resumes_after_a_countdown(room):
    room.run(5)
    heard_ms = room.clock.ms
    room.run(30, silent=room.mina)
    assert isinstance(room.driver.scene, LostPhone)
    assert heard_ms - 1000 * BEAT_SECONDS <= room.clock.ms <= heard_ms
    assert not any(runner.session.shows_puzzle for runner in room.race.runners)
    room.run(COUNTDOWN_SECONDS - 1)
    assert (room.race.phase, room.clock.ms <= heard_ms) == (PuzzlePhase.COUNTDOWN, True)
    room.run(2)
    assert room.race.phase is PuzzlePhase.SOLVING


@pytest.mark.parametrize("left", [1, 0.5, 0.25])
def test_no_time_out_falls_on_a_silent_phone(room, left):
    solving.solve(room.jo, solving.bench_of(room.jo.scene))
    room.run((room.clock.deadline_of(0) - room.clock.ms) / 1000 - left)
    room.run(30, silent=room.mina)
    assert room.moves == ["solve"]
    assert room.clock.sand_of([0]).seconds >= left - BEAT_SECONDS / 2
    room.bring_mina_back()
    room.run(2)
    assert room.moves == ["solve", "give_up"]


def test_everybodys_held_piece_is_still_in_hand_afterwards(room):
    benches = [solving.bench_of(player.scene) for player in (room.mina, room.jo)]
    steps = [bench.steps_left()[0] for bench in benches]
    for player, bench, step in zip((room.mina, room.jo), benches, steps, strict=True):
        player.down(bench.home_of(step.piece))
        player.move(bench.area.center)
    room.lose_mina()
    room.bring_mina_back()
    assert [each.in_hand and each.selected for each in benches] == [each.piece for each in steps]
    room.jo.wait()
    room.jo.tap(benches[1].drop_point(steps[1].piece, steps[1].place))
    assert steps[1].piece.place == steps[1].place


def test_going_on_without_a_phone_leaves_its_player_their_sand(room):
    room.mina.page.leave()
    room.driver.wait()
    room.driver.click("without")
    room.jo.wait_until(lambda: room.race.phase is PuzzlePhase.SOLVING)
    room.jo.wait()
    solving.solve(room.jo, solving.bench_of(room.jo.scene))
    room.jo.wait(SAND / 2)
    assert room.moves == ["solve"]
    room.mina.page.open()
    room.mina.wait()
    solving.solve(room.mina, solving.bench_of(room.mina.scene))
    assert room.moves == ["solve", "solve"]


def test_a_race_that_only_absent_phones_are_left_in_can_be_ended(room):
    room.mina.page.leave()
    room.driver.wait()
    room.driver.click("without")
    room.jo.wait_until(lambda: room.race.phase is PuzzlePhase.SOLVING)
    room.jo.wait()
    room.jo.click("give-up")
    room.jo.click("yes")
    room.driver.click("give-up-0")
    assert room.moves == ["give_up", "give_up"]


def test_one_phone_can_stop_a_race_only_so_often(room):
    for _ in range(MOST_STOPS):
        room.lose_mina()
        assert isinstance(room.driver.scene, LostPhone)
        room.bring_mina_back()
    before = room.clock.ms
    room.run(10, silent=room.mina)
    assert room.clock.ms == before + 10_000
