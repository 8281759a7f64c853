"""Four phones in Chromium play a game while, at random, all that can go wrong does."""

import math
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager, suppress
from random import Random
from unittest.mock import patch

from game.phones import limits
from game.phones.addresses import Endpoint
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.scene import RaceScene
from scenes.stack import routes
from scenes.table.results import ResultsScene
from tests.game.commands.shell import sandglass
from tests.scenes.driver import Driver
from tests.scenes.phones import playing
from tests.scenes.phones.browser import SIDEWAYS, UPRIGHT, BrowserPage, chromium, game_time
from tests.scenes.phones.pages import PhonePlayer
from tests.scenes.phones.relay import Relay

MISHAPS = ("lock", "lose_link", "reload", "forget", "restart")
_QUIET_SECONDS = limits.QUIET_SECONDS


class _StartOver(Exception):
    """Breaks off the players' turn: their host is a new one, or the soak is over."""


@contextmanager
def soak(folder, game, seed):
    with ExitStack() as stack:
        stack.enter_context(game_time())
        yield Soak(stack, stack.enter_context(chromium()), folder, game, seed)


class Soak:
    """A mishap may come before any move, and in a race before any piece is put in."""

    def __init__(self, stack, browser, folder, game, seed):
        self.happened = Counter()
        self._stack, self._folder, self._rng = stack, folder, Random(seed)
        self._due, self._dropped = [], set()
        self.driver = stack.enter_context(closing(Driver(folder)))
        self.driver.lobby.switch_on(Endpoint())
        self._relays = [
            stack.enter_context(closing(Relay(self.driver.lobby.address))) for _ in range(4)
        ]
        self._pages = [
            BrowserPage(browser, self.driver, size, relay.address)
            for size, relay in zip((UPRIGHT, SIDEWAYS) * 2, self._relays, strict=True)
        ]
        self.players = playing.sit_down(self.driver, game, self._pages, seed=seed)

    def play(self, chance, in_race_chance, most=math.inf):
        """Play to the results, or until `most` mishaps have happened."""

        def after_a_mishap(act, chance):
            def acting(player, what):
                if self._rng.random() < chance:
                    self._befall()
                if is_over():
                    raise _StartOver
                act(player, what)

            return acting

        def is_over():
            return self.happened.total() >= most or isinstance(self.driver.scene, ResultsScene)

        with patch.multiple(
            playing,
            make_move=after_a_mishap(playing.make_move, chance),
            put=after_a_mishap(playing.put, in_race_chance),
        ):
            while not is_over():
                with suppress(_StartOver):
                    playing.play_until(self.driver, self.players, is_over)
        assert [error for page in self._pages for error in page.errors] == []
        assert "give_up" not in [move["do"] for move in self.driver.match.record.moves]

    def referee(self):
        """Return the referee's verdict on the one save, which must hold every move."""
        (save,) = self.driver.saved_games()
        verdict = sandglass("referee", save)
        assert verdict.returncode == 0, verdict.stdout + verdict.stderr
        return verdict.stdout.strip()

    @property
    def _race(self):
        races = (each for each in self.driver.stack.scenes if isinstance(each, RaceScene))
        return next((scene.live_race for scene in races), None)

    def _befall(self):
        """Let the next mishap happen, and check that it changes nothing."""
        race, moves = self._race, self.driver.match.record.moves
        # A race stops only so often for one phone.
        seats = [seat for seat in range(4) if not race or (race, seat) not in self._dropped]
        if not seats:
            return
        self._due = self._due or self._rng.sample(MISHAPS, len(MISHAPS))
        mishap, seat = self._due.pop(), self._rng.choice(seats)
        self._dropped.add((race, seat))
        self.happened[mishap, "in a race" if race else "at the table"] += 1
        before = race and (race.clock.ms, self._pieces())
        getattr(self, f"_{mishap}")(seat)
        self._wait_for_everybody()
        assert self.driver.match.record.moves == moves, mishap
        for index, page in enumerate(self._pages):
            guest = self.driver.data.settings.guest_list.holder_of(page.evaluate("recall('token')"))
            assert self.driver.stack.window.seating.device_of(index).number == guest.number, mishap
            assert self.driver.match.seats[index].name == guest.name == playing.NAMES[index], mishap
        if before:
            self._wait_for(lambda: self._race)
            assert self._race.clock.ms <= before[0] + 1, mishap
            assert self._pieces() == before[1], mishap
        if mishap == "restart":
            raise _StartOver
        self._wait_for(lambda: not race or race.phase is PuzzlePhase.SOLVING)

    def _pieces(self):
        return {runner.seat: runner.bench.saved_pieces() for runner in self._race.running}

    def _wait_for(self, condition):
        self.players[0].wait_until(condition, step=0.1)

    def _wait_for_everybody(self):
        for page in self._pages:
            page.until(lambda page=page: page.shows_pane() and len(self.driver.lobby.pages) == 4)
        self.driver.wait(0)

    def _stay_away(self, seat):
        """Wait until the host has missed a phone, and then for a minute of the game's time."""
        seating = self.driver.stack.window.seating
        self._pages[seat].until(lambda: seating.lacks_phone(seat))
        if self._race is None or seat in self._race.clock.running:
            self.players[0].wait(60)

    def _lock(self, seat):
        self._pages[seat].set_locked(True)
        self._stay_away(seat)
        self._pages[seat].set_locked(False)

    def _lose_link(self, seat):
        """The link dies without a word. Meanwhile the game's time is the real one."""
        page, seating = self._pages[seat], self.driver.stack.window.seating
        self._relays[seat].is_dead = True
        time.sleep(_QUIET_SECONDS)
        self.driver.app.update(0)
        with patch.object(limits, "QUIET_SECONDS", _QUIET_SECONDS):
            while not seating.lacks_phone(seat) or page.shows_pane():
                time.sleep(0.1)
                is_racing = self._race is None or seat in self._race.clock.running
                self.driver.app.update(0.1 * is_racing)
        self._stay_away(seat)
        self._relays[seat].is_dead = False

    def _reload(self, seat):
        self._pages[seat].tab.reload()

    def _forget(self, seat):
        """The player scans the code in another browser, and the big screen confirms their seat."""
        page = self._pages[seat]
        page.evaluate("localStorage.clear()")
        page.open()
        self._stay_away(seat)
        own = f"#choices button:text-is('{playing.NAMES[seat]}')"
        page.until(lambda: page.tab.is_visible(own))
        page.tab.tap(own)
        page.until(lambda: self.driver.lobby.claims)
        self.driver.wait()
        self.driver.tap(self.driver.targets()["yes"].rect.center)

    def _restart(self, _):
        self.driver.close()
        for page in self._pages:
            page.driver = None
            page.until(lambda page=page: not page.shows_pane())
        driver = self.driver = self._stack.enter_context(closing(Driver(self._folder)))
        driver.go(routes.ResumeSave(*driver.saved_games()))
        driver.wait()
        driver.click("on")
        for page in self._pages:
            page.driver = driver
        self.players = [PhonePlayer(driver, each.page, each.name) for each in self.players]
