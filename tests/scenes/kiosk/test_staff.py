import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.base.paths import ASSETS, LEVELS, ROOT
from game.kiosk import roster
from game.kiosk.config import Config
from game.kiosk.modes import PuzzleMode, all_modes
from game.kiosk.store import KioskStore
from game.kiosk.succession import Role
from scenes.kiosk.attract import Welcome
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.routes import NextVisitor
from scenes.kiosk.scene import HOLD_SECONDS, STAFF_CORNER
from scenes.kiosk.staff.panel import StaffPanel
from scenes.kiosk.staff.pin_pad import PinPad
from tests.game.kiosk.stations import all_scores, exported, meet
from tests.scenes.kiosk.visitor import PIN, PUZZLES, score


def test_only_a_long_hold_in_the_corner_asks_for_the_pin(kiosk):
    for point, seconds in ((STAFF_CORNER.center, HOLD_SECONDS - 1), ((1900, 20), HOLD_SECONDS + 1)):
        kiosk.down(point)
        kiosk.wait(seconds)
        kiosk.up(point)
        kiosk.wait(HOLD_SECONDS)
        assert isinstance(kiosk.scene, MenuScene)
    kiosk.hold_corner()
    assert isinstance(kiosk.scene, PinPad)


def test_after_three_wrong_pins_even_the_right_one_must_wait(kiosk):
    kiosk.hold_corner()
    for guess in ("1111", PIN[:-1], PIN + "0", PIN):
        kiosk.spell(guess)
        kiosk.click("enter")
    assert isinstance(kiosk.scene, PinPad)
    assert kiosk.notice.startswith("Try again in")
    kiosk.wait(5)
    kiosk.click("enter")
    assert isinstance(kiosk.scene, StaffPanel)
    kiosk.app.draw = lambda: None
    kiosk.wait(110)
    assert isinstance(kiosk.scene, StaffPanel)
    assert kiosk.app.warning.startswith("The staff panel closes in")
    kiosk.wait(10)
    assert isinstance(kiosk.scene, Welcome)


def test_volume_and_modes_reach_visitors_also_after_a_restart(kiosk, open_kiosk):
    kiosk.store.change_setting("packs", [])
    kiosk.open_staff_panel()
    for name in (
        "volume-minus",
        "volume-minus",
        "setup",
        *(m for m in all_modes() if m != PuzzleMode.PACKS),
    ):
        kiosk.click(name)
    assert kiosk.notice == "At least one game must stay on"
    again = open_kiosk()
    again.arrive()
    assert set(all_modes()) & set(again.targets()) == {"amunre"}
    assert again.context.settings.sound_volume == 0.6


def test_a_score_on_a_later_page_is_removed_after_a_question(kiosk):
    kiosk.store.scores.store(score(points) for points in range(1, 14))
    kiosk.open_staff_panel()
    for name in (
        "boards",
        "page-next",
        "event-11",
        "remove",
        "no",
        "close",
        "event-12",
        "remove",
        "yes",
    ):
        kiosk.click(name)
    assert {each.points for each in all_scores(kiosk.store.scores)} == set(range(1, 14)) - {2}


def test_what_a_command_merges_and_draws_reaches_a_running_kiosk(kiosk):
    with closing(KioskStore(kiosk.store.folder.parent, Config(), role=Role.COMMAND)) as command:
        command.merge([ROOT / "tests/fixtures/formats/kiosk-export-1.csv"])
        winners = command.prizes.draw(command.entrants(), 1)
    kiosk.open_staff_panel()
    assert (kiosk.store.scores.total(), kiosk.store.prizes.winners()) == (3, winners)
    assert not kiosk.store.is_outdated


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setattr(Path, "home", lambda: folder)
    return folder


