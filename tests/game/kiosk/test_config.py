import re
import shutil

import pytest

from game.base.errors import DataError
from game.base.paths import ASSETS, ROOT
from game.core.seats import SeatKind
from game.kiosk.config import Config, read_config, setting_readers
from game.kiosk.modes import PuzzleMode
from game.kiosk.staff import FREE_TRIES, PinLock, StaffFile

EXAMPLE = ASSETS / "kiosk" / "kiosk.toml"
FORMATS = ROOT / "tests" / "fixtures" / "formats"


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "kiosk.toml"
    path.write_bytes(text.encode(encoding))
    return read_config(path)


def test_the_example_shows_the_defaults_and_mentions_every_key():
    assert read_config(EXAMPLE) == Config()
    mentioned = re.findall(r"^(?:# )?\[?(\w+)(?: =|\])", EXAMPLE.read_text(), re.MULTILINE)
    assert set(setting_readers(EXAMPLE.parent)) <= set(mentioned)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_it_reads_as_notepad_saves_it(tmp_path, encoding):
    (tmp_path / "로고.PNG").touch()
    lines = ['event = "봄 축제"', "logo = '로고.PNG'", 'pin = "0042"', 'modes = ["amunre"]']
    lines += ["[idle]", "menu = 5", "[bots]", 'amunre = "hard"']
    config = read(tmp_path, "\r\n".join(lines), encoding)
    assert (config.event, config.pin, config.modes) == ("봄 축제", "0042", ("amunre",))
    assert config.logo == tmp_path / "로고.PNG"
    assert (config.idle.menu, config.idle.game) == (5, Config().idle.game)
    assert config.bots == {**Config().bots, "amunre": SeatKind.HARD}


@pytest.mark.parametrize(
    ("text", "key", "allowed"),
    [
        ('evnt = "x"', "evnt", "event, logo"),
        ("event = 5", "event", "60 characters"),
        ('logo = "gone.png"', "logo", "PNG, JPEG or SVG"),
        (f'logo = "{"x" * 300}.png"', "logo", "PNG, JPEG or SVG"),
        (r'logo = "art\new.png"', "logo", "single quotes"),
        ('language = "xx"', "language", "en"),
        ("modes = []", "modes", "time_attack"),
        ('modes = "enigma"', "modes", "list"),
        ('modes = ["chess"]', "modes[0]", "quick_enigma"),
        ('pin = "12"', "pin", "4 to 12 digits"),
        ('pin = "١٢٣٤"', "pin", "4 to 12 digits"),
        ("pin = true", "pin", "4 to 12 digits"),
        ("idle = 30", "idle", "menu, game"),
        ("[idle]\nmenu = 0", "idle.menu", "1 to 3600"),
        ("[idle]\ngame = true", "idle.game", "1 to 3600"),
        ('[bots]\npin = "1234"', "bots.pin", "quick_enigma"),
        ('[bots]\nenigma = "human"', "bots.enigma", "easy, medium, hard"),
    ],
)
def test_a_mistake_names_its_key_and_what_is_allowed(tmp_path, text, key, allowed):
    with pytest.raises(DataError) as raised:
        read(tmp_path, text)
    assert f"kiosk.toml: {key} " in str(raised.value)
    assert allowed in str(raised.value)


def test_a_made_pin_is_kept_and_differs_between_kiosks(tmp_path):
    pins = [StaffFile(tmp_path / name, Config()).generated_pin() for name in "aabcd"]
    assert pins[0] == pins[1]
    assert len(set(pins)) > 2


def test_retries_slow_down_and_a_restart_does_not_help(tmp_path):
    def start():
        return PinLock("2468", StaffFile(tmp_path / "staff.json", Config()))

    lock, waits = start(), []
    for _ in range(FREE_TRIES + 8):
        lock.update(lock.wait)
        assert not lock.try_pin("0000")
        waits.append(lock.wait)
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300, 300]

    lock = start()
    lock.update(299)
    assert not lock.try_pin("2468")
    lock.update(1)
    assert lock.try_pin("2468")
    assert start().wait == 0


@pytest.mark.parametrize("text", ["", "[", '{"format": 1, "volume": "x", "failures": -1}'])
def test_a_damaged_staff_file_reads_as_the_defaults(tmp_path, text):
    (tmp_path / "staff.json").write_text(text)
    staff = StaffFile(tmp_path / "staff.json", Config())
    assert (staff.volume, staff.failures, staff.config.modes) == (80, 0, Config().modes)


def test_an_unreadable_staff_file_is_logged_and_kept_with_its_pin(tmp_path, caplog):
    path, text = tmp_path / "staff.json", '{"format": 1, "pin": "024680",}'
    path.write_text(text)
    staff = StaffFile(path, Config())
    staff.volume = 10
    staff.volume = 20
    assert "staff.json" in caplog.text
    assert (tmp_path / "staff.damaged").read_text() == text
    assert StaffFile(path, Config()).volume == 20


def test_a_staff_file_that_was_out_of_reach_at_the_start_keeps_its_settings(tmp_path):
    path = tmp_path / "staff.json"
    staff = StaffFile(path, Config())
    path.write_text('{"format": 2, "pin": "024680"}')
    staff.volume = 20
    later = StaffFile(path, Config())
    assert (later.generated_pin(), later.volume) == ("024680", 20)


def test_a_later_releases_staff_file_is_left_alone_with_a_warning(tmp_path):
    (path := tmp_path / "staff.json").write_text(text := '{"format": 3, "volume": 10}')
    staff = StaffFile(path, Config())
    staff.volume = 20
    assert (path.read_text(), staff.volume) == (text, 20)
    assert "format 3" in staff.write_error


def test_the_first_format_of_the_staff_file_still_opens(open_store, tmp_path):
    (tmp_path / "a/kiosk").mkdir(parents=True)
    shutil.copy(FORMATS / "kiosk-staff-1.json", tmp_path / "a/kiosk/staff.json")
    for _ in range(2):
        store = open_store()
        staff = store.staff
        assert (staff.generated_pin(), staff.volume, staff.failures) == ("024680", 30, 4)
        assert store.config.modes == ("amunre", PuzzleMode.TIME_ATTACK)


def test_the_first_formats_settings_stay_until_the_scores_file_has_them(open_store, tmp_path):
    (unwritable := tmp_path / "a/kiosk/scores.sqlite").mkdir(parents=True)
    shutil.copy(FORMATS / "kiosk-staff-1.json", tmp_path / "a/kiosk/staff.json")
    open_store().close()
    unwritable.rmdir()
    assert open_store().config.modes == ("amunre", PuzzleMode.TIME_ATTACK)


def test_case_and_spaces_in_values_make_no_difference(tmp_path):
    typed = 'event = " A\u00a0B"\nlanguage = "KO"\nmodes = ["Enigma "]\nbots.enigma = "Hard"'
    clean = 'event = "A B"\nlanguage = "ko"\nmodes = ["enigma"]\nbots.enigma = "hard"'
    assert read(tmp_path, typed) == read(tmp_path, clean)
