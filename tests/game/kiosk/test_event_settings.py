"""An event is set up once: its settings reach every station, unless one has its own."""

import json
import shutil
from datetime import time, timedelta

from game.base.paths import LEVELS
from game.kiosk import health
from game.kiosk.config import Config, TurnLimit
from game.kiosk.cutoff import Cutoff
from game.kiosk.modes import PuzzleMode
from game.kiosk.puzzle_sets import load_offered_packs, pack_as_file
from game.puzzles.codes import code_of
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import NOON, meet, score


def puzzles(store):
    packs = load_offered_packs(store.config.packs, LEVELS)
    return [(each.name, code_of(each.puzzle)) for pack in packs for each in pack.entries]


def test_all_that_staff_set_reaches_a_station_that_has_only_the_folder(
    open_store, folder, tmp_path
):
    (stick := tmp_path / "stick").mkdir()
    (stick / "logo.svg").write_text("<svg/>")
    shutil.copy(LEVELS / "packs/ladder-1.tmx", stick / "mine.tmx")
    a = open_store("a", share=folder)
    settings = {"event": "봄 축제", "cutoff": "17:00", "modes": ["duel"], "limit": {"replays": 1}}
    settings |= {"logo": str(stick / "logo.svg"), "packs": [str(stick / "mine.tmx"), "figures"]}
    for key, value in (settings | {"words": ["bob"]}).items():
        a.change_setting(key, value)
    shutil.rmtree(stick)
    a.start_event()
    meet([a, b := open_store("b", share=folder)])
    config = b.config
    assert (config.event, config.cutoff) == ("봄 축제", Cutoff(time(17)))
    assert (config.modes, config.limit) == (
        (PuzzleMode.DUEL, PuzzleMode.PACKS),
        TurnLimit(replays=1),
    )
    assert config.logo.read_text() == "<svg/>"
    assert puzzles(b) == puzzles(a) != []
    assert b.block_list.blocks("BOBBY")


def test_a_configuration_travels_but_a_stations_own_wins_and_is_pointed_out(open_store, folder):
    a = open_store("a", share=folder, cutoff=Cutoff(time(12)))
    a.scores.store([score(1, "LATE", 5)])
    meet([a, tv := open_store("tv", share=folder)])
    assert (tv.scores.total(), tv.boards.player_count()) == (1, 0)
    a.change_setting("cutoff", "12:01")
    meet([a, c := open_store("c", share=folder, cutoff=Cutoff(time(18))), tv])
    assert [str(each.config.cutoff) for each in (a, tv, c)] == ["12:01", "12:01", "18:00"]
    assert "“c”" in next(health.faults(a))
    c.settings.follow_event("cutoff")
    meet([c, a])
    assert (str(c.config.cutoff), list(health.faults(a))) == ("12:01", [])


def test_the_staffs_modes_last_until_the_configuration_changes_them(open_store):
    open_store().change_setting("modes", ["amunre"])
    assert open_store().config.modes == ("amunre",)
    assert open_store(packs=("figures",)).config.modes == ("amunre", PuzzleMode.PACKS)
    assert open_store(modes=("enigma",)).config.modes == ("enigma",)


def test_a_key_that_leaves_the_configuration_leaves_the_event(open_store):
    open_store(event="Fair", cutoff=Cutoff(time(12))).close()
    assert open_store(event="Show").config == Config(station="a", event="Show")


def test_a_new_event_drops_a_cutoff_whose_date_has_passed(open_store):
    store = open_store()
    for days, is_kept in ((1, True), (-1, False)):
        store.change_setting("cutoff", f"{NOON + timedelta(days):%Y-%m-%d %H:%M}")
        store.start_event()
        assert bool(store.config.cutoff) is is_kept


def test_an_edited_block_list_travels(open_store, folder):
    a, b = (open_store(name, share=folder) for name in "ab")
    (a.folder / "blocked.txt").write_text("bob")
    a.settings.read_block_list()
    meet([a, b])
    assert list(filter(b.block_list.blocks, ["BOB", "FUCK"])) == ["BOB"]


def test_a_command_with_another_file_leaves_the_events_cutoff_alone(open_store, tmp_path):
    open_store(cutoff=Cutoff(time(12))).scores.store([score(1, "ANN", -5), score(2, "LATE", 5)])
    (tmp_path / "desk.toml").write_text("language = 'en'")
    for options in ((), ("--config", tmp_path / "desk.toml")):
        run = sandglass("kiosk", "--data", tmp_path / "a", "--draw", "2", *options)
        assert [json.loads(line)["name"] for line in run.stdout.splitlines()] == ["ANN"]


def test_a_pack_that_is_added_again_is_read_again(open_store, tmp_path):
    store, path = open_store(), tmp_path / "mine.pack"
    (figures,) = load_offered_packs(("figures",), LEVELS)
    for title in ("Before", "After"):
        path.write_text(json.dumps(json.loads(pack_as_file(figures)) | {"title": title}))
        store.change_setting("packs", [str(path)])
        assert load_offered_packs(store.config.packs, LEVELS)[0].title == title