def test_merging_exporting_and_a_new_event(kiosk, home):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.go(NextVisitor())
    kiosk.wait()
    kiosk.open_staff_panel()
    kiosk.click("plays")
    assert kiosk.scene.hours == [hour == 9 for hour in range(24)]
    kiosk.click("back")
    theirs = ROOT / "tests/fixtures/formats/kiosk-export-1.csv"
    shutil.copy(theirs, home)
    for count in (3, 0):
        press(kiosk, "merge", "item-home", f"item-{theirs.name}")
        assert kiosk.scene.report == (f"Added {count} new scores", False)

    kiosk.store.change_setting("event", "Café / Night: 1?")
    for name in ("export", "item-home", "choose", "new_event"):
        kiosk.click(name)
        kiosk.wait(1)
    kiosk.click("yes")
    exports = [*home.glob("event-* Café Night 1.csv"), *kiosk.store.exports.glob("event-*.csv")]
    assert list(map(exported, exports)) == [exported(theirs)] * 2
    assert str(exports[-1]) in kiosk.scene.report.text
    assert [each.scores for each in kiosk.store.events()] == [3, 0]
    for name in ("events", "reopen-1", "yes"):
        kiosk.click(name)
    assert kiosk.store.scores.total() == 3


def test_staff_can_quit(kiosk):
    kiosk.open_staff_panel()
    kiosk.click("quit")
    assert kiosk.app.running
    kiosk.click("yes")
    assert not kiosk.app.running


def test_a_code_leads_to_its_score_and_a_players_scores_are_renamed_together(kiosk):
    kiosk.store.scores.store([mine := score(5, "RUDE"), score(9, "rude"), score(7, "BO")])
    kiosk.open_staff_panel()
    for name in ("look_up", "key-1", "save"):
        kiosk.click(name)
    assert kiosk.notice.startswith("No score of this event")
    kiosk.click("erase")
    kiosk.spell(mine.code)
    kiosk.click("save")
    assert kiosk.scene.score == mine
    assert "This score would be No. 3, but is not on the board" in kiosk.texts()
    assert any(text.startswith("This name has a better score: 9, No. 1") for text in kiosk.texts())
    for name in ("rename", "clear", "key-A", "case", "key-L", "save"):
        kiosk.click(name)
    assert [each.name for each in all_scores(kiosk.store.scores)] == ["Al", "BO", "Al"]


def test_the_draw_is_kept_and_a_code_says_whether_it_won(kiosk):
    kiosk.store.scores.store([score(5, "ANN"), best := score(9, "ANN"), score(7)])
    kiosk.open_staff_panel()
    for name in ("draw", "draw"):
        kiosk.click(name)
    assert kiosk.scene.report == ("Only 1 player with a name can be drawn", True)
    assert kiosk.store.prizes.winners() == [best]
    for name in ("back", "boards", "event-1"):
        kiosk.click(name)
    assert "This code won the prize draw" in kiosk.texts()


def press(kiosk, *names):
    for name in names:
        kiosk.click(name)


def test_a_real_keyboard_types_the_pin(kiosk):
    kiosk.hold_corner()
    kiosk.type(PIN)
    kiosk.key(pygame.K_RETURN)
    assert isinstance(kiosk.scene, StaffPanel)


def test_the_desk_hands_a_prize_over_replaces_an_absentee_and_draws_more(kiosk):
    kiosk.store.scores.store(score(5, name) for name in "ABCDE")
    kiosk.open_staff_panel()
    press(kiosk, "draw", "count-minus", "draw")
    first, second = kiosk.store.prizes.winners()
    press(kiosk, f"collected-{first.code}", f"replace-{second.code}", "yes", "shown", "draw")
    prizes = kiosk.store.prizes.all()
    assert sorted(each.score.name for each in prizes) == list("ABCDE")
    states = {each.score: each.state for each in prizes if each.state != "won"}
    assert states == {first: "collected", second: "absent"}


