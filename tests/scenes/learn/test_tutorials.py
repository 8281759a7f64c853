from random import Random

import pygame
import pytest

from game.base.text import catalogue
from game.core.seats import SeatKind
from game.learn.script import LEARNER, Script
from game.match.match import Match
from game.puzzles.session import PuzzlePhase
from game.solo.journey.stored import has_finished_lesson
from scenes.draw.text_overflows import collecting_faults
from scenes.enigma.race.scene import RaceScene
from scenes.learn.invitations import TutorialDone
from scenes.learn.note_overlay import NoteOverlay
from scenes.learn.places import locate
from scenes.learn.tutorial.race import SPARE_MS
from scenes.table.setup import SetupScene
from tests.scenes.hands import make_move
from tests.scenes.learn.pupil import follow_the_focus, follow_the_hand, study
from tests.scenes.solving import bench_of

GAMES = ["enigma", "amunre"]
SCORES = {"enigma": (7, 2), "amunre": (5, 1)}


def whole_match(driver):
    """A tutorial is not saved, so only its table holds the match."""
    return driver.stack.ground.match._TableAccess__match


def begin(driver, game):
    driver.click("learn")
    driver.click(f"tutorial-{game}")
    return whole_match(driver)


def asked(driver, step):
    def is_asked():
        guidance = getattr(driver.scene, "guidance", None)
        return guidance and guidance.instruction and guidance.instruction.step == step

    return is_asked


@pytest.mark.parametrize("game", GAMES)
def test_doing_what_the_hand_shows_finishes_it_and_leads_to_a_real_game(driver, game):
    driver.context.settings.large_text = True
    match, told = begin(driver, game), []

    def watch():
        if isinstance(card := driver.scene, NoteOverlay):
            told.append(card.note)
            frame = card.callout.card.rect
            assert card.screen.contains(frame)
            assert frame.collidelist(card.callout.lit) < 0, card.note
            assert len(card.callout.lit) == len(card.note.show), card.note

    with collecting_faults() as text_faults:
        study(driver, watch=watch)
    ours = [
        text for key, text in catalogue("en").items() if key.startswith(("tutorial.", "learn."))
    ]
    assert [each for each in text_faults if each.text in ours] == []
    script = Script.load(game)
    assert told == [*(note for each in script.moves for _, note in each.notes), *script.ending]
    assert match.result.scores == SCORES[game]
    assert has_finished_lesson(driver.data.players.history(), game)
    assert not driver.saved_games()
    assert driver.data.players.history().bests() == {}

    driver.wait()
    driver.click("yes")
    assert driver.match.game.name == game
    assert [seat.level for seat in driver.match.seats] == ["human", "1", "2"]


@pytest.mark.parametrize(("game", "pad"), [("enigma", False), ("enigma", True), ("amunre", False)])
@pytest.mark.usefixtures("undrawn")
def test_keys_alone_finish_it(driver, game, pad):
    driver.press("learn", pad)
    driver.press(f"tutorial-{game}", pad)
    match = whole_match(driver)
    study(driver, lambda _: follow_the_focus(driver, pad), lambda name: driver.press(name, pad))
    assert match.result.scores == SCORES[game]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("undrawn")
def test_a_wrong_move_at_every_turn_is_refused_with_what_to_do_instead(driver, game):
    match, refusals, rng = begin(driver, game), {}, Random(1)
    table = driver.stack.ground

    def err_first(driver):
        scripted, made = table.guidance.guide.scripted, match.length
        if driver.scene is table and table.actor == LEARNER and made not in refusals:
            legal = match.game.legal_moves(match.view(LEARNER))
            wrong = [move for move in legal if not scripted.allows(move)]
            if game == "enigma" and scripted.free:
                wrong = [move for move in legal if move.token is None]
            if wrong:
                table.forget_decision()
                driver.wait()
                make_move(driver, rng.choice(wrong))
                refusals[made] = driver.notice
                assert match.length == made
                return
        follow_the_hand(driver)

    study(driver, err_first)
    assert len(refusals) == 8 + (game == "amunre")
    assert all(
        "This time" in text or "Almost" in text or "hand" in text for text in refusals.values()
    )
    assert match.result.scores == SCORES[game]


