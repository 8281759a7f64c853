from dataclasses import replace
from datetime import timedelta

import pygame
import pytest
from pygame import Vector2

from game.kiosk.config import IdleTimes
from game.kiosk.modes import PuzzleMode, game_modes
from game.puzzles.session import PuzzlePhase
from scenes import theme
from scenes.arcade.attack import AttackScene
from scenes.enigma.table.scene import EnigmaScene
from scenes.kiosk.app import MOST_ERRORS_IN_A_ROW
from scenes.kiosk.attract import PuzzleDemo, TableDemo, TodaysBest, Welcome
from scenes.kiosk.board import BoardScene
from scenes.kiosk.duel.demo import DuelDemo
from scenes.kiosk.interruptions import StillThere, VisitorPause
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.routes import NextVisitor
from scenes.learn.note_overlay import NoteOverlay
from scenes.stack import routes
from tests.game.kiosk.stations import all_scores
from tests.scenes.kiosk.visitor import EVERYTHING, MORNING, score
from tests.scenes.solving import wanted_layout


def names_on(ranking):
    return [(rank, each.name) for rank, each in ranking.rows]


def test_the_attract_loop_shows_both_games_solved_puzzles_and_todays_best(kiosk):
    yesterday = score(900, "OLD", MORNING - timedelta(days=1))
    kiosk.store.scores.store([score(500, "ANN"), score(400, "FUCK"), yesterday])
    shows = [kiosk.scene]
    while sum(isinstance(show, Welcome) for show in shows) < 2:
        kiosk.wait_until(lambda: kiosk.scene is not shows[-1])
        shows.append(kiosk.scene)
    benches = [show.bench for show in shows if isinstance(show, PuzzleDemo)]
    assert len({bench.puzzle.kind for bench in benches if bench.solution()}) == 4
    tables = [show.table.match for show in shows if isinstance(show, TableDemo)]
    assert {match.game for match in tables} == {"enigma", "amunre"}
    assert next(show for show in shows if isinstance(show, DuelDemo)).rounds.winner == 0
    best = next(show for show in shows if isinstance(show, TodaysBest))
    assert [names_on(each) for each in best.rankings] == [[(1, "ANN"), (2, "")]]


