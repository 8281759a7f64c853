from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pygame

from game.kiosk.last_games import WAIT_SECONDS
from game.kiosk.modes import PuzzleMode, ranked_modes
from scenes.kiosk.routes import NextVisitor
from scenes.kiosk.standings.scene import PAGE_SECONDS, REVEAL_SECONDS, time_left_text
from tests.game.kiosk.stations import run_until
from tests.scenes.kiosk.visitor import PUZZLES, Television, score


def test_it_follows_another_station_through_a_record_a_removal_and_a_draw(open_kiosk, tmp_path):
    (tmp_path / "shared").mkdir()
    config = replace(PUZZLES, share=tmp_path / "shared", station="hall")
    store = open_kiosk(config).store
    own = replace(config, station="tv")
    with closing(Television(tmp_path / "tv", own, store.clock, (320, 180))) as tv:

        def watch(condition):
            run_until([store], lambda: tv.app.update(0.3) or condition())
            tv.wait(0)

        store.scores.store([score(5, "ANN"), rude := score(9, "RUDE")])
        watch(lambda: tv.standings.record == rude)
        assert tv.standings.player_count == 2
        store.scores.remove([rude])
        watch(lambda: tv.standings.record is None)
        assert {"ANN", "RUDE"} & set(tv.texts()) == {"ANN"}
        store.prizes.draw(store.entrants(), 1)
        watch(lambda: not tv.scene.slide.modes)
        assert tv.scene.revealed == 0
        tv.wait(REVEAL_SECONDS)
        assert (tv.scene.revealed, tv.standings.winners[0].name) == (1, "ANN")
        store.prizes.show(False)
        watch(lambda: tv.scene.slide.modes and not tv.standings.winners)
        assert len(store.prizes.winners()) == 1
        tv.tap((960, 500))
        tv.wait()
        tv.click("close")
        assert not tv.app.running


def test_beside_a_lone_kiosk_it_shows_every_mode_in_turn_and_ignores_input(open_kiosk):
    store = open_kiosk(PUZZLES).store
    with closing(Television(store.folder.parent, PUZZLES, store.clock, (180, 320))) as tv:
        store.scores.store(score(5, "ANN")._replace(mode=mode) for mode in ranked_modes())
        shown = set()
        for _ in range(3):
            tv.key(pygame.K_ESCAPE)
            tv.wait(PAGE_SECONDS)
            shown.update(tv.scene.slide.modes)
        assert (shown, tv.standings.player_count, tv.app.running) == (set(ranked_modes()), 1, True)


def test_the_time_left_is_a_clock_until_it_is_days():
    spans = timedelta(hours=26, seconds=65), timedelta(days=3, hours=2)
    assert list(map(time_left_text, spans)) == ["26:01:05", "3 days"]


def test_it_says_final_only_once_the_games_that_count_are_over(open_kiosk):
    kiosk = open_kiosk(PUZZLES)
    store = kiosk.store
    store.change_setting("cutoff", "09:01")
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    with closing(Television(store.folder.parent, PUZZLES, store.clock, (320, 180))) as tv:

        def shown_after(seconds):
            for _ in range(seconds // 20):
                kiosk.tap((4, 4))
                kiosk.wait(20)
            store.scores.file.flush()
            tv.wait(1)
            return {"Last games", "Final"} & set(tv.texts())

        assert shown_after(100) == {"Last games"}
        assert kiosk.app.run
        kiosk.go(NextVisitor())
        kiosk.wait()
        kiosk.choose(PuzzleMode.TIME_ATTACK)
        kiosk.click("yes")  # although it will not count
        assert shown_after(WAIT_SECONDS + 20) == {"Final"}


def test_a_run_after_the_cutoff_has_no_score_to_beat(open_kiosk):
    kiosk = open_kiosk(PUZZLES)
    kiosk.store.scores.store([score(777, "ANN", kiosk.time - timedelta(hours=2))])
    kiosk.store.change_setting("cutoff", "08:00")
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.click("yes")
    kiosk.wait_until(lambda: kiosk.scene.solving, 1)
    assert not any("777" in text for text in kiosk.texts())