def test_a_pack_is_picked_by_its_title_and_offered_once(open_kiosk):
    kiosk = open_kiosk(Config(pin=PIN))
    kiosk.open_staff_panel()
    press(kiosk, "setup", "packs")
    for _ in range(2):
        press(kiosk, "add", "shipped")
        listed = kiosk.texts()
        press(kiosk, "item-figures.tmx")
    (pack,) = kiosk.context.packs()
    assert f"{pack.title} (figures.tmx)" in listed


def test_an_event_is_set_up_without_a_file(open_kiosk, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (stick := tmp_path / "stick").mkdir()
    shutil.copy(ASSETS / "art/icon.svg", tmp_path)
    (tmp_path / "torn.png").write_text("no picture")
    kiosk, home = open_kiosk(Config(pin=PIN)), f"item-{tmp_path.name}"
    kiosk.open_staff_panel()
    press(kiosk, "setup", "table", "event")
    kiosk.type("Spring Fair")
    press(kiosk, "save", "cutoff", "hour-18", "minute-30", "once", "day-plus", "save")
    press(kiosk, "limit", "replays-minus", "close", "logo", home, "item-torn.png")
    assert "torn.png" in kiosk.notice
    press(kiosk, "item-icon.svg", "packs", "add", "shipped", "item-figures.tmx", "back")
    press(kiosk, "blocked", "allow")
    kiosk.type("Dick")
    press(kiosk, "save", "back", "share", home, "item-stick", "choose")
    kiosk.send(pygame.DROPFILE, file=str(LEVELS / "packs/ladder-1.tmx"))
    stick.rename(away := tmp_path / "away")
    kiosk.store.sharing.catch_up()
    kiosk.wait(1)
    assert "cannot be used" in kiosk.scene.report.text
    away.rename(stick)
    meet([kiosk.store])
    kiosk.wait(1)
    assert not kiosk.scene.report.failed
    press(kiosk, "back", "close")
    kiosk.arrive()
    assert PuzzleMode.PACKS in kiosk.targets()

    store = open_kiosk(Config()).store
    config = store.config
    assert (config.event, config.layout, config.share) == ("Spring Fair", "table", stick)
    assert (str(config.cutoff), config.limit.replays) == ("2026-05-03 18:30", 10)
    assert config.logo.read_bytes() == (ASSETS / "art/icon.svg").read_bytes()
    assert (config.packs, store.block_list.blocks("Dick")) == (("figures", "ladder-1"), False)


def test_the_panel_lists_the_stations_and_asks_which_event_stands(open_kiosk, tmp_path):
    (folder := tmp_path / "shared").mkdir()
    kiosk = open_kiosk(replace(PUZZLES, share=folder, station="hall"))
    kiosk.store.scores.store([score(1, "ANN")])
    with closing(KioskStore(tmp_path / "b", Config(station="foyer"), kiosk.store.clock)) as other:
        other.start_event()
        other.scores.store([score(2, "BO")])
        other.change_setting("share", str(folder))
        meet([kiosk.store, other])
        kiosk.open_staff_panel()
        assert {"hall", "This station", "foyer", "Answered just now"} <= set(kiosk.texts())
        assert kiosk.scene.report.failed
        press(kiosk, "which", "both")
        meet([kiosk.store, other])
        kiosk.wait(1)
        assert (other.scores.total(), kiosk.scene.report.failed) == (2, False)


def test_a_jobs_success_hides_a_fault_only_for_a_moment(open_kiosk, tmp_path, home):
    kiosk = open_kiosk(replace(PUZZLES, share=tmp_path / "gone"))
    kiosk.store.sharing.catch_up()
    kiosk.open_staff_panel()
    press(kiosk, "export", "item-home", "choose")
    assert kiosk.scene.report.text.startswith("The scores are in")
    kiosk.wait(10)
    assert "cannot be used" in kiosk.scene.report.text


def look_up(kiosk, code):
    kiosk.click("look_up")
    kiosk.type(code)
    kiosk.click("save")


@pytest.mark.parametrize(("answer", "name"), [("no", "pia 2"), ("yes", "pia"), ("cancel", "Bo")])
def test_a_renaming_to_a_taken_name_asks_whether_it_is_the_same_person(open_kiosk, answer, name):
    kiosk = open_kiosk(PUZZLES)
    kiosk.store.scores.store([mine := score(9, "Bo"), score(5, "Pia")])
    kiosk.open_staff_panel()
    look_up(kiosk, mine.code)
    press(kiosk, "rename", "clear")
    kiosk.type("pia")
    press(kiosk, "save", answer)
    assert [each.name.lower() for each in all_scores(kiosk.store.scores)] == [name.lower(), "pia"]
    assert kiosk.scene.score.id == mine.id


@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("more", 0), ("no", 2)])
def test_a_removal_asks_for_which_of_a_players_scores(open_kiosk, answer, left):
    kiosk = open_kiosk(PUZZLES)
    kiosk.store.scores.store([score(9, "Bo"), score(5, "Bo")])
    kiosk.open_staff_panel()
    press(kiosk, "boards", "event-1", "remove", answer)
    assert kiosk.store.scores.total() == left


