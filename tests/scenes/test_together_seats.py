"""Taking seats, and whose device acts at the table."""

from dataclasses import replace

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A

from game.base.errors import UsageError
from game.base.text import say
from game.commands.arguments import parse
from game.commands.devices import devices_by_seat
from game.core.seats import SeatKind
from scenes.input.devices import KEYBOARD, LEFT_KEYS, MOUSE, RIGHT_KEYS, TOUCH, Device, DeviceKind
from scenes.table.pause import Pause
from scenes.table.undo_request import UndoRequest

PAD = Device(DeviceKind.PAD, 0)  # the one that `driver.pad` presses


def given(seats, devices):
    args = parse(["play", "amunre", "--seats", seats, "--devices", devices])
    return devices_by_seat(args.devices, args.plan.seats)


def play_until(driver, condition):
    """Make the bots' moves for the humans, until the condition holds."""
    while not condition():
        request = driver.match.move_request(driver.match.waiting[0])
        driver.scene.play(replace(request, level=SeatKind.EASY).answer())
        driver.scene.catch_up()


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
    driver.app.given_devices = given("human,human,human", "pad,mouse,pad")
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
    assert (match.length, driver.notice) == (0, say("couch.turn", name="Mira"))
    take_a_tile(driver, devices[0])
    assert match.length == 1


def test_anybody_can_pause(driver):
    driver.start("enigma", "human,human", devices=(MOUSE, PAD), first=0)
    driver.pad(pygame.K_ESCAPE)
    assert isinstance(driver.scene, Pause)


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
