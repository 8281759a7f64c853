"""Both games on phones, by touches over real sockets."""

import pytest
from pygame import Vector2

from game.base.text import say
from game.match.registry import GAMES
from game.puzzles.session import COUNTDOWN_SECONDS, PuzzlePhase
from scenes.enigma.race.lost_phone import LostPhone
from scenes.enigma.race.scene import RaceScene
from scenes.input.devices import MOUSE, phone
from tests.scenes import solving, together
from tests.scenes.phones import playing
from tests.scenes.phones.pages import SIDEWAYS, difference


@pytest.mark.parametrize(("game", "kinds"), [("enigma", 2), ("amunre", 5)])
def test_every_decision_is_made_on_a_phone(driver, new_page, monkeypatch, game, kinds):
    seen, make_move = set(), playing.make_move

    def note_kind(player, move):
        seen.add(type(move))
        make_move(player, move)

    monkeypatch.setattr(playing, "make_move", note_kind)
    bots = ["easy"] * (max(GAMES[game].seat_counts) - 2)
    players = playing.sit_down(driver, game, [new_page(), new_page(SIDEWAYS)], bots)
    playing.play_until(driver, players, lambda: len(seen) == kinds)


def test_all_four_workbenches_are_solved_at_once(driver, new_page):
    players = playing.start_race(driver, [new_page() for _ in range(4)], seed=4)
    live_race = playing.reach_puzzles(driver, players)
    players[1].page.turn(SIDEWAYS)
    players[1].page.look()
    playing.finish_race(driver, players)
    assert live_race.phase is PuzzlePhase.DONE


def test_a_phone_races_beside_the_mouse(driver, new_page):
    (player,) = playing.sit_down(driver, "enigma", [new_page()], ["human"], first=0)
    driver.click("close")
    driver.stack.window.seating.give(1, MOUSE)
    mouse = together.MousePlayer(driver, 1)
    driver.click("shards")
    assert (driver.match.length, "Mina" in driver.notice) == (0, True)
    player.click("shards")
    mouse.wait_until(lambda: driver.scene.actor == 1)
    mouse.click("weights")
    mouse.wait_until(lambda: isinstance(driver.scene, RaceScene))
    live_race = driver.scene.live_race
    mouse.wait()
    mouse.click("ready")
    player.click("ready")
    mouse.wait_until(lambda: live_race.phase is PuzzlePhase.SOLVING)
    mouse.solve()
    solving.solve(player, solving.bench_of(player.scene))
    assert [runner.solved_ms is not None for runner in live_race.runners] == [True, True]


def test_a_waiting_phone_is_told_whose_turn_it_is_gets_nothing_and_cannot_move(driver, new_page):
    mina, jo = playing.sit_down(driver, "enigma", [new_page(), new_page()], first=0)
    assert (jo.standby.seat, jo.standby.text) == (1, say("couch.turn", name="Mina"))
    jo.page.look()
    before = len(jo.page.received)
    for control in mina.targets().values():
        jo.page.touch("down", *mina.pixel(control.rect.center))
        jo.page.touch("up", *mina.pixel(control.rect.center))
    jo.wait(30)
    jo.page.look()
    assert (driver.match.length, len(jo.page.received)) == (0, before)
    mina.click("shards")
    jo.wait_until(lambda: not jo.standby)
    jo.page.look()
    assert len(jo.page.messages("buzz")) == 1


@pytest.fixture
def race(driver, new_page):
    """Two phones in mid-race. The first has placed a piece."""
    players = playing.start_race(driver, [new_page(), new_page()], seed=4)
    live_race = playing.reach_puzzles(driver, players)
    playing.put(players[0], solving.wanted_layout(solving.bench_of(players[0].scene))[0])
    players[0].wait(2)
    return live_race, *players


def test_a_drop_stops_the_clock_and_coming_back_returns_the_same_pieces(driver, race):
    live_race, mina, jo = race
    before, ms = mina.page.look().copy(), live_race.clock.ms
    mina.page.leave()
    jo.wait(100)
    assert (type(driver.scene), live_race.clock.ms) == (LostPhone, ms)
    assert jo.standby.text == say("phone.waits_for_phone", name="Mina")
    mina.page.open()
    for seconds in (0, COUNTDOWN_SECONDS):
        mina.wait(seconds)
    assert difference(mina.page.look(), before) < 0.002
    mina.wait()
    playing.finish_race(driver, [mina, jo])