@pytest.mark.parametrize("game", GAMES)
def test_nobody_gets_stuck_by_fiddling(driver, game):
    match, rng = begin(driver, game), Random(2)

    def somewhere():
        return rng.uniform(30, 1890), rng.uniform(120, 1050)

    def fiddle(driver):
        scene = driver.scene
        if rng.random() > 0.4:
            follow_the_hand(driver)
        for _ in range(3 * (rng.random() < 0.3)):
            start = rng.choice([somewhere(), *(scene.guidance.instruction.touch[:1])])
            rng.choice([driver.tap, lambda at: driver.drag(at, somewhere())])(start)
            driver.key(rng.choice([pygame.K_r, pygame.K_f, pygame.K_t, pygame.K_u, pygame.K_h]))
        while not isinstance(driver.scene, NoteOverlay) and not hasattr(driver.scene, "guidance"):
            driver.key(pygame.K_ESCAPE)

    study(driver, fiddle)
    assert match.result.scores == SCORES[game]


@pytest.mark.usefixtures("undrawn")
def test_the_sand_runs_but_never_runs_out(driver):
    begin(driver, "enigma")
    for kind in ("weights", "conduits"):
        study(driver, until=lambda k=kind: solving(driver, k))
        race = driver.scene
        for _ in range(6):
            driver.wait(3600)
            if isinstance(driver.scene, NoteOverlay):
                driver.key(pygame.K_RETURN)
        assert race.phase is PuzzlePhase.SOLVING
    assert race.live_race.clock.flipped_ms == 4000
    assert race.live_race.clock.deadline_of(0) - race.live_race.clock.ms == SPARE_MS


@pytest.mark.usefixtures("undrawn")
def test_the_bench_has_undo_beside_redo(driver):
    begin(driver, "enigma")
    study(driver, until=lambda: solving(driver, "weights"))
    follow_the_hand(driver)
    bench = bench_of(driver.scene)
    for step, can_redo in (("undo", True), ("redo", False)):
        driver.click(step)
        assert bench.history.can_step(1) is can_redo


def solving(driver, kind):
    scene = driver.scene
    racing = isinstance(scene, RaceScene) and scene.phase is PuzzlePhase.SOLVING
    return racing and bench_of(scene).puzzle.kind == kind


@pytest.mark.usefixtures("undrawn")
def test_a_piece_in_the_wrong_place_goes_back(driver):
    begin(driver, "enigma")
    study(driver, until=asked(driver, "carry"))
    bench = bench_of(driver.scene)
    driver.drag(bench.slots()[0].center, bench.cup_point(1))
    assert (bench.placed, driver.notice) == ([], "Not quite. Put it where it glows")


@pytest.mark.usefixtures("undrawn")
def test_the_last_tile_can_be_found_unaided(driver):
    match = begin(driver, "enigma")
    study(driver, until=asked(driver, "unaided"))
    assert driver.scene.guidance.instruction.touch == ()
    make_move(driver, match.game.bot_move(match.view(LEARNER), SeatKind.HARD, Random(0)))
    study(driver)
    assert isinstance(driver.scene, TutorialDone)
    assert match.result.winners == (LEARNER,)


@pytest.mark.parametrize("game", GAMES)
def test_it_is_offered_once_and_can_be_skipped_and_begun_again(launch, game):
    driver = launch(newcomer=True)
    driver.click(game)
    driver.click("add-person")
    driver.click("guest")
    seats = driver.scene.roster.seats
    driver.click("tutorial")
    driver.wait()
    driver.tap(locate(driver.stack.ground, ("skip",))[0].center)
    driver.wait()
    driver.click("no")
    assert isinstance(driver.scene, NoteOverlay)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.click("yes")
    assert isinstance(driver.scene, SetupScene)
    assert driver.scene.roster.seats == seats
    driver.close()

    driver = launch(newcomer=True)
    driver.click(game)
    assert "tutorial" not in driver.targets()
    driver.click("back")
    assert begin(driver, game).length == 0


def test_finishing_one_that_the_set_up_offered_returns_there(launch):
    driver = launch(newcomer=True)
    driver.click("amunre")
    driver.click("tutorial")
    study(driver)
    driver.wait()
    driver.click("yes")
    assert isinstance(driver.scene, SetupScene)
    assert driver.scene.game == "amunre"


@pytest.mark.parametrize("game", GAMES)
def test_a_script_is_an_ordinary_record(game):
    assert Match(Script.load(game).record).result.scores == SCORES[game]
