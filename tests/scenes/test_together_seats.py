"""Taking seats, and whose device acts at the table."""

import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_X as X

from game.base.errors import UsageError
from game.base.text import say
from game.commands.arguments import parse
from game.commands.devices import devices_by_seat
from game.core.seats import Seat, SeatKind
from game.storage.evening import Evening
from game.storage.settings import Settings
from scenes.input.devices import KEYBOARD, LEFT_KEYS, MOUSE, RIGHT_KEYS, TOUCH, Device, DeviceKind
from scenes.stack import routes
from scenes.table.pause import TablePause
from scenes.table.undo_request import UndoRequest
from tests.scenes.driver import plan
from tests.scenes.setting_up import click, open_guest, set_seats

EVENING = Path(__file__).parents[1] / "fixtures" / "formats" / "settings-1-evening.json"
PAD = Device(DeviceKind.PAD, 0)  # the one that `driver.pad` presses


def given(seats, devices):
    args = parse(["play", "amunre", "--seats", seats, "--devices", devices])
    return devices_by_seat(args.devices, args.plan.seats)


def play_until(driver, condition):
    """Make the bots' moves for the humans, until the condition holds."""
    while not condition():
        request = driver.match.move_request(driver.match.waiting[0])
        driver.scene.session.play(replace(request, level=SeatKind.EASY).answer())
        driver.scene.session.catch_up()


def test_listed_devices_go_to_the_human_seats_in_order():
    assert given("human,easy,human,human,human", "pad,keys,pad,keys") == {
        0: ("pad", 0),
        2: ("keys", 1),
        3: ("pad", 1),
        4: ("keys", 2),
    }


@pytest.mark.parametrize("devices", ["mouse", "mouse,pad,pad", "mouse,wand", ""])
def test_a_wrong_list_of_devices_is_refused(devices):
    with pytest.raises(UsageError, match="--devices"):
        given("human,human", devices)


def test_a_listed_pad_takes_its_seat_when_it_is_plugged_in(driver, pads):
    first = pads.plug_in(driver)
    driver.app.table.expect(given("human,human,human", "pad,mouse,pad"))
    driver.start("amunre", "human,human,human")
    seating = driver.stack.window.seating
    assert seating.devices == {0: first.device, 1: MOUSE}
    second = pads.plug_in(driver)
    assert seating.device_of(2) == second.device


def take_a_tile(driver, device):
    point = driver.targets()["weights"].rect.center
    if device in (MOUSE, TOUCH):
        (driver.tap if device == MOUSE else driver.touch)(point)
        return
    key = pygame.K_SPACE if device == LEFT_KEYS else pygame.K_RETURN
    for _ in range(2):  # the first press may only show the focus
        if not driver.match.length:
            (driver.pad if device == PAD else driver.key)(key)


@pytest.mark.parametrize(
    "devices", [(PAD, MOUSE), (MOUSE, PAD), (TOUCH, KEYBOARD), (LEFT_KEYS, RIGHT_KEYS)]
)
def test_only_the_seat_in_turn_acts(driver, devices):
    match = driver.start("enigma", "human,human", devices=devices, first=0)
    take_a_tile(driver, devices[1])
    assert match.length == 0
    assert driver.notice.startswith("It is Mira’s turn")
    take_a_tile(driver, devices[0])
    assert match.length == 1


def test_anybody_can_pause_and_no_rivals_button_resumes(driver):
    driver.start("enigma", "human,human", devices=(KEYBOARD, PAD), first=0)
    table = driver.scene
    for resume in (partial(driver.pad, pygame.K_ESCAPE), partial(driver.click, "resume")):
        driver.pad(pygame.K_ESCAPE)
        driver.wait()
        for key in (pygame.K_RETURN, pygame.K_ESCAPE):
            driver.key(key)
            assert isinstance(driver.scene, TablePause)
        assert driver.notice.startswith(f"{table.session.name_of(1)} opened this")
        resume()
        assert driver.scene is table


def test_the_rules_stay_open_for_the_reader_who_has_no_device_of_their_own(driver):
    driver.start("amunre", "human,human", devices=(PAD,))
    table = driver.scene
    driver.key(pygame.K_F1)
    driver.pad(pygame.K_ESCAPE)
    assert driver.scene is not table
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is table


