import pygame
import pytest

from game.match.registry import GAMES
from scenes.input.tips import laid_out
from tests.scenes import hands
from tests.scenes.driver import SMALL, SMALL_TALL
from tests.scenes.input.recorder import SYMBOL, Recorder
from tests.scenes.tour.games import played


def said(driver):
    return driver.scene.input.tips.shown and driver.scene.input.tips.shown.text


def test_a_symbol_speaks_after_a_moments_hover_until_the_mouse_leaves(driver, recorder):
    before = driver.frame()
    driver.move(SYMBOL.center)
    driver.wait(0.2)
    assert said(driver) is None
    driver.wait(0.5)
    assert (said(driver), driver.frame() != before) == ("An ankh", True)
    driver.move((1500, 600))
    driver.wait(0)
    assert driver.frame() == before


def test_a_touched_symbol_speaks_at_once_and_for_a_while(driver, recorder):
    driver.touch(SYMBOL.center)
    driver.wait(2)
    assert said(driver) == "An ankh"
    driver.wait(2)
    assert said(driver) is None


def test_keys_hear_what_has_the_focus_and_then_every_symbol_in_turn(driver, recorder):
    driver.reach("card")
    driver.wait(1)
    heard = [said(driver)]
    for _ in range(2):
        driver.pad(pygame.K_i)
        driver.wait(0.1)
        heard.append(said(driver))
    assert heard == ["A card", "An ankh", "A card"]


def test_a_mouse_left_lying_asks_nothing_of_the_next_screen(driver, recorder):
    driver.move(SYMBOL.center)
    driver.wait(0)
    driver.stack.switch_to(Recorder(driver.context))
    driver.wait(2)
    assert said(driver) is None


def test_after_a_hint_no_tip_opens_until_the_player_moves_the_focus(driver):
    driver.start("amunre", "human,easy,easy")
    hands.play_until_turn(driver, "bid")
    driver.wait(3)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_h)
    for _ in range(4):
        driver.wait(0.7)
    assert (driver.focused.startswith("lot-"), said(driver)) == (True, None)
    driver.key(pygame.K_LEFT if driver.focused == "lot-2" else pygame.K_RIGHT)
    for _ in range(2):
        driver.wait(0.7)
    assert "It pays" in said(driver)


@pytest.mark.parametrize("size", [SMALL, SMALL_TALL])
def test_a_provinces_tip_covers_no_province_no_holding_and_no_hint(driver, size):
    driver.resize(size)
    driver.app.table.sit_down(played("amunre", "human,easy,easy,easy,easy", is_first_seats_bid))
    for wants_hint in (False, True):
        if wants_hint:
            driver.key(pygame.K_h)
        driver.wait(1)
        tree = driver.scene.tree
        names = ("lots", "gold", "stacks", "banner", *(f"stack-{seat}-0" for seat in range(1, 5)))
        compared = list(filter(None, map(tree.rect_of, names)))
        assert len(compared) == 7 + wants_hint
        for index in range(5):
            driver.move(tree.rect_of(f"card-{index}").center)
            driver.wait(1)
            _, place = laid_out(driver.scene.input.tips.shown, driver.scene.canvas)
            assert place.inflate(-32, -32).collidelist(compared) < 0  # without its shadow


def test_a_tap_explains_a_province_and_the_refusal_of_a_bid_covers_none(driver):
    driver.app.table.sit_down(played("amunre", "human,easy,easy,easy,easy", is_first_seats_bid))
    driver.wait(1)
    scene = driver.scene
    driver.tap(scene.tree.rect_of("card-2").center)
    assert (driver.notice, "It pays" in said(driver)) == ("", True)
    driver.press("lot-2")
    assert (driver.notice, said(driver)) == ("Pick one of your gold cards first", None)
    assert not scene.input.notice.laid_out(scene.canvas)[1].colliderect(scene.tree.rect_of("lots"))


def is_first_seats_bid(table):
    return table.phase == "bid" and table.auction == 1 and table.waiting == (0,)


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_a_remark_changes_nothing_on_screen_but_its_speakers_name(driver, game):
    driver.data.settings.reduced_motion = True
    driver.start(game, "human,1", **{GAMES[game].first_option: 0})
    assert driver.scene.session.reactions.text
    speaking = driver.surface.copy()
    driver.wait(3)
    same = pygame.mask.from_threshold(speaking, 0, (40, 40, 40), driver.surface)
    same.invert()
    first, *others = same.get_bounding_rects()
    name = driver.scene.tree.rect_of("name-1").inflate(40, 24)
    assert pygame.Rect(driver.pixel(name.topleft), driver.pixel(name.size)).contains(
        first.unionall(others)
    )
