import json
import shutil

import pytest

from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig
from game.match.record import Record
from game.storage.data_folder import DataFolder
from tests.game.support import FIXTURES


@pytest.fixture
def start(tmp_path):
    homes = []

    def start():
        homes.append(DataFolder(tmp_path))
        return homes[-1]

    yield start
    for home in homes:
        home.close()


def test_settings_of_format_1_open_whole(start, tmp_path):
    shutil.copy(FIXTURES / "formats" / "settings-1.json", tmp_path / "settings.json")
    settings = start().settings
    assert (settings.fullscreen, settings.discreet, settings.window) == (True, True, (1280, 720))
    seats = (Seat("미나", SeatKind.HUMAN), Seat("Ramose", SeatKind.HARD))
    options = {"scoring": "claim", "first": 1, "sand": [60, 45]}
    assert settings.last_table("enigma") == MatchConfig("enigma", seats, options)
    assert settings.last_table("amunre") == MatchConfig("amunre", seats, {"pharaoh": 0})


def test_a_save_of_format_1_opens_whole():
    path = FIXTURES / "formats" / "save-1.json"
    match = Match(Record.load(path))
    assert (match.round, match.waiting, match.saved_clock(0)) == (2, (0, 1), (12_345, None))
    assert json.loads(json.dumps(match.record.to_json())) == json.loads(path.read_text("utf-8"))


def test_two_copies_keep_each_others_changes(start):
    one, other = start(), start()
    one.settings.fullscreen = True
    other.settings.window = (1300, 700)
    one.writer.wait()
    other.writer.wait()
    later = start().settings
    assert (later.fullscreen, later.window) == (True, (1300, 700))


def test_a_wrong_value_reads_as_its_default_and_the_others_count(start, tmp_path):
    stored = {"format": 1, "discreet": True, "window": [0, "x"], "table.enigma": {"seats": 3}}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    settings = start().settings
    assert (settings.discreet, settings.window, settings.last_table("enigma")) == (True, None, None)


def test_a_damaged_file_is_set_aside(start, tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "fulls')
    home = start()
    home.settings.discreet = True
    home.writer.wait()
    assert (tmp_path / "settings.damaged").read_text() == '{"format": 1, "fulls'
    assert start().settings.discreet


def test_damage_while_the_game_runs_loses_no_setting(start, tmp_path):
    home = start()
    home.settings.fullscreen = True
    home.writer.wait()
    (tmp_path / "settings.json").write_text('{"format": 1, "fulls')
    home.settings.discreet = True
    home.writer.wait()
    later = start().settings
    assert (later.fullscreen, later.discreet) == (True, True)


def test_a_newer_versions_file_is_left_alone_with_a_warning(start, tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 2}')
    home = start()
    home.settings.discreet = True
    home.writer.wait()
    assert (tmp_path / "settings.json").read_text() == '{"format": 2}'
    assert "format 2" in home.warning