def test_anybody_resumes_once_the_pad_that_paused_is_unplugged(driver, pads):
    pauser, rival = (pads.plug_in(driver) for _ in range(2))
    driver.start("enigma", "human,human", devices=(rival.device, pauser.device), first=0)
    for pad in (pauser, rival):
        pads.tap(driver, pygame.CONTROLLER_BUTTON_B, pad)
        assert isinstance(driver.scene, TablePause)
    pauser.unplug()
    pads.pump(driver)
    pads.tap(driver, pygame.CONTROLLER_BUTTON_B, rival)
    assert not isinstance(driver.scene, TablePause)


def test_a_free_pad_takes_the_turn_of_one_that_was_unplugged(driver, pads):
    lost, rival, spare = (pads.plug_in(driver) for _ in range(3))
    match = driver.start("enigma", "human,human", devices=(lost.device, rival.device), first=0)
    lost.unplug()
    pads.pump(driver)
    for pad, moves in ((rival, 0), (spare, 1)):
        for _ in range(2):
            pads.tap(driver, A, pad)
        assert match.length == moves
    assert driver.stack.window.seating.device_of(0) == spare.device


def after_a_bid(driver):
    """Return the match, once the pad has bid and it is the mouse's turn."""
    match = driver.start("amunre", "human,human,human", devices=(PAD, MOUSE, KEYBOARD), pharaoh=0)
    play_until(driver, lambda: match.view(None).table.phase == "bid" and match.waiting == (1,))
    driver.wait()
    return match


def test_undoing_anothers_move_needs_their_consent(driver):
    match = after_a_bid(driver)
    length = match.length
    driver.click("undo")
    driver.click("yes")
    driver.key(pygame.K_ESCAPE)  # of the third player
    assert isinstance(driver.scene, UndoRequest)
    assert match.length == length
    driver.press("yes", pad=True)
    assert (match.length, match.waiting) == (length - 1, (0,))


def test_a_player_takes_back_their_own_move_from_the_pause_menu(driver):
    match = after_a_bid(driver)
    driver.pad(pygame.K_ESCAPE)
    driver.wait()
    driver.press("undo", pad=True)
    assert match.waiting == (0,)


def test_four_pads_join_in_the_order_of_their_presses_and_a_fifth_is_told_why_not(driver, pads):
    plugged = [pads.plug_in(driver) for _ in range(5)]
    driver.click("enigma")
    for index, button in ((2, A), (0, X), (0, X), (3, A), (1, A), (4, X)):
        pads.tap(driver, button, plugged[index])
    assert driver.notice == say("setup.full")
    assert any(text.startswith("Mira: Pad 3") for text in driver.texts())
    driver.click("start")
    assert all(seat.is_human for seat in driver.match.seats)
    held = driver.stack.window.seating.devices
    assert held == dict(enumerate(plugged[index].device for index in (2, 0, 3, 1)))


def test_a_seats_dialog_at_set_up_is_closed_by_its_opener_and_not_by_a_rival(driver, pads):
    rival, opener = (pads.plug_in(driver) for _ in range(2))
    driver.click("enigma")
    setup = driver.scene
    pads.tap(driver, X, rival, opener)
    setup.focus.move_to("seat-1")
    pads.tap(driver, A, opener)
    pads.tap(driver, A, opener)
    for pad in (rival, opener):
        assert driver.scene is not setup
        pads.tap(driver, pygame.CONTROLLER_BUTTON_B, pad)
    assert driver.scene is setup


def test_the_mouse_two_fingers_and_two_players_at_the_keyboard_join(driver):
    driver.click("amunre")
    set_seats(driver, "human,human,human,human")
    for seat, device in enumerate(("mouse-0", "touch-0", "touch-1", "keys-0")):
        click(driver, f"seat-{seat}", "device", device, "close")
    assert driver.scene.roster.devices[3] == KEYBOARD
    driver.key(pygame.K_w)
    driver.click("start")
    held = [MOUSE, TOUCH, Device(DeviceKind.TOUCH, 1), RIGHT_KEYS, LEFT_KEYS]
    assert driver.stack.window.seating.devices == dict(enumerate(held))