def test_reopening_brings_along_the_scores_of_a_mistaken_event(open_kiosk, tmp_path):
    (folder := tmp_path / "shared").mkdir()
    kiosk = open_kiosk(replace(PUZZLES, share=folder, station="hall"))
    store, config = kiosk.store, Config(station="foyer", share=folder)
    with closing(KioskStore(tmp_path / "b", config, store.clock)) as other:
        store.change_setting("event", "Fair")
        store.scores.store([early := score(9, "Ann")])
        store.prizes.draw(store.entrants(), 1)
        meet([store, other])
        store.start_event()
        meet([store, other])
        other.scores.store([score(5, "Bo")])
        meet([other, store])
        kiosk.open_staff_panel()
        look_up(kiosk, early.code)
        assert kiosk.notice.startswith("That code belongs to another event: Fair")
        press(kiosk, "cancel", "events", "reopen-1", "more")
        meet([store, other])
        for each in (store, other):
            assert [player.name for player in each.entrants()] == ["Ann", "Bo"]
            assert (each.prizes.winners(), each.sharing.rivals) == ([early], [])


def test_every_draw_before_the_cutoff_asks_first(open_kiosk):
    kiosk = open_kiosk(PUZZLES)
    kiosk.store.change_setting("cutoff", "17:00")
    kiosk.store.scores.store(score(5, name) for name in "ABCDE")
    kiosk.open_staff_panel()
    press(kiosk, "draw", "draw", "yes", "draw", "no")
    kiosk.store.change_setting("cutoff", f"{kiosk.time:%H:%M:%S}")
    kiosk.wait(0)
    kiosk.wait(1)
    kiosk.click("draw")
    assert "Draw before the last games end?" in kiosk.texts()
    assert len(kiosk.store.prizes.winners()) == 3


@pytest.mark.parametrize("has_quit", [True, False])
def test_a_tv_that_quit_is_no_fault_and_a_silent_one_comes_first(
    open_kiosk, tmp_path, monkeypatch, has_quit
):
    (folder := tmp_path / "shared").mkdir()
    kiosk = open_kiosk(replace(PUZZLES, share=folder, station="hall"))
    config = Config(station="vm", share=folder)
    with closing(KioskStore(tmp_path / "tv", config, kiosk.store.clock, Role.STANDINGS)) as tv:
        meet([kiosk.store, tv])
        tv.has_quit = has_quit
        tv.sharing.catch_up()
    meet([kiosk.store])
    monkeypatch.setattr(roster, "SILENT_SECONDS", -1)
    kiosk.open_staff_panel()
    text, failed = kiosk.scene.report
    assert ("vm (standings)" in text, failed) == (True, not has_quit)
    texts = list(kiosk.texts())
    assert (texts.index("hall") < texts.index("vm (standings)")) == has_quit
    press(kiosk, "station-1", "forget")
    assert "vm (standings)" not in kiosk.texts()
