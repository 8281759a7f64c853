"""Switching phones on and off, taking seats, and finding them again."""

import json
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pygame
import pytest
import segno

from game.base.text import say
from game.core.looks import PLAYER_PORTRAITS
from game.phones.addresses import Endpoint
from game.phones.messages import Farewell
from game.storage.guest_list import MOST_GUESTS
from scenes.enigma.table.scene import EnigmaScene
from scenes.input.devices import MOUSE, phone
from scenes.phones.dialog import TROUBLE_SECONDS, PhonesDialog
from scenes.phones.hub import NETWORK_SECONDS
from scenes.phones.qr_code import qr_code
from scenes.stack import routes
from tests.scenes.driver import LOOPBACK
from tests.scenes.kiosk.visitor import Visitor
from tests.scenes.phones import playing
from tests.scenes.phones.pages import PhonePlayer
from tests.scenes.setting_up import click

GUESTS = Path(__file__).parents[2] / "fixtures" / "formats" / "settings-1-phones.json"


def use_phones(driver, game="enigma"):
    driver.go(routes.Setup(game))
    driver.wait()
    driver.click("phones")
    return driver.lobby.address


def is_listening(address):
    url = urlsplit(address)
    with socket.socket() as probe:
        return probe.connect_ex((url.hostname, url.port)) == 0


def test_phones_take_seats_beside_the_mouse_and_a_bot(driver, new_page):
    driver.go(routes.Setup("amunre"))
    driver.wait()
    click(driver, "seat-0", "device", "mouse-0", "close", "add-opponent", "level-3")
    assert not driver.lobby.is_on
    driver.click("phones")
    new_page().open().join("Mina")
    driver.wait()
    assert driver.stack.looks[1].portrait in PLAYER_PORTRAITS
    driver.click("close")
    assert any("Mina: Phone" in text for text in driver.texts())
    page = new_page().open().join("<b>하늘</b>")  # also while the form itself is up
    driver.wait()
    assert PhonePlayer(driver, page, "<b>하늘</b>").standby.seat == 2
    driver.click("start")
    assert [(seat.name, seat.is_human) for seat in driver.match.seats[1:3]] == [
        ("Mina", True),
        ("<b>하늘</b>", True),
    ]
    assert not driver.match.seats[3].is_human
    assert driver.stack.window.seating.devices == {0: MOUSE, 1: phone(1), 2: phone(2)}


def test_a_lone_player_keeps_their_phone_against_bots(driver, new_page):
    use_phones(driver)
    player = PhonePlayer(driver, new_page().open().join("Mina"), "Mina")
    driver.click("close")
    driver.click("start")
    playing.play_until(driver, [player], lambda: driver.match.view(None).table.round == 2)
    assert "solve" in [move["do"] for move in driver.match.record.moves if move["seat"] == 0]


@pytest.mark.paints
def test_the_code_on_screen_is_that_of_the_address(driver):
    address = use_phones(driver)
    wanted = [list(row) for row in segno.make_qr(address, error="m").matrix_iter(border=4)]
    side = driver.scene.canvas.pictures.surface(qr_code(address, 560)).width
    corner = pygame.Vector2(driver.pixel(driver.scene.tree.rect_of("code").center)) - (
        side / 2,
        side / 2,
    )
    middles = [(index + 0.5) * side / len(wanted) for index in range(len(wanted))]
    driver.wait()
    seen = [
        [driver.surface.get_at(corner + pygame.Vector2(x, y)).r < 128 for x in middles]
        for y in middles
    ]
    assert seen == wanted


def test_the_usual_causes_are_named_until_somebody_arrives(driver, new_page):
    use_phones(driver)
    assert driver.scene.advice == say("phones.how")
    driver.wait(TROUBLE_SECONDS)
    assert driver.scene.advice == say("phones.trouble")
    new_page().open().join("Mina")
    assert driver.scene.advice == say("phones.how")


def test_without_a_network_the_dialog_says_so(driver, monkeypatch):
    monkeypatch.setattr("tests.scenes.driver.LOOPBACK", [])
    driver.go(routes.Setup("enigma"))
    driver.wait()
    driver.click("phones")
    assert (driver.lobby.is_on, driver.scene.advice) == (False, say("phones.no_network"))


def test_another_address_is_served_only_on_request(driver, new_page, monkeypatch):
    if not socket.has_ipv6 or not _can_bind("::1"):
        pytest.skip("loopback has only one address")
    monkeypatch.setattr("tests.scenes.driver.LOOPBACK", [*LOOPBACK, "::1"])
    first = use_phones(driver)
    second = first.replace(LOOPBACK[0], "[::1]")
    with pytest.raises(OSError):
        new_page().open(second)
    driver.click("address")
    assert driver.lobby.address == second
    new_page().open(second).join("Mina")
    new_page().open(first).join("Jo")


def test_the_code_follows_the_computer_to_another_network(driver, new_page, monkeypatch):
    if not socket.has_ipv6 or not _can_bind("::1"):
        pytest.skip("loopback has only one address")
    first = use_phones(driver)
    moved = first.replace(LOOPBACK[0], "[::1]")
    for found, address, advice in (
        ([*LOOPBACK, "::1"], first, "phones.how"),
        ([], first, "phones.no_network"),
        (["::1"], moved, "phones.how"),
    ):
        monkeypatch.setattr("tests.scenes.driver.LOOPBACK", found)
        driver.wait(NETWORK_SECONDS)
        assert {address, say(advice)} <= set(driver.texts())
    new_page().open(moved).join("Mina")


