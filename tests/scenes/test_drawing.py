"""Caching and diffing must never change what is shown, and drawing must change nothing."""

import shutil
import weakref
from random import Random

import pygame
import pytest
from pygame import Surface

from game.base.paths import LEVELS
from game.core.looks import USUAL_LOOKS
from game.puzzles.kinds import KINDS
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.draw import svg
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.display import Display
from scenes.draw.effects import shadowed
from scenes.draw.painter import Sheet
from scenes.draw.pictures import picture
from scenes.draw.surface_lru import SCREENS, PictureBudget
from scenes.kit.panels import box
from scenes.kit.players import symbol
from scenes.menus.title import TitleScene
from scenes.stack import routes
from scenes.stack.dialogs import ErrorDialog
from tests.scenes.driver import Driver, plan
from tests.scenes.monkey import mischief

pytestmark = pytest.mark.paints


@picture
def square(pictures, side, colour):
    surface = Surface((side, side), pygame.SRCALPHA * (len(colour) == 4))
    surface.fill(colour)
    return surface


@pytest.mark.parametrize("seed", range(5))
def test_patches_give_the_same_pixels_as_a_whole_repaint(seed):
    rng, size = Random(seed), (400, 300)
    canvas, target = Canvas.covering(Display(size), size), Surface(size)

    def thing():
        colour = tuple(rng.randrange(256) for _ in range(rng.choice((3, 4))))
        return square(rng.choice((4, 30, 150)), colour), (rng.randrange(400), rng.randrange(300))

    things = [thing() for _ in range(25)]
    for _ in range(60):
        one, other = rng.sample(range(len(things)), 2)
        things[one], things[other] = rng.choice(
            [(things[other], things[one]), (thing(), things[other]), (things[other],) * 2]
        )
        fresh, whole = Canvas.covering(Display(size), size), Surface(size)
        for each, surface in ((canvas, target), (fresh, whole)):
            for look, at in ((square(400, (9, 9, 9)), (200, 150)), *things):
                each.draw(look, at)
            each.display.present(surface)
        assert pygame.image.tobytes(target, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_cached_part_is_drawn_again_only_for_new_arguments_or_a_new_clip():
    canvas, target, calls = (
        Canvas.covering(Display((100, 100)), (100, 100)),
        Surface((100, 100)),
        [],
    )

    @cached_draw
    def draw(canvas, colour):
        calls.append(colour)
        canvas.draw(square(100, colour), (50, 50))

    for red, width in ((1, 100), (1, 100), (2, 100), (2, 100), (2, 60)):
        canvas.display.invalidate()
        target.fill("white")
        with canvas.clipped(pygame.FRect(0, 0, width, 100)):
            draw(canvas, (red, 0, 0))
        canvas.display.present(target)
        assert target.get_at((50, 50))[:3] == (red, 0, 0)
    assert [colour[0] for colour in calls] == [1, 2, 2]


def test_the_cache_drops_the_longest_unused_but_nothing_of_the_present_frame():
    pictures = Display((40, 48)).pictures(1)
    looks = [square(10, (n, 0, 0)) for n in range(200)]
    first = [pictures.surface(look) for look in looks]
    assert [pictures.surface(look) for look in looks] == first
    pictures.surfaces.end_frame([first[0]])
    pictures.surface(square(10, (0, 1, 0)))
    assert pictures.surface(looks[0]) is first[0]
    assert pictures.surface(looks[1]) is not first[1]


def test_the_window_and_the_phones_keep_to_one_budget():
    budget, room = PictureBudget(), SCREENS * (1000 + 200 + 200)
    stores = [Display((width, 20), budget=budget).pictures(1) for width in (50, 10, 10)]
    for shade in range(100):
        for pictures in stores:
            pictures.surfaces.end_frame([pictures.surface(square(10, (shade, 0, 0)))])
    assert 0.85 * room < sum(pictures.surfaces.pixels for pictures in stores) <= room


def test_a_display_adds_room_to_the_budget_until_it_is_discarded():
    budget = PictureBudget()
    pictures, phone = Display((50, 20), budget=budget).pictures(1), Display((40, 40), budget=budget)

    def screens_held(green):
        for shade in range(200):
            pictures.surfaces.end_frame([pictures.surface(square(10, (shade, green, 0)))])
        return pictures.surfaces.pixels / SCREENS

    assert 2400 < screens_held(0) <= 2600
    phone.discard()
    assert 900 < screens_held(1) <= 1000


@pytest.mark.parametrize("part_is_cached", [False, True])
def test_new_looks_repaint_the_pictures_that_show_a_seat_and_no_others(driver, part_is_cached):
    display, other_looks = Display((100, 100)), USUAL_LOOKS[::-1]
    pictures, badge = display.pictures(1), shadowed(symbol(0, 40))
    if part_is_cached:
        pictures.surface(symbol(0, 40))
    before, plain = pictures.surface(badge), pictures.surface(square(10, (1, 2, 3)))
    display.change_looks(other_looks)
    wanted = Display((100, 100), looks=other_looks).pictures(1).surface(badge)
    old, new, right = (each.get_buffer().raw for each in (before, pictures.surface(badge), wanted))
    assert old != new == right
    assert pictures.surface(square(10, (1, 2, 3))) is plain


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_a_table_in_play_looks_as_it_would_with_nothing_cached(driver, game):
    driver.start(game, "easy,easy,easy")
    for _ in range(3):
        for _ in range(8):
            driver.wait(0.7)
        cached = driver.frame()
        driver.scene.canvas.display._shown_parts.clear()
        driver.wait(0)
        assert driver.frame() == cached


@pytest.mark.parametrize("kind", KINDS)
def test_a_workbench_in_use_looks_as_it_would_with_nothing_cached(driver, kind):
    rng, app = Random(kind), driver.app
    driver.go(routes.Practice((kind, 3)))
    for _ in range(150):
        if not isinstance(driver.scene, PuzzleScene):
            driver.go(routes.Practice((kind, 3)))
            driver.wait()
        mischief(driver, rng)
        app.draw()
        cached = driver.frame()
        driver.scene.canvas.display._shown_parts.clear()
        app.draw()
        assert driver.frame() == cached


def test_a_fault_found_while_dealing_is_shown_over_the_scene_that_asked(driver, tmp_path):
    levels = shutil.copytree(LEVELS, tmp_path / "broken")
    (levels / "enigma" / "deck.tmx").write_text("<map", encoding="utf-8")
    other = Driver(tmp_path / "other", levels=levels)
    other.go(routes.NewGame(plan("enigma", "human,easy")))
    assert isinstance(other.scene, ErrorDialog)
    assert isinstance(other.stack.scenes[0], TitleScene)
    other.close()


def test_a_resize_frees_the_pictures_even_of_a_scene_that_is_still_referred_to(driver):
    title = driver.scene
    driver.click("enigma")
    pictures = [weakref.ref(surface) for surface, *_ in driver.scene.canvas.display._shown]
    driver.resize((1100, 700))
    assert title.canvas.display is not driver.scene.canvas.display
    assert pictures
    assert not any(picture() for picture in pictures)


@pytest.mark.parametrize("scale", [0.25, 0.5, 1, 2])
@pytest.mark.parametrize("radius", [0, 12, 40])
def test_a_widened_box_looks_like_one_that_is_painted_whole(driver, scale, radius):
    pictures, paint = Display((100, 100)).pictures(scale), ("#102030", "#f0e0d0")
    edge = svg.rounded_box(2, 2, 296, 76, radius)
    whole = Sheet(pictures, (300, 80)).shapes(svg.fill(edge, paint), svg.stroke(edge, "#ff0000", 4))
    wide = pictures.surface(box((300, 80), radius, paint, "#ff0000", 4))
    assert wide.size == whole.size
    pixels = (each.premul_alpha().get_buffer().raw for each in (wide, whole))
    assert max(abs(one - other) for one, other in zip(*pixels, strict=True)) <= 8


@pytest.mark.parametrize("turns", range(4))
def test_a_fill_dims_each_pixel_of_its_rectangle_once_and_no_other(turns):
    canvas, target = Canvas.covering(Display((300, 300)), (300, 300), turns), Surface((300, 300))
    target.fill((200, 200, 200))
    canvas.fill(pygame.FRect(20, 20, 260, 260), "black", 0.5)
    canvas.display.present(target)
    dimmed = pygame.mask.from_threshold(target, (100, 100, 100), (3, 3, 3))
    assert dimmed.get_bounding_rects() == [(20, 20, 260, 260)]
    assert dimmed.count() == 260 * 260


def test_a_new_scene_fades_in_from_the_frame_before_it(driver):
    def middle():
        driver.app.draw()
        return driver.surface.get_at(driver.surface.get_rect().center)

    driver.wait(1)
    before = middle()
    driver.app.go(routes.Saves())
    at_once = middle()
    driver.wait(1)
    assert at_once == before != middle()


def test_cutting_a_picture_to_a_shape_keeps_its_colours(driver):
    sheet = Sheet(driver.scene.canvas.pictures, (100, 100))
    sheet.surface.fill("#c08040")
    sheet.keep_inside("M20 20H80V80H20Z")
    middle, corner = (sheet.surface.get_at(at) for at in (sheet.surface.get_rect().center, (0, 0)))
    assert (middle, corner.a) == (pygame.Color("#c08040"), 0)
