"""Different offers must draw the very same frames until the reveal."""

from functools import partial

import pygame
import pytest

from game.amunre.moves import Bid, PickHand
from game.base.paths import LEVELS
from game.match.match import Match
from scenes.amunre.scene import AmunReScene
from scenes.stack import routes
from tests.scenes.driver import plan
from tests.scenes.proofreading import inscriptions

pytestmark = pytest.mark.paints

HAND = (0, 2, 4, 8)
OFFERS = [(0,), (2,), (2, 4, 8)]


def at_the_hand_over(launch):
    match = plan("amunre", "human,human,human", pharaoh=0).deal(LEVELS, 1)
    for seat in range(3):
        match.play(PickHand(seat, HAND))
    while match.view(None).table.phase == "bid":
        match.play(Bid(match.waiting[0], match.waiting[0], 0))
    driver = launch()
    driver.go(routes.PlayOn(Match(match.record)))
    driver.wait()
    assert driver.scene.is_handing_over
    return driver


def film(driver, *steps):
    """Every frame that is drawn during some clicks."""
    frames = []
    for step in steps:
        step() if callable(step) else driver.tap(driver.targets()[step].rect.center)
        for seconds in (0, 0.1, 0.1, 0.5, 0.6):
            driver.wait(seconds)
            frames.append(hash(driver.frame()))
    return frames


def pick_openly(driver, offer):
    driver.click("ready")
    for card in offer:
        driver.tap(driver.targets()[f"gold-{card}"].rect.center)
    driver.wait()


def test_nothing_after_sealing_tells_offers_apart_until_the_reveal(launch):
    picking, later, reveals = set(), [], set()
    for offer in OFFERS:
        driver = at_the_hand_over(launch)
        pick_openly(driver, offer)
        picking.add(driver.frame())
        frames = film(
            driver,
            "confirm",
            "menu",
            "resume",
            "ready",
            "log",
            "close",
            "ready",
            "rival-0",
            "close",
        )
        frames += film(driver, "undo", "yes", "ready", "menu", "resume")
        later.append(frames)

        pick_openly(driver, offer)
        for _ in range(2):
            film(driver, "confirm")
            pick_openly(driver, (0,))
        driver.click("confirm")
        driver.click("continue")
        driver.wait(5)
        reveals.add(driver.frame())
    assert later[0] == later[1] == later[2]
    assert len(picking) == len(reveals) == len(OFFERS)


@pytest.mark.parametrize(
    ("cover", "uncover"),
    [("menu", "resume"), ("focus", "resume"), ("log", "close"), ("rival-1", "close")],
)
def test_covering_a_half_made_choice_hides_it_and_hands_over_again(launch, cover, uncover):
    films = []
    for offer in OFFERS:
        driver = at_the_hand_over(launch)
        pick_openly(driver, offer)
        leave = partial(driver.send, pygame.WINDOWFOCUSLOST)
        films.append(film(driver, leave if cover == "focus" else cover, uncover))
        assert driver.scene.is_handing_over
    assert films[0] == films[1] == films[2]


@pytest.mark.parametrize("where", [None, (960, 500), (700, 180), (1700, 1010)])
def test_choosing_discreetly_looks_the_same_for_every_offer(launch, where):
    films = []
    for offer in OFFERS:
        driver = at_the_hand_over(launch)
        driver.click("discreet")
        match, seat = driver.match, driver.scene.actor

        def answer(offered, driver=driver):
            if where is None:
                return lambda: driver.key(pygame.K_LEFT if offered else pygame.K_RIGHT)
            return lambda: driver.tap(where, pygame.BUTTON_LEFT if offered else pygame.BUTTON_RIGHT)

        films.append(film(driver, *(answer(card in offer) for card in HAND[1:]), "confirm"))
        assert match.record.moves[-1] == {"seat": seat, "do": "offer", "gold": offer}
    assert films[0] == films[1] == films[2]


def test_a_double_click_does_not_answer_for_the_first_card(launch):
    driver = at_the_hand_over(launch)
    point = driver.targets()["discreet"].rect.center
    driver.tap(point)
    driver.wait(0.4)
    driver.tap(point)
    driver.wait()
    for _ in HAND[1:]:
        driver.key(pygame.K_RIGHT)
    driver.wait()
    driver.click("confirm")
    driver.wait(1)
    assert driver.scene.is_handing_over
    assert driver.match.record.moves[-1]["gold"] == (0,)


def test_an_undo_that_leaves_the_offering_ends_the_hand_over(launch):
    driver = at_the_hand_over(launch)
    driver.click("undo")
    if "yes" in driver.targets():
        driver.tap(driver.targets()["yes"].rect.center)
    assert isinstance(driver.scene, AmunReScene)
    assert driver.scene.table.phase == "bid"


def test_a_lone_human_is_not_asked_to_hide_an_offer(launch):
    driver = at_the_hand_over(launch)
    for choice in (
        "menu",
        "seats",
        "seat-1-bot",
        "level-1",
        "seat-2-bot",
        "level-2",
        "close",
        "resume",
    ):
        driver.click(choice)
    driver.wait_until(lambda: isinstance(driver.scene, AmunReScene) and driver.scene.actor == 0)
    driver.wait(5)
    assert "gold-8" in driver.targets()


def shown(driver):
    return [line.text for line in inscriptions(driver)]


def test_a_left_click_on_keep_keeps_and_nobody_is_called_back_if_all_could_look(launch):
    driver = at_the_hand_over(launch)
    for _ in range(3):
        driver.click("discreet")
        for side in ("right", "left", "right"):
            driver.tap(driver.scene.tree.rect_of(side).center)
        driver.click("confirm")
        driver.wait()
    assert [move["gold"] for move in driver.match.record.moves[-3:]] == [(4,)] * 3
    assert "Offered" in shown(driver)


def test_the_reveal_waits_for_those_who_looked_away(launch):
    driver = at_the_hand_over(launch)
    for _ in range(3):
        pick_openly(driver, (4,))
        driver.click("confirm")
        driver.wait()
    driver.wait(60)
    assert "Everybody look!" in shown(driver)
    assert "Offered" not in shown(driver)
    driver.click("continue")
    assert "Offered" in shown(driver)
