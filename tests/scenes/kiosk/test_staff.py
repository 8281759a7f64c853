import shutil

from game.base.paths import ROOT
from game.kiosk.modes import Mode
from scenes.kiosk.attract import Welcome
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.routes import NextVisitor
from scenes.kiosk.scene import HOLD_SECONDS, STAFF_CORNER
from scenes.kiosk.staff.panel import StaffPanel
from scenes.kiosk.staff.pin_pad import PinPad
from tests.game.kiosk.stations import exported, run_until
from tests.scenes.kiosk.visitor import PIN, score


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
    kiosk.wait(kiosk.store.config.idle.menu)
    assert isinstance(kiosk.scene, Welcome)


def test_volume_and_modes_reach_visitors_also_after_a_restart(kiosk, open_kiosk):
    kiosk.store.change_setting("packs", [])
    kiosk.open_staff_panel()
    for name in ("quieter", "quieter", "setup", *(m for m in Mode if m is not Mode.PACKS)):
        kiosk.click(name)
    assert kiosk.notice == "At least one game must stay on"
    again = open_kiosk()
    again.arrive()
    assert set(Mode) & set(again.targets()) == {Mode.AMUNRE}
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
    assert {each.points for each in kiosk.store.scores.all_scores()} == set(range(1, 14)) - {2}


def test_merging_exporting_and_a_new_event(kiosk):
    kiosk.choose(Mode.TIME_ATTACK)
    kiosk.go(NextVisitor())
    kiosk.wait()
    kiosk.open_staff_panel()
    assert kiosk.scene.hours == [hour == 9 for hour in range(24)]
    kiosk.click("merge")
    assert str(kiosk.store.folder / "merge") in kiosk.scene.report.text
    assert kiosk.scene.report.failed
    theirs = ROOT / "tests/fixtures/formats/kiosk-export-1.csv"
    shutil.copy(theirs, kiosk.store.folder / "merge")
    for count in (3, 0):
        kiosk.click("merge")
        assert kiosk.scene.report == (f"Added {count} new scores", False)

    for name in ("export", "new_event"):
        kiosk.click(name)
        kiosk.wait(1)
    kiosk.click("yes")
    exports = sorted(kiosk.store.folder.glob("exports/event-*.csv"))
    assert list(map(exported, exports)) == [exported(theirs)] * 2
    assert str(exports[-1]) in kiosk.scene.report.text
    assert [each.scores for each in kiosk.store.events()] == [3, 0]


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
    kiosk.click("clear")
    kiosk.spell(mine.code)
    kiosk.click("save")
    assert kiosk.scene.score == mine
    for name in ("all", "rename", "clear", "key-A", "case", "key-L", "save"):
        kiosk.click(name)
    assert [each.name for each in kiosk.store.scores.all_scores()] == ["Al", "BO", "Al"]


def test_the_draw_is_kept_and_a_code_says_whether_it_won(kiosk):
    kiosk.store.scores.store([score(5, "ANN"), best := score(9, "ANN"), score(7)])
    kiosk.open_staff_panel()
    for name in ("draw", "draw"):
        kiosk.click(name)
    assert kiosk.scene.report == ("Only 1 player with a name can be drawn", True)
    assert kiosk.store.prizes.winners() == [best]
    for name in ("close", "boards", "event-1"):
        kiosk.click(name)
    assert "This code won the prize draw" in kiosk.scene.facts


def test_an_event_is_set_up_without_a_file(kiosk, open_kiosk, tmp_path):
    def enter(setting, typed):
        kiosk.click(setting)
        kiosk.type(typed)
        kiosk.click("save")

    kiosk.open_staff_panel()
    for name in ("setup", "table"):
        kiosk.click(name)
    enter("event", "Spring Fair")
    enter("cutoff", "five")
    assert "must be a local time" in kiosk.notice
    kiosk.click("cancel")
    enter("share", str(tmp_path / "stick"))
    run_until([kiosk.store], lambda: kiosk.scene.report.failed)
    (tmp_path / "stick").mkdir()
    run_until([kiosk.store], lambda: kiosk.scene.report.text.startswith("Sharing as"))
    config = open_kiosk().store.config
    assert (config.event, config.layout, config.share) == (
        "Spring Fair",
        "table",
        tmp_path / "stick",
    )
