"""What keeps frames short must never change what is finally shown, or lose an error."""

import shutil
import threading
from random import Random

import pygame
import pytest
from pygame import Surface

from game.base.paths import LEVELS
from game.puzzles import KINDS
from scenes.app import app as app_module
from scenes.app.head_start import draw_title
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.pictures import OutOfTimeError, PictureCache, finish_painting, picture, slow
from scenes.enigma.scene import EnigmaScene
from scenes.menus.title import TitleScene
from scenes.stack.dialogs import ErrorDialog
from scenes.stack.waiting import Waiting
from tests.scenes.driver import Driver, plan
from tests.scenes.monkey import mischief


@picture
def square(pictures, side, colour):
    surface = Surface((side, side), pygame.SRCALPHA * (len(colour) == 4))
    surface.fill(colour)
    return surface


@picture
@slow
def mural(pictures, gate):
    assert gate.wait(30)
    return Surface((50, 50))


@pytest.fixture
def hurried(driver, monkeypatch):
    """No frame has time for more than one new picture."""
    monkeypatch.setattr(app_module, "_HURRIED_SECONDS", 0)
    driver.app.hurried = True
    return driver


def prepare(driver):
    """Run frames until one is whole, and say how many it took."""
    for count in range(1, 2000):
        driver.wait(0)
        finish_painting()
        if not driver.app.preparing and not isinstance(driver.scene, Waiting):
            return count
        threading.Event().wait(0.02 * isinstance(driver.scene, Waiting))
    raise AssertionError("the frame is never finished")


def painted_afresh(driver):
    driver.app.hurried = False
    driver.app.repaint()
    driver.wait(0)
    return driver.frame()


