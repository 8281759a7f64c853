"""Different offers must draw the very same frames until the reveal."""

from functools import partial

import pygame
import pytest

from game.amunre.moves import Bid, PickHand
from game.base.paths import LEVELS
from game.match.match import Match
from scenes.amunre.scene import AmunReScene
from scenes.stack import routes
from scenes.table.curtain import Curtain
from tests.scenes.driver import plan
from tests.scenes.proofreading import inscriptions

pytestmark = pytest.mark.paints

HAND = (0, 2, 4, 8)
OFFERS = [(0,), (2,), (2, 4, 8)]


def at_the_curtain(launch):
    match = plan("amunre", "human,human,human", pharaoh=0).deal(LEVELS, 1)
    for seat in range(3):
        match.play(PickHand(seat, HAND))
    while match.view(None).table.phase == "bid":
        match.play(Bid(match.waiting[0], match.waiting[0], 0))
    driver = launch()
    driver.go(routes.PlayOn(Match(match.record)))
    driver.wait()
    driver.click("continue")
    assert isinstance(driver.scene, Curtain)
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
        driver = at_the_curtain(launch)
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
def test_covering_a_half_made_choice_hides_it_and_brings_the_curtain_back(launch, cover, uncover):
    films = []
    for offer in OFFERS:
        driver = at_the_curtain(launch)
        pick_openly(driver, offer)
        leave = partial(driver.send, pygame.WINDOWFOCUSLOST)
        films.append(film(driver, leave if cover == "focus" else cover, uncover))
        assert isinstance(driver.scene, Curtain)
    assert films[0] == films[1] == films[2]


@pytest.mark.parametrize("where", [None, (960, 500), (700, 180), (1700, 1010)])
def test_choosing_discreetly_looks_the_same_for_every_offer(launch, where):
    films = []
    for offer in OFFERS:
        driver = at_the_curtain(launch)
        driver.click("discreet")
        match = driver.match

        def answer(offered, driver=driver):
            if where is None:
                return lambda: driver.key(pygame.K_LEFT if offered else pygame.K_RIGHT)
            return lambda: driver.tap(where, pygame.BUTTON_LEFT if offered else pygame.BUTTON_RIGHT)

        films.append(film(driver, *(answer(card in offer) for card in HAND[1:]), "confirm"))
        assert match.record.moves[-1] == {"seat": 0, "do": "offer", "gold": offer}
    assert films[0] == films[1] == films[2]


def test_a_double_click_does_not_go_through_a_curtain(launch):
    driver = at_the_curtain(launch)
    point = driver.targets()["discreet"].rect.center
    driver.tap(point)
    driver.wait(0.4)
    driver.tap(point)
    for _ in HAND[1:]:
        driver.key(pygame.K_RIGHT)
    driver.click("confirm")
    assert driver.scene.seat == 1
    assert driver.match.record.moves[-1]["gold"] == (0,)


def test_an_undo_that_leaves_the_offering_takes_the_curtain_away(launch):
    driver = at_the_curtain(launch)
    driver.click("undo")
    driver.tap(driver.targets()["yes"].rect.center)
    assert isinstance(driver.scene, AmunReScene)
    assert driver.scene.table.phase == "bid"


def test_a_lone_human_meets_no_curtain(launch):
    driver = at_the_curtain(launch)
    for choice in (
        "menu",
        "seats",
        "seat-1-bot",
        "level-easy",
        "seat-2-bot",
        "level-easy",
        "close",
        "resume",
    ):
        driver.click(choice)
    driver.wait_until(lambda: isinstance(driver.scene, AmunReScene) and driver.scene.actor == 0)
    driver.wait(5)
    assert "gold-8" in driver.targets()


def test_a_left_click_on_keep_keeps_and_the_reveal_waits_until_everyone_looks(launch):
    driver = at_the_curtain(launch)
    for _ in range(3):
        driver.click("discreet")
        frame = driver.scene.layout.altar
        for x in (frame.right - 150, frame.x + 150, frame.right - 150):
            driver.tap((x, frame.y + 214))
        driver.click("confirm")
        driver.wait()
    assert [move["gold"] for move in driver.match.record.moves[-3:]] == [(4,)] * 3
    driver.wait(60)
    shown = [line.text for line in inscriptions(driver)]
    assert "Everyone look!" in shown
    assert "Offered" not in shown
    driver.click("continue")
    assert "Offered" in [line.text for line in inscriptions(driver)]
