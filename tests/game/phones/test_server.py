"""What the server refuses. Each test starts its own, on loopback."""

import html
import http.client
import json
import socket
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode
from websockets.sync.client import connect

from game.base.errors import DataError, SandglassError
from game.base.text import catalogue
from game.core.seats import LONGEST_NAME
from game.phones import addresses, limits
from game.phones.addresses import Endpoint
from game.phones.link import PageLink
from game.phones.lobby import Lobby
from game.phones.messages import Hello, Join, Screen, Touch, read_message
from game.storage.guest_list import GuestList
from game.storage.settings import Settings
from tests.game.support import quick

HOST = "127.0.0.1"
HELLO = {"type": "hello", "token": "", "width": 390, "height": 664, "density": 300}
TOUCH = {"type": "touch", "stroke": "down", "finger": 0, "x": 5, "y": 5}


@pytest.fixture
def site():
    settings = Settings()
    with closing(Lobby(settings, lambda: [HOST])) as lobby:
        lobby.switch_on(Endpoint())
        yield SimpleNamespace(
            lobby=lobby, key=settings.guest_list.key, port=settings.guest_list.port
        )


def get(site, path, **headers):
    with closing(http.client.HTTPConnection(HOST, site.port, timeout=10)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def link(site, key=None, **options):
    return connect(f"ws://{HOST}:{site.port}/{key or site.key}/socket", proxy=None, **options)


def close_code(page):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            page.recv(10)
    return closed.value.rcvd and closed.value.rcvd.code


def answers(page):
    page.send('{"type": "beat"}')
    return json.loads(page.recv(10)) == {"type": "beat"}


def test_only_the_pages_own_files_are_served(site):
    for name in ("", "?from=camera", "phone.js", "words.js", "phone.css", "icon.svg", "awake.mp4"):
        assert get(site, f"/{site.key}/{name}")[0] == 200
    assert get(site, f"/{site.key}")[0] == 302
    for name in ("index.html", "../text/en.toml", "%2e%2e/theme.json", "/main.py", "phone.js/"):
        assert get(site, f"/{site.key}/{name}") == (404, b"")


def test_a_wrong_key_gets_neither_page_nor_socket(site):
    for path in ("/", "/phone.js", f"/{site.key[:-1]}/", f"/{site.key}x/", "/%ED%95%98/"):
        assert get(site, path)[0] == 403
    with pytest.raises(InvalidStatus, match="403"), link(site, "abcdefghjkmn"):
        pass


@pytest.mark.parametrize(("accepted", "language"), [("fr, ko-KR;q=0.8, en", "ko"), ("xx", "en")])
def test_an_old_address_says_what_to_do_in_the_browsers_language(site, accepted, language):
    status, page = get(site, "/abcdefghjkmn/", **{"Accept-Language": accepted})
    assert (status, page[:15]) == (403, b"<!DOCTYPE html>")
    assert html.escape(catalogue(language)["phone.old_address"]) in page.decode()


def test_one_phone_that_keeps_joining_shuts_no_other_out():
    server = SimpleNamespace(links=(), site=SimpleNamespace())
    settings, screen = Settings(), Screen(390, 664, 100)
    settings.guest_list = GuestList()
    lobby = Lobby(settings, list)
    lobby.listener = SimpleNamespace(server=server)

    def joins(peer, name):
        server.links = (PageLink(settings.guest_list.key, peer, lambda _: None),)
        server.links[0].inbox.extend((Hello("", screen, "en"), Join(name)))
        lobby.poll((), str)
        return bool(lobby.pages)

    restless = [joins("restless", f"Guest {n}") for n in range(3 * limits.JOINS_AT_ONCE)]
    assert (restless[0], restless[-1], joins("newcomer", "Mina")) == (True, False, True)


def test_another_origin_is_refused_even_with_the_key(site):
    for origin in ("http://example.test", "null", f"http://{HOST}:1"):
        with pytest.raises(InvalidStatus, match="403"), link(site, origin=origin):
            pass
    assert get(site, f"/{site.key}/", Host="example.test")[0] == 403
    with link(site, origin=f"http://{HOST}:{site.port}") as page:
        assert answers(page)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * (limits.MESSAGE_BYTES + 1), CloseCode.MESSAGE_TOO_BIG),
        (b"\0", CloseCode.UNSUPPORTED_DATA),
        ("{", CloseCode.INVALID_DATA),
        ("[" * 400, CloseCode.INVALID_DATA),
        (json.dumps(TOUCH | {"x": float("nan")}), CloseCode.INVALID_DATA),
        (json.dumps(TOUCH | {"finger": 2}), CloseCode.INVALID_DATA),
        (json.dumps(HELLO | {"width": 100_000}), CloseCode.INVALID_DATA),
    ],
    ids=["large", "binary", "cut", "nested", "nan", "finger", "screen"],
)
def test_a_bad_message_ends_its_own_link_and_no_other(site, message, code):
    with link(site) as other, link(site) as page:
        page.send(message)
        assert close_code(page) == code
        assert answers(other)