def test_typing_a_name_joins_nobody(driver):
    driver.click("amunre")
    roster = driver.scene.roster
    open_guest(driver)
    driver.click("name")
    driver.key(pygame.K_w, "w")
    driver.type("w")
    assert (roster.seats[-1].name, roster.devices) == ("w", {})


def test_seats_share_a_device_and_change_it_in_the_pause_menu(driver):
    click(driver, "amunre", "seat-1", "person", "guest")
    for seat in ("seat-0", "seat-1"):
        click(driver, seat, "device", "mouse-0", "close")
    driver.click("start")
    seating = driver.stack.window.seating
    assert seating.devices == {0: MOUSE, 1: MOUSE}
    click(driver, "menu", "seats", "device-0")
    driver.pad(pygame.K_f)
    driver.wait()
    click(driver, "close", "restart", "yes")
    assert seating.devices == {0: PAD, 1: MOUSE}


def test_taking_another_seats_colour_or_portrait_swaps_them(driver):
    click(driver, "enigma", "seat-1", "person", "guest", "seat-0")
    click(driver, "colour-amber", "portrait-jackal", "close", "start")
    assert driver.scene.looks[:2] == (("amber", "jackal"), ("blue", "cat"))


def test_the_players_and_their_wins_carry_over_to_the_other_game_and_the_next_run(launch):
    first = launch()
    click(
        first, "amunre", "seat-2", "remove", "seat-0", "colour-rose", "device", "mouse-0", "close"
    )
    first.key(pygame.K_p)
    first.click("start")
    match = first.match
    play_until(first, lambda: match.over)
    first.go(routes.GameOver())
    first.data.writer.wait()

    second = launch()
    click(second, "enigma", "start")
    assert second.match.seats == match.seats
    assert second.stack.window.seating.devices == {0: MOUSE, 1: RIGHT_KEYS}
    assert second.data.settings.evening.tally(match.seats) == dict.fromkeys(match.result.winners, 1)
    second.go(routes.Setup("amunre"))
    second.wait()
    click(second, "more", "clear-wins", "yes")
    assert not second.data.settings.evening.tally(match.seats)


def test_a_continued_game_gives_each_player_their_device_again(launch):
    first = launch()
    first.start("amunre", "human,human", devices=(KEYBOARD, MOUSE))
    (save,) = first.saved_games()
    second = launch()
    second.go(routes.ResumeSave(save))
    assert second.stack.window.seating.devices == {0: KEYBOARD, 1: MOUSE}


def test_an_evening_of_format_1_opens_whole(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(EVENING, tmp_path / "data" / "settings.json")
    driver = launch()
    evening = driver.data.settings.evening
    assert json.loads(json.dumps(evening.to_json())) == json.loads(EVENING.read_bytes())["evening"]
    driver.click("enigma")
    assert [seat.name for seat in driver.scene.roster.seats if seat.is_human] == ["Ann", "민수"]
    assert driver.scene.roster.devices == {2: RIGHT_KEYS}  # Ann's pad is not plugged in


@pytest.mark.parametrize(
    ("damage", "seats", "wins"),
    [
        ({"format": 2}, 0, 0),
        ({"seats": 3}, 0, 2),
        ({"players": [{"name": 1}, {"name": "Ann", "wins": 7}]}, 3, 7),
    ],
)
def test_what_is_sound_of_a_damaged_evening_is_kept(tmp_path, damage, seats, wins):
    stored = json.loads(EVENING.read_bytes())
    stored["evening"] |= damage
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    evening = Settings(tmp_path / "settings.json").evening
    assert (len(evening.seats), evening.tally([Seat("Ann", SeatKind.HUMAN)])[0]) == (seats, wins)


def test_a_bot_makes_room_when_five_seats_go_on_to_enigma():
    seats = plan("amunre", "human,easy,hard,human,human").seats
    table = Evening(seats).table("enigma", plan("enigma", "human,easy", sand=[9, 9], grade=4))
    assert (table.seats, table.options) == ((*seats[:2], *seats[3:]), {"grade": 4})
