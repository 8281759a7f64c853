"""Laying a tile on a phone of 360 × 640, on a map that is too large for a finger."""

from dataclasses import replace

import pytest
from pygame import Vector2

from game.core.devices import DeviceKind, DeviceName
from game.core.seats import SeatKind, seats_for
from game.enigma.moves import Choose, Lay
from game.match.match import Match
from game.phones.addresses import Endpoint
from scenes.enigma.map import tiles
from tests.game.enigma.staging import new_game, race
from tests.scenes.phones.pages import PhonePlayer
from tests.scenes.phones.playing import press

FACE = "NE:010 S W"


def sit_at(driver, page, match):
    driver.lobby.switch_on(Endpoint())
    player = PhonePlayer(driver, page.open().join("Mina"), "Mina")
    driver.app.table.expect({0: DeviceName(DeviceKind.PHONE, 1)})
    driver.app.table.sit_down(Match(replace(match.record, seats=seats_for([SeatKind.HUMAN] * 2))))
    player.wait_until(lambda: not player.standby)
    player.take_in()
    return player


@pytest.fixture
def player(driver, new_page):
    match = new_game(faces=[FACE] * 17)
    for x in range(1, 16):
        race(match, 0, None).play(Lay(0, x, 0, 0))
    return sit_at(driver, new_page((360, 640)), race(match, 0, None))


def test_a_tap_on_the_whole_map_lays_the_tile_there_and_zooms_in(player):
    pane = player.scene
    camera = pane.map.camera
    assert camera.tile_size < pane.form.least_target
    player.tap(camera.point_of((12, 1)))
    player.wait()
    assert pane.lay.draft.square == (12, 1)
    assert camera.shows((12, 1), share=1)
    assert camera.tile_size >= pane.form.least_target


def test_a_tile_that_was_dragged_out_of_sight_is_shown_and_not_confirmed(driver, player):
    camera, made = player.scene.map.camera, driver.match.length
    player.tap(camera.point_of((12, 1)))
    player.wait()
    left, top = camera.frame.topleft
    player.drag((left + 20, top + 20), (camera.frame.right - 20, top + 20))
    player.wait()
    assert not camera.shows((12, 1))
    press(player, "confirm")
    assert (driver.match.length, camera.shows((12, 1))) == (made, True)
    player.click("confirm")
    assert (driver.match.record.moves[made]["x"], driver.match.record.moves[made]["y"]) == (12, 1)


def test_cells_in_hand_are_a_finger_apart_and_a_near_miss_does_not_turn_the_tile(player):
    pane = player.scene
    player.tap(pane.map.camera.point_of((3, 1)))
    draft, hand = pane.lay.draft, pane.lay.hand.rect
    cells = [hand.center + tiles.cell_offset(draft.face, (0, n)) * hand.width for n in range(3)]
    assert Vector2(player.pixel(cells[0] - cells[1])).length() >= 44
    player.tap(cells[1] + Vector2(-0.15, 0.15) * hand.width)
    assert (draft.token, draft.turn) == ((0, 1), 0)
    player.tap(pane.map.camera.point_of((3, 1)) + Vector2(-0.3, 0.3) * pane.map.camera.tile_size)
    assert draft.turn == 0


def test_two_fingers_zoom_the_map_and_lay_nothing(player):
    pane = player.scene
    size, (x, y) = pane.map.camera.tile_size, player.pixel(pane.map.camera.frame.center)
    player.take_in()
    for stroke, reach in (("down", 30), ("move", 60), ("up", 60)):
        for finger, way in enumerate((-1, 1)):
            player.page.touch(stroke, x + way * reach, y, finger)
    player.wait()
    assert pane.map.camera.tile_size == pytest.approx(2 * size, rel=0.1)
    assert pane.lay.draft.square is None


def test_a_taken_chamber_is_refused_on_the_phone_itself(driver, new_page):
    match = new_game(first=1)
    match.play(Choose(1, "shards"))
    player = sit_at(driver, new_page(), match)
    press(player, "shards")
    assert player.notice == "Somebody has already taken that chamber’s tile this round"
    assert not driver.notice