@pytest.mark.parametrize("seed", range(5))
def test_patches_give_the_same_pixels_as_a_whole_repaint(seed):
    rng, size = Random(seed), (400, 300)
    canvas, target = Canvas(size, size), Surface(size)

    def thing():
        colour = tuple(rng.randrange(256) for _ in range(rng.choice((3, 4))))
        return square(rng.choice((4, 30, 150)), colour), (rng.randrange(400), rng.randrange(300))

    things = [thing() for _ in range(25)]
    for _ in range(60):
        one, other = rng.sample(range(len(things)), 2)
        things[one], things[other] = rng.choice(
            [(things[other], things[one]), (thing(), things[other]), (things[other],) * 2]
        )
        for look, at in ((square(400, (9, 9, 9)), (200, 150)), *things):
            canvas.draw(look, at)
        canvas.present(target)
        whole = canvas.last_frame()
        assert pygame.image.tobytes(target, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_remembered_part_is_drawn_again_only_for_new_arguments_or_a_new_clip():
    canvas, target, calls = Canvas((100, 100), (100, 100)), Surface((100, 100)), []

    @cached_draw
    def draw(canvas, colour):
        calls.append(colour)
        canvas.draw(square(100, colour), (50, 50))

    for red, width in ((1, 100), (1, 100), (2, 100), (2, 100), (2, 60)):
        canvas.invalidate()
        target.fill("white")
        with canvas.clipped(pygame.FRect(0, 0, width, 100)):
            draw(canvas, (red, 0, 0))
        canvas.present(target)
        assert target.get_at((50, 50))[:3] == (red, 0, 0)
    assert [colour[0] for colour in calls] == [1, 2, 2]


def test_the_cache_drops_the_longest_unused_but_nothing_of_the_present_frame():
    pictures = PictureCache(1, (40, 40))
    looks = [square(10, (n, 0, 0)) for n in range(200)]
    first = [pictures.surface(look) for look in looks]
    assert [pictures.surface(look) for look in looks] == first
    pictures.end_frame([first[0]])
    pictures.surface(square(10, (0, 1, 0)))
    assert pictures.surface(looks[0]) is first[0]
    assert pictures.surface(looks[1]) is not first[1]


def test_a_slow_picture_holds_up_no_frame():
    pictures, gate = PictureCache(1, (400, 400)), threading.Event()
    with pytest.raises(OutOfTimeError), pictures.within(0):
        pictures.surface(mural(gate))
    gate.set()
    finish_painting()
    with pictures.within(0):
        assert pictures.surface(mural(gate)).size == (50, 50)


def test_a_scene_prepared_over_many_frames_ends_as_one_drawn_at_once(hurried):
    before = hurried.frame()
    hurried.app.flow.to_setup("amunre")
    hurried.wait(0)
    assert hurried.app.preparing
    assert 0 < sum(hurried.frame()) < sum(before), "the old frame dims meanwhile"
    assert prepare(hurried) > 5
    hurried.wait()
    prepare(hurried)
    assert hurried.frame() == painted_afresh(hurried)


def test_after_a_resize_the_old_frame_is_stretched_until_the_new_is_ready(hurried):
    stretched = pygame.transform.scale(hurried.surface, (1200, 700))
    hurried.resize((1100, 650))
    hurried.resize((1200, 700))
    assert hurried.frame() == pygame.image.tobytes(stretched, "RGB")
    prepare(hurried)
    assert hurried.frame() == painted_afresh(hurried)


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_a_table_in_play_looks_as_it_would_with_nothing_remembered(driver, game):
    driver.start(game, "easy,easy,easy")
    for _ in range(3):
        for _ in range(8):
            driver.wait(0.7)
        remembering = driver.frame()
        driver.app.canvas._parts_shown.clear()
        driver.wait(0)
        assert driver.frame() == remembering


@pytest.mark.parametrize("kind", KINDS)
def test_a_workbench_in_use_looks_as_it_would_with_nothing_remembered(driver, kind):
    rng, app = Random(kind), driver.app
    app.flow.to_practice((kind, 3))
    for _ in range(150):
        if not isinstance(driver.scene, PuzzleScene):
            app.flow.to_practice((kind, 3))
            driver.wait()
        mischief(driver, rng)
        app.draw()
        remembering = driver.frame()
        app.canvas._parts_shown.clear()
        app.draw()
        assert driver.frame() == remembering


def test_a_form_is_made_over_several_frames_and_then_works(hurried):
    hurried.app.flow.to_setup("enigma")
    hurried.wait(0)
    assert hurried.app.preparing
    prepare(hurried)
    hurried.wait()
    hurried.app.hurried = False
    hurried.click("grade-5")
    assert hurried.scene.grade == 5


def test_the_title_that_is_shown_during_loading_is_the_real_one(driver):
    early = Surface(driver.surface.size)
    draw_title(early, driver.home)
    driver.app.now = 0
    driver.wait(0)
    assert pygame.image.tobytes(early, "RGB") == driver.frame()


def test_frames_go_on_while_a_game_is_dealt(hurried):
    hurried.app.flow.start_fresh(plan("enigma", "human,easy"))
    assert isinstance(hurried.scene, Waiting)
    prepare(hurried)
    assert isinstance(hurried.scene, EnigmaScene)
    assert hurried.app.root is hurried.scene


def test_a_fault_found_while_dealing_is_shown_over_the_scene_that_asked(driver, tmp_path):
    levels = shutil.copytree(LEVELS, tmp_path / "broken")
    (levels / "enigma" / "deck.tmx").write_text("<map", encoding="utf-8")
    other = Driver(tmp_path / "other", levels=levels)
    other.app.hurried = True
    other.app.flow.start_fresh(plan("enigma", "human,easy"))
    prepare(other)
    assert isinstance(other.scene, ErrorDialog)
    assert isinstance(other.app.root, TitleScene)
    other.close()


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_nonsense_during_unfinished_frames_leaves_a_true_picture(hurried, game):
    rng = Random(game)
    for _ in range(3):
        hurried.app.flow.start_fresh(plan(game, "human,easy"))
        for _ in range(120):
            mischief(hurried, rng)
    for _ in range(2):
        hurried.wait()
        prepare(hurried)
    assert hurried.frame() == painted_afresh(hurried)
