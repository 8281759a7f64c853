"""`--phones`, in the program as it is really run."""

import json
import os
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from game.base.errors import UsageError
from game.base.paths import ROOT
from game.commands.arguments import parse
from game.match.record import Record
from tests.processes import eventually
from tests.scenes.phones.pages import PATIENCE_SECONDS, socket_of

HELLO = {"type": "hello", "token": "", "width": 390, "height": 664, "density": 100}


def test_play_prints_an_address_at_which_a_phone_takes_the_seat_left_to_it(tmp_path):
    seats = ["--seats", "human,human", "--devices", "mouse,phone"]
    command = [sys.executable, ROOT / "main.py", "--data", tmp_path, "play", "amunre", *seats]
    command += ["--phones", "127.0.0.1:0"]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    def second_names():
        return [Record.load(path).seats[1].name for path in tmp_path.glob("saves/*.json")]

    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as program:
        try:
            with connect(socket_of(program.stdout.readline().strip()), proxy=None) as page:
                for message in (HELLO, {"type": "join", "name": "하늘"}):
                    page.send(json.dumps(message))
                while not isinstance(page.recv(PATIENCE_SECONDS), bytes):
                    pass
                eventually(lambda: second_names() == ["하늘"])
        finally:
            program.kill()


@pytest.mark.parametrize(
    ("words", "endpoint"),
    [([], ("", 0)), ([":8000"], ("", 8000)), (["[::1]:0"], ("::1", 0))],
)
def test_the_host_and_the_port_may_be_left_out(words, endpoint):
    assert parse(["play", "enigma", "--phones", *words]).phones == endpoint


@pytest.mark.parametrize("address", ["8000", "host", "host:65536", "host:-1", "호스트:1"])
def test_a_wrong_address_is_named(address):
    with pytest.raises(UsageError, match=f"“{address}” must be HOST:PORT"):
        parse(["play", "enigma", "--phones", address])


def test_a_phone_among_the_devices_needs_the_option():
    with pytest.raises(UsageError, match="add --phones"):
        parse(["play", "enigma", "--devices", "phone"])