def test_two_taps_and_ten_seconds_lead_to_a_puzzle(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.wait_until(lambda: kiosk.scene.solving, 0.1)
    assert kiosk.time - MORNING <= timedelta(seconds=10)


def test_a_double_tap_on_the_attract_loop_chooses_no_game(kiosk):
    for _ in range(2):
        kiosk.tap((300, 500))
        kiosk.wait(0.1)
    assert isinstance(kiosk.scene, MenuScene)


def test_an_arrow_or_the_d_pad_wakes_the_attract_loop(kiosk):
    for press in (kiosk.key, kiosk.pad):
        kiosk.go(NextVisitor())
        kiosk.wait(1.1)
        press(pygame.K_DOWN)
        assert isinstance(kiosk.scene, MenuScene)


def test_a_score_is_on_disk_before_its_name_and_the_board_shows_its_rank(kiosk, open_kiosk):
    kiosk.store.scores.store(score(10_000 + n, f"N{n}") for n in range(12))
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.run_time_attack()
    assert kiosk.scene.result.saved
    assert kiosk.scene.result.score in all_scores(open_kiosk().store.scores)

    kiosk.sign("FUCK")
    assert kiosk.notice == "Please choose another name"
    for name in (*["erase"] * 3, "space", "space", "hangul", "shift"):
        kiosk.click(name)
    kiosk.spell("ㄲㅗㅊㅇㅣ1234567")
    assert kiosk.notice == "A name can have 10 letters"
    kiosk.time += timedelta(days=1)  # midnight passes over the keyboard
    assert kiosk.scene.result.rank is None  # nobody is told that they are last
    kiosk.click("save")
    kiosk.click("scores")

    assert isinstance(kiosk.scene, BoardScene)
    assert names_on(kiosk.scene.rankings["event"])[-2:] == [(10, "N2"), (0, "F 꽃이123456")]
    assert list(kiosk.scene.rankings) == ["event"]
    kiosk.click("page-next")
    assert [rank for rank, _ in names_on(kiosk.scene.rankings["event"])] == [11, 12, 13]
    assert all_scores(open_kiosk().store.scores)[-1].name == "F 꽃이123456"


def test_a_real_keyboard_types_a_name(kiosk):
    def press(text):
        for letter in text:
            kiosk.key(ord(letter.lower()))
            kiosk.type(letter)

    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.run_time_attack()
    kiosk.click("name")
    press("Fit x")
    kiosk.key(pygame.K_BACKSPACE)
    press("🙂Ł")
    kiosk.click("hangul")
    press("Rhc")
    kiosk.send(pygame.TEXTEDITING, text="미")
    kiosk.key(pygame.K_BACKSPACE)
    assert kiosk.scene.keyboard.text == "Fit Ł꽃미"
    kiosk.type("민")
    kiosk.key(pygame.K_RETURN)
    assert [each.name for each in all_scores(kiosk.store.scores)] == ["Fit Ł꽃민"]


def test_a_score_that_cannot_be_stored_is_not_called_saved(kiosk):
    (kiosk.store.folder / "scores.sqlite").unlink()
    (kiosk.store.folder / "scores.sqlite").mkdir()
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.run_time_attack()
    assert not kiosk.scene.result.saved
    kiosk.sign("A")
    assert not kiosk.scene.result.saved


def test_the_logo_keeps_its_shape_and_outlasts_its_file(open_kiosk, tmp_path):
    picture = pygame.Surface((300, 300))
    picture.fill("magenta")  # bright enough to need no plate
    pygame.image.save(picture, logo := tmp_path / "logo.png")
    kiosk = open_kiosk(replace(EVERYTHING, logo=logo))
    logo.unlink()
    kiosk.arrive()
    kiosk.wait()
    (shown,) = pygame.mask.from_threshold(kiosk.surface, "magenta", (9, 9, 9)).get_bounding_rects()
    assert shown.size == (28, 28)


def test_a_dark_logo_gets_a_light_plate(open_kiosk, tmp_path):
    picture = pygame.Surface((300, 300), pygame.SRCALPHA)
    pygame.draw.circle(picture, "#101030", (150, 150), 100)
    pygame.image.save(picture, logo := tmp_path / "dark.png")
    kiosk = open_kiosk(replace(EVERYTHING, logo=logo))
    kiosk.arrive()
    assert pygame.mask.from_threshold(kiosk.surface, theme.TEXT, (2, 2, 2)).count() > 400


@pytest.mark.parametrize("assisted", [False, True])
def test_a_coached_game_by_touch_is_ranked_unless_it_was_assisted(kiosk, assisted):
    kiosk.choose("quick_enigma")
    kiosk.wait_until(lambda: isinstance(kiosk.scene, NoteOverlay))
    kiosk.play_until(lambda: isinstance(kiosk.scene, EnigmaScene))
    table = kiosk.scene
    kiosk.click("hint")
    kiosk.click("yes" if assisted else "no")
    kiosk.play_until(lambda: isinstance(kiosk.scene, ResultScene))

    assert kiosk.scene.result.outcome.points > 100 * table.table.scores[0]
    stored = [each.points for each in all_scores(kiosk.store.scores)]
    assert stored == ([] if assisted else [kiosk.scene.result.outcome.points])
    assert not list(kiosk.store.folder.parent.rglob("saves/*.json"))


def test_a_palm_and_a_second_finger_do_not_break_a_drag(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.finger(pygame.FINGERDOWN, (1500, 800), 7)
    kiosk.wait_until(lambda: kiosk.scene.solving)
    bench = kiosk.scene.bench
    piece, _, place = wanted_layout(bench)[0]
    start, end = Vector2(bench.home_of(piece)), bench.centre_of(piece, place)
    kiosk.down(start)
    kiosk.move(start.lerp(end, 0.5))
    for kind, point in ((pygame.FINGERDOWN, (900, 300)), (pygame.FINGERUP, (900, 300))):
        kiosk.finger(kind, point, 8)
    kiosk.finger(pygame.FINGERUP, (1504, 803), 7)
    kiosk.move(end)
    kiosk.up(end)
    assert [each.place for each in bench.placed if not each.fixed] == [place]


def test_a_mouse_works_too(kiosk):
    for point in ((960, 40), (250, 300)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            kiosk.send(kind, pos=kiosk.pixel(point), button=1)
        kiosk.wait()
    assert isinstance(kiosk.scene, AttackScene)


def test_a_thinker_is_asked_late_and_loses_no_time_by_it(open_kiosk):
    kiosk = open_kiosk(replace(EVERYTHING, idle=IdleTimes(menu=5, game=10, puzzle=60)))
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    attack = kiosk.scene
    kiosk.wait_until(lambda: attack.solving)
    kiosk.tap((4, 4))
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 1)
    assert attack.run.puzzle_ms == pytest.approx(60_000, abs=1000)
    run = attack.run
    kiosk.wait(11)
    kiosk.tap((10, 500))
    assert (kiosk.scene, attack.run) == (attack, run)


def test_nothing_of_a_visitor_who_walks_away_reaches_the_next(kiosk):
    def first_impression():
        kiosk.arrive()
        label, settings = kiosk.targets()[PuzzleMode.TIME_ATTACK].label, kiosk.context.settings
        kiosk.click(PuzzleMode.TIME_ATTACK)
        return label, settings.sound_volume, settings.music_volume, kiosk.scene.session.phase

    first = first_impression()
    for name in ("ready", "menu", "language-ko", "sound", "sound", "resume"):
        kiosk.click(name)
    assert (kiosk.stack.language, kiosk.context.settings.sound_volume) == ("ko", 0)
    kiosk.run_time_attack()
    kiosk.click("name")
    kiosk.spell("ㄱㅣㅁ")
    left = kiosk.time
    kiosk.wait_until(lambda: isinstance(kiosk.scene, Welcome), 1)
    assert (kiosk.time - left).seconds == IdleTimes().game + IdleTimes().countdown
    assert not (kiosk.store.folder / "visitor").exists()
    assert [each.name for each in all_scores(kiosk.store.scores)] == [""]
    assert first_impression() == first == ("Play", 0.8, 0.48, PuzzlePhase.BRIEFING)


@pytest.mark.parametrize("mode", [PuzzleMode.TIME_ATTACK, PuzzleMode.FAMILY, *game_modes()])
def test_a_game_is_left_only_for_the_kiosks_menu(kiosk, mode, tmp_path):
    kiosk.choose(mode)
    scene = kiosk.scene
    kiosk.send(pygame.QUIT)
    kiosk.send(pygame.DROPFILE, file=str(tmp_path))
    kiosk.send(pygame.WINDOWFOCUSLOST)
    kiosk.go(routes.Saves())
    assert (kiosk.app.running, kiosk.scene) == (True, scene)
    kiosk.wait_until(
        lambda: isinstance(kiosk.scene, VisitorPause) or kiosk.key(pygame.K_ESCAPE), most=6
    )
    kiosk.wait()
    kiosk.click("rules")
    assert not isinstance(kiosk.scene, VisitorPause)
    kiosk.key(pygame.K_ESCAPE)
    kiosk.wait()
    kiosk.click("leave")
    kiosk.click("yes")
    assert isinstance(kiosk.scene, MenuScene)


def test_keep_playing_returns_to_the_game(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    attack = kiosk.scene
    for name in ("ready", "menu", "leave", "no"):
        kiosk.click(name)
    assert kiosk.scene is attack


def test_errors_return_to_the_attract_loop_until_that_stops_helping(kiosk, caplog):
    for _ in range(2 * MOST_ERRORS_IN_A_ROW):
        kiosk.arrive()
        kiosk.wait(2)
        kiosk.app.recover(KeyError("now and then"))
        assert isinstance(kiosk.scene, Welcome)
    assert "Error in MenuScene" in caplog.text
    with pytest.raises(KeyError):
        for _ in range(MOST_ERRORS_IN_A_ROW):
            kiosk.app.recover(KeyError("always"))


def test_leaving_a_mode_without_points_promises_none(kiosk):
    kiosk.choose(PuzzleMode.FAMILY)
    kiosk.click("menu")
    kiosk.click("leave")
    assert "This puzzle stays unfinished." in kiosk.texts()
