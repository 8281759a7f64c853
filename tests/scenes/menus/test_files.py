"""Life without a terminal: folders, backups, dropped packs, and hosting an event."""

import shutil
import sys

import pygame
import pytest

from game import __version__
from game.base.paths import LEVELS
from game.commands import check
from game.kiosk import hosting
from game.kiosk.config import Config
from game.kiosk.staff import StaffFile
from game.storage import backup
from scenes.stack import routes
from scenes.stack.file_picker import FilePicker
from scenes.stack.reader import FaultsDialog
from tests.processes import eventually
from tests.scenes.driver import plan


@pytest.fixture
def driver(launch, tmp_path):
    return launch(levels=tmp_path / "data" / "levels")


@pytest.fixture
def pack(tmp_path):
    """A pack as a friend sends it: one file, which names the shipped tileset."""
    (folder := tmp_path / "downloads").mkdir()
    text = (LEVELS / "packs/kit/template.tmx").read_text(encoding="utf-8")
    (folder / "선물.tmx").write_text(
        text.replace('"pieces.tsx"', '"kit/pieces.tsx"'), encoding="utf-8"
    )
    return folder / "선물.tmx"


def click(driver, *names):
    for name in names:
        driver.click(name)


def drop(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))
    driver.wait()


def test_settings_show_the_version_and_the_credits(driver):
    driver.click("settings")
    assert f"Version {__version__}" in driver.texts()
    driver.click("credits")
    assert "Fonts" in driver.texts()


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")
def test_both_folders_open_and_a_failure_is_told(driver, monkeypatch, tmp_path):
    (opener := tmp_path / "xdg-open").write_text('#!/bin/sh\n: > "$1/opened"; exit $STATUS\n')
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    click(driver, "settings", "files")
    for name, folder, status in (
        ("data", driver.data.folder, "0"),
        ("levels", driver.context.levels, "3"),
    ):
        assert not driver.notice
        monkeypatch.setenv("STATUS", status)
        driver.click(f"open-{name}")
        eventually((folder / "opened").exists)
    eventually(lambda: driver.wait(0) or "no program" in driver.notice)


def test_a_backup_is_made_on_one_computer_and_restored_on_another(launch, driver, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    click(driver, "settings", "speed-2.0", "files", "back-up")
    drop(driver, stick)
    [made] = stick.iterdir()
    assert any(made.name in text for text in driver.texts())

    other = launch(data=tmp_path / "other")
    click(other, "settings", "speed-0.5", "files", "restore")
    drop(other, made)
    other.click("yes")
    assert (other.app.running, other.app.restarts) == (False, True)
    other.close()
    kept = backup.finish_restore(tmp_path / "other")
    assert launch(data=tmp_path / "other").context.settings.speed == 2
    backup.prepare_restore(tmp_path / "third", kept)
    backup.finish_restore(tmp_path / "third")
    assert launch(data=tmp_path / "third").context.settings.speed == 0.5


def test_a_dropped_pack_is_offered_and_never_replaces_another(driver, pack):
    drop(driver, pack)
    driver.click("no")
    assert not driver.context.levels.exists()
    for heading in ("Add this pack?", "You have this pack already"):
        drop(driver, pack)
        assert driver.scene.heading() == heading
        driver.click("yes")
    assert driver.scene.rows[driver.scene.chosen].pack.id == "선물"
    first = pack.read_bytes()
    pack.write_bytes(first.replace(b'name="title" value="', b'name="title" value="Other '))
    drop(driver, pack)
    driver.click("yes")
    added = {path.stem: path.read_bytes() for path in driver.context.levels.glob("packs/*")}
    assert added == {"선물": first, "선물-2": pack.read_bytes()}


def test_a_faulty_pack_is_shown_as_check_prints_it(driver, pack, capsys):
    text = pack.read_text(encoding="utf-8").replace('type="blocks"', 'type="block"')
    pack.write_text(
        text.replace('name="count" type="int" value="', 'name="count" type="int" value="1" x="'),
        encoding="utf-8",
    )
    check.run(pack.parent)
    *printed, _ = capsys.readouterr().out.splitlines()
    drop(driver, pack)
    assert isinstance(driver.scene, FaultsDialog)
    driver.wait_until(lambda: [line for line, _ in driver.scene.lines] == printed, most=20)
    assert len(printed) > 1
    assert any("nearest" in line for line in printed)


def test_a_faulty_deck_lists_every_fault(driver):
    cards = shutil.copytree(LEVELS / "amunre", driver.context.levels / "amunre") / "cards.csv"
    rows = cards.read_text(encoding="utf-8").splitlines()
    cards.write_text("\n".join([*rows, "7" + rows[-1][1:], "8" + rows[-1][1:]]), encoding="utf-8")
    driver.go(routes.NewGame(plan("amunre", "human,easy")))
    driver.wait()
    assert "2 faults" in driver.texts()


def test_hosting_starts_the_kiosk_with_the_chosen_pin_and_comes_back(driver, monkeypatch, tmp_path):
    commands, popen = [], hosting.subprocess.Popen
    waiting = (
        f"import os, time\nwhile not os.path.exists({str(tmp_path / 'quit')!r}): time.sleep(0.02)"
    )

    def stand_in(command, **options):
        commands.append(command)
        return popen([sys.executable, "-c", waiting], **options)

    monkeypatch.setattr(hosting.subprocess, "Popen", stand_in)
    monkeypatch.setattr("game.kiosk.autostart.is_on", lambda: False)
    monkeypatch.setattr("game.kiosk.autostart.switch_off", lambda: None)
    click(driver, "settings", "host", "pin")
    driver.type("123")
    driver.click("save")
    assert "4 to 12" in driver.notice
    driver.type("4")
    click(driver, "save", "start")
    assert StaffFile(driver.data.folder / "kiosk/staff.json", Config()).generated_pin() == "1234"
    assert [command[-3:] for command in commands] == [["kiosk", "--display", "1"]]
    assert driver.app.is_away()
    (tmp_path / "quit").touch()
    eventually(lambda: not driver.app.is_away())
    driver.wait()
    assert "1234" not in driver.texts()
    driver.click("show")
    assert "1234" in driver.texts()
    click(driver, "standings-1", "start")
    assert commands[1][-4:] == ["kiosk", "--standings", "--display", "1"]


@pytest.mark.skipif(sys.platform != "linux", reason="would change the user's own log-in")
def test_one_switch_starts_the_kiosk_at_login_and_one_undoes_it(driver, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    click(driver, "settings", "host", "login-True")
    [entry] = tmp_path.glob("autostart/*")
    assert f'"{driver.data.folder}"' in entry.read_text(encoding="utf-8")
    driver.click("login-False")
    assert not entry.exists()


@pytest.mark.parametrize("name", ["행사 2", "", "..", "a/b", "what?", "NUL", "taken"])
def test_a_new_folder_is_made_and_opened_or_refused_with_the_reason(driver, tmp_path, name):
    (stick := tmp_path / "stick").mkdir()
    (stick / "taken").write_text("a file")
    chosen = []
    driver.stack.push(FilePicker(driver.context, "files.where", stick, chosen.append))
    driver.wait()
    driver.click("new-folder")
    driver.type(name)
    driver.click("save")
    if name == "행사 2":
        driver.click("choose")
        assert (chosen, (stick / name).is_dir()) == ([stick / name], True)
    else:
        assert ("taken" if name == "taken" else "A folder needs a name") in driver.notice
        assert [path.name for path in stick.iterdir()] == ["taken"]