def _can_bind(host):
    try:
        socket.create_server((host, 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("  ", say("phone.no_name")),
        ("x" * 17, say("entry.full", most=16)),
        (" MINA ", say("phone.name_taken")),
        ("a🙂", say("phone.refused", reason=say("entry.no_font", character="“🙂”"))),
        ("a\ud800", say("phone.refused", reason=say("entry.no_font", character="“U+D800”"))),
        ("a\0", say("phone.refused", reason=say("entry.no_font", character="“U+0000”"))),
        ("\u3164\u0301", say("phone.refused", reason=say("entry.invisible"))),
    ],
    ids=["blank", "long", "taken", "no font", "surrogate", "null", "invisible"],
)
def test_a_name_that_will_not_do_is_refused_with_the_reason(driver, new_page, name, refusal):
    driver.lobby.switch_on(Endpoint())
    new_page().open().join("Mina")
    page = new_page().open()
    assert page.ask_to_join(name) == refusal
    assert page.ask_to_join("Jo") is None


def test_a_full_list_makes_room_only_by_forgetting_a_phone_that_has_gone(driver, new_page):
    driver.lobby.switch_on(Endpoint())
    pages = [new_page((200, 200)).open().join(f"Guest {n}") for n in range(MOST_GUESTS)]
    late = new_page().open()
    assert late.ask_to_join("Late") == say("phone.full")
    pages[3].leave()
    assert late.ask_to_join("Late") is None
    assert "Guest 3" not in [guest.name for guest in driver.lobby.guests]


def test_a_removed_phone_stays_out_and_the_others_can_still_reload(driver, new_page):
    old = use_phones(driver)
    mina, jo = (new_page().open().join(name) for name in ("Mina", "Jo"))
    driver.click("remove-2")
    assert "Remove Jo’s phone?" in driver.texts()
    driver.click("yes")
    jo.expect()
    assert jo.farewell == Farewell.REMOVED
    for token in (jo.token, ""):
        jo.token = token
        assert jo.open(old).farewell == Farewell.REMOVED
    assert mina.open(old).farewell is None
    driver.click("close")
    assert driver.scene.roster.devices == {0: phone(1)}
    assert jo.open(driver.lobby.address).ask_to_join("Jo") is None


def test_switching_off_stops_listening_and_forgets_key_and_tokens(driver, new_page):
    address = use_phones(driver)
    page = new_page().open().join("Mina")
    driver.click("off")
    driver.click("yes")
    page.expect()
    assert (page.farewell, is_listening(address)) == (Farewell.SWITCHED_OFF, False)
    assert driver.scene.roster.devices == {}
    driver.click("phones")
    assert driver.lobby.address != address
    assert page.open().form["longest_name"]


def test_a_second_tab_takes_the_seat_from_the_first(driver, new_page):
    use_phones(driver)
    first, second = new_page().open().join("Mina"), new_page()
    second.token = first.token
    second.open()
    first.expect()
    assert (first.farewell, list(driver.lobby.pages)) == (Farewell.REPLACED, [1])


def test_phones_find_their_seats_after_a_restart_once_switched_on(driver, launch, new_page):
    pages = [new_page(), new_page()]
    playing.sit_down(driver, "enigma", pages, first=1)
    address = driver.lobby.address
    driver.close()
    again = launch()
    again.go(routes.ResumeSave(again.saved_games()[0]))
    again.wait()
    assert isinstance(again.scene, PhonesDialog)
    assert not is_listening(address)
    again.click("on")
    for page in reversed(pages):
        page.driver = again
        page.open(address)
    again.wait()
    assert isinstance(again.scene, EnigmaScene)
    again.wait()
    PhonePlayer(again, pages[1], "Jo").click("shards")
    assert again.match.record.moves[0]["seat"] == 1


def test_a_new_game_from_the_command_line_gives_each_phone_its_last_seat(driver, new_page):
    pages = [new_page(), new_page()]
    playing.sit_down(driver, "enigma", pages)
    for page in pages:
        page.leave()
    driver.go(routes.Title())
    playing.sit_down(driver, "amunre", [], bots=["human", "human"])
    for page in reversed(pages):
        page.open()
    assert [seat.name for seat in driver.match.seats] == ["Mina", "Jo"]


def test_a_guest_list_of_format_1_opens_whole(launch, tmp_path):
    folder = tmp_path / "kept"
    folder.mkdir()
    shutil.copy(GUESTS, folder / "settings.json")
    guest_list = launch(data=folder).data.settings.guest_list
    assert guest_list.to_json() == json.loads(GUESTS.read_text(encoding="utf-8"))["phones"]
    assert guest_list.holder_of("mina").name == "Mina"


def test_a_kiosk_has_no_lobby_to_switch_on(tmp_path):
    visitor = Visitor(tmp_path)
    try:
        assert visitor.app.context.lobby is None
    finally:
        visitor.close()
