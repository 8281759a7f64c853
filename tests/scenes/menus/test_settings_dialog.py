import json
import shutil

import pygame
import pytest

from game.base import text
from game.storage.settings import Settings
from scenes import sound
from scenes.kit.language import preferred_language
from scenes.menus.settings import SettingsDialog
from scenes.stack.scene import Scene
from tests.scenes.proofreading import inscriptions, text_faults


@pytest.fixture
def third_language(tmp_path, monkeypatch):
    folder = shutil.copytree(text._FOLDER, tmp_path / "text")
    words = 'language.name = "Esperanto"\nsettings.heading = "Agordoj"\nbutton.menu = "Menuo"\n'
    (folder / "eo.toml").write_text(words + 'amunre.name = "Amono"\n', encoding="utf-8")
    monkeypatch.setattr(text, "_FOLDER", folder)
    yield "eo"
    text.catalogue.cache_clear()
    text.raw_templates.cache_clear()
    text.own_texts.cache_clear()


def system_speaks(monkeypatch, *codes):
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": c} for c in codes])


def open_settings(driver):
    driver.stack.push(SettingsDialog(driver.context, driver.scene.skin))
    driver.wait()


def written(driver):
    return {line.text for line in inscriptions(driver)}


def test_every_setting_is_set_by_pad_and_is_there_after_a_restart(launch):
    driver = launch()
    open_settings(driver)
    for name in ("large_text-True", "reduced_motion-True", "speed-2.0", "fullscreen-True"):
        driver.press(name, pad=True)
    for name in ("sound_volume-plus",) * 3 + ("music_volume-minus", "language-en"):
        driver.press(name, pad=True)
    driver.data.writer.wait()

    kept = launch().context.settings
    assert (kept.large_text, kept.reduced_motion, kept.fullscreen) == (True, True, True)
    assert (kept.speed, kept.sound_volume, kept.music_volume, kept.language) == (2, 1, 0.7, "en")


def test_a_volume_is_dragged_to_silence(driver, monkeypatch):
    volumes = []
    monkeypatch.setattr(sound, "set_volumes", lambda *both: volumes.append(both))
    open_settings(driver)
    minus = driver.targets()["music_volume-minus"].rect
    driver.drag((minus.right + 200, minus.centery), (0, 0))
    driver.wait()
    assert volumes[-1] == (0.8, 0)


@pytest.mark.parametrize("wrong", [None, "loud", True, -1, 99, [1], float("nan")])
def test_a_wrong_number_in_the_file_reads_as_its_default(tmp_path, wrong):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"format": 1, "speed": wrong, "sound_volume": wrong}))
    assert (Settings(path).speed, Settings(path).sound_volume) == (1, 0.8)


def test_an_unreadable_file_is_named_with_its_line(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"format": 1,\n"speed": 1,5}')
    driver = launch()
    driver.app.report_unreadable_settings()
    driver.wait()
    shown = " ".join(line.text for line in inscriptions(driver))
    assert all(words in shown for words in ("settings.json", "line 2", "settings.damaged"))


def test_a_first_run_reports_no_fault(driver):
    assert driver.data.settings.fault is None


def test_settings_in_memory_share_nothing():
    first = Settings()
    first.mark_seen("bench.weights")
    assert (first.has_seen("bench.weights"), first.has_seen("bench.shards")) == (True, False)
    assert not Settings().has_seen("bench.weights")


def test_one_file_adds_a_language_and_a_game_switches_to_it_at_once(third_language, driver):
    driver.start("enigma", "human,hard", first=0)
    open_settings(driver)
    assert driver.targets()["language-eo"].label == "Esperanto"
    driver.click("language-eo")
    assert "Agordoj" in written(driver)
    driver.click("close")
    assert any("Menuo" in line for line in written(driver))


def test_no_cached_picture_outlives_a_change_of_language(third_language, launch):
    switched = launch()
    switched.context.settings.reduced_motion = True
    english = switched.frame()
    switched.speak("eo")
    switched.wait()
    shown = switched.frame()
    switched.stack.repaint()
    switched.wait()
    assert english != shown == switched.frame()


@pytest.mark.parametrize(
    ("wanted", "system", "spoken"),
    [("", ("xx", "eo"), "eo"), ("en", ("eo",), "en"), ("../en", ("eo",), "eo"), (None, (), "en")],
)
def test_the_language_is_the_chosen_one_or_the_systems(
    third_language, monkeypatch, wanted, system, spoken
):
    system_speaks(monkeypatch, *system)
    assert preferred_language(wanted) == spoken


def test_a_language_from_the_command_line_shows_as_chosen_and_is_not_stored(third_language, driver):
    driver.speak("eo")
    open_settings(driver)
    assert driver.targets()["language-eo"].style.name == "CHOSEN"
    assert (driver.scene.language, driver.context.settings.language) == ("eo", "")


def test_reduced_motion_stills_the_title_screen(driver):
    def moves():
        before = driver.frame()
        driver.wait(1)
        return driver.frame() != before

    assert moves()
    driver.context.settings.reduced_motion = True
    assert not moves()


@pytest.mark.parametrize("large", [False, True])
def test_the_settings_fit_the_smallest_window(driver, large):
    driver.context.settings.large_text = large
    driver.stack.switch_to(Scene(driver.context))
    open_settings(driver)
    assert text_faults(driver) == set()


def test_the_keys_start_at_the_top_and_go_down(driver):
    driver.click("settings")
    assert driver.focused == "language-"
    for _ in range(2):
        driver.key(pygame.K_DOWN)
    assert driver.focused.startswith("sound_volume")


def test_up_and_down_wrap_round_the_ends(driver):
    driver.click("settings")
    driver.reach("close")
    driver.key(pygame.K_DOWN)
    assert driver.focused == "language-ko"
    driver.key(pygame.K_UP)
    assert driver.focused == "close"