def test_a_flood_ends_its_own_link_and_no_other(site):
    with link(site) as other, link(site) as page:
        with suppress(ConnectionClosed):
            for _ in range(10 * limits.MESSAGES_AT_ONCE):
                page.send('{"type":"drawn"}')
        assert close_code(page) in (CloseCode.POLICY_VIOLATION, None)
        assert answers(other)


def test_a_link_without_a_heartbeat_is_dropped(site, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.05)
    with link(site) as page:
        assert close_code(page) == CloseCode.GOING_AWAY


def test_connections_past_the_limit_are_dropped_while_a_phone_plays_on(site):
    with link(site) as page, ExitStack() as stack:
        *_, last = (
            stack.enter_context(socket.create_connection((HOST, site.port), 10))
            for _ in range(limits.CONNECTIONS_PER_ADDRESS)
        )
        last.settimeout(limits.REQUEST_SECONDS - 1)  # so it was not for being idle
        with suppress(ConnectionError):
            assert last.recv(1) == b""
        assert answers(page)


def test_touches_without_a_token_reach_no_guest(site):
    with link(site) as page:
        for message in (TOUCH, HELLO | {"token": "guessed"}, TOUCH):
            page.send(json.dumps(message))
        assert answers(page)
        site.lobby.poll((), str)
        assert site.lobby.pages == {}
        site.lobby.ask_questions(())
        assert json.loads(page.recv(10))["longest_name"] == LONGEST_NAME


def test_a_port_in_use_is_named_and_a_remembered_one_is_only_preferred(site):
    settings = Settings()
    settings.guest_list = site.lobby._settings.guest_list
    with closing(Lobby(settings, lambda: [HOST])) as second:
        with pytest.raises(SandglassError, match=f"{HOST}:{site.port}"):
            second.switch_on(Endpoint(HOST, site.port))
        assert not second.is_on
        second.switch_on(Endpoint(HOST, 0))
        assert settings.guest_list.port not in (0, site.port)


def test_the_default_route_is_offered_first_and_loopback_never(monkeypatch):
    found = ["127.0.0.1", "169.254.3.4", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    monkeypatch.setattr(addresses, "default_route_address", lambda: "192.168.1.20")
    assert addresses.local_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


VALUES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)


@quick(60)
@given(st.dictionaries(st.sampled_from(list(TOUCH)[1:]), VALUES | st.lists(VALUES, max_size=2)))
def test_a_touch_is_sound_or_refused(changes):
    with suppress(DataError):
        touch = read_message(json.dumps(TOUCH | changes))
        assert isinstance(touch, Touch)
        assert touch.finger in range(limits.FINGERS)
        assert all(type(each) is int and abs(each) < 2**15 for each in (touch.x, touch.y))