def test_a_lost_phones_seat_goes_to_the_mouse_with_its_pieces(driver, race):
    _, mina, _ = race
    pieces = solving.bench_of(mina.scene).saved_pieces()
    mina.page.leave()
    driver.wait()
    for name in ("seats", "device-0", "mouse-0", "close"):
        driver.click(name)
    driver.wait_until(lambda: driver.scene.seat_panes())
    assert solving.bench_of(driver.scene.seat_panes()[0]).saved_pieces() == pieces
    assert driver.stack.window.seating.devices == {0: MOUSE, 1: phone(2)}


def test_a_lost_phones_seat_goes_to_a_bot(driver, race):
    _, mina, jo = race
    mina.page.leave()
    driver.wait()
    driver.click("seats")
    driver.click("seat-0-bot")
    driver.click("level-1")
    driver.click("close")
    driver.wait_until(lambda: not jo.standby)
    assert list(driver.scene.live_race.clock.seats) == [1]


def test_a_slow_page_skips_pictures_and_ends_with_the_right_one(driver, race):
    _, mina, _ = race
    mina.page.look()
    before = len(mina.page.messages("picture"))
    for step in solving.wanted_layout(solving.bench_of(mina.scene))[:2]:
        playing.put(mina, step)
        mina.wait(1)
    mina.page.flush()
    assert len(mina.page.messages("picture")) == before + 1
    patched = mina.page.look().copy()
    assert difference(patched, mina.page.open().look()) < 0.002


def test_a_held_piece_is_sent_once_and_the_page_moves_it(driver, race):
    _, mina, _ = race
    bench = solving.bench_of(mina.scene)
    slot = Vector2(bench.home_of(solving.wanted_layout(bench)[0].piece))
    mina.down(slot)
    mina.page.look()
    assert mina.page.messages("picture")[-1]["grip"]
    before = len(mina.page.received)
    for step in range(1, 9):
        mina.move(slot + Vector2(0, 10 * step))
        mina.page.look()
    assert len(mina.page.received) == before


def test_a_phones_move_is_taken_back_only_if_it_agrees(driver, new_page):
    mina, _ = playing.sit_down(driver, "amunre", [new_page(), new_page()], pharaoh=0)
    mina.wait()
    mina.click("suggestion-0")
    mina.click("confirm")
    driver.click("undo")
    driver.click("yes")
    assert driver.match.length == 1
    mina.click("no")
    assert (driver.match.length, driver.scene.is_overlay) == (1, False)
    driver.wait()
    driver.click("undo")
    mina.wait()
    mina.click("yes")
    assert driver.match.length == 0


def test_nothing_sent_to_a_phone_changes_with_anothers_sealed_offer(launch, new_page, tmp_path):
    def traffic(cards):
        driver = launch(data=tmp_path / str(cards.start))
        mina, jo = playing.start_offering(driver, [new_page(host=driver), new_page(host=driver)])
        jo.page.look()
        jo.page.received.clear()
        for card in playing.gold_of(mina)[cards]:
            playing.press(mina, f"gold-{card}")
            jo.page.look()
        mina.click("confirm")
        playing.press(jo, "gold-0")
        jo.page.look()
        return driver.match.record.moves[-1], jo.page.received

    (nothing, first), (much, second) = traffic(slice(0, 1)), traffic(slice(1, None))
    assert sum(nothing["gold"]) == 0 < sum(much["gold"])
    assert first == second != []


def test_a_tap_on_a_picture_that_is_out_of_date_answers_nothing(driver, new_page):
    mina, jo = playing.sit_down(driver, "enigma", [new_page(), new_page()], first=0)
    jo.take_in()
    mina.click("shards")
    jo.wait_until(lambda: not jo.standby)
    jo.wait(60)  # the link is slow, and the page still shows whose turn it was

    def tap():
        for stroke in ("down", "up"):
            jo.page.touch(stroke, *jo.pixel(jo.targets()["weights"].rect.center))
        return driver.match.length

    assert tap() == 1
    jo.page.confirm()
    jo.wait(0.5)
    assert tap() == 1
    jo.wait(0.1)
    assert tap() == 2
