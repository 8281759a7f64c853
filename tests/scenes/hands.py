"""A player who knows each move, and must make it with the mouse alone."""

from random import Random

from game.amunre import moves as amunre
from game.core.seats import SeatKind
from game.enigma import moves as enigma
from game.puzzles.session import PuzzlePhase
from scenes.enigma.map import tiles
from scenes.enigma.race.scene import RaceScene
from scenes.table.results import ResultsScene
from tests.scenes.solving import bench_of, solve


class Mouse:
    """Drags or clicks twice, at random. `Keys` has the same methods."""

    def __init__(self, driver, rng):
        self.driver, self.rng, self.click = driver, rng, driver.click

    def solve(self, bench):
        solve(self.driver, bench, by_dragging=self.rng.random() < 0.5)

    def make(self, move):
        make_move(self.driver, move, by_dragging=self.rng.random() < 0.5)


def reach_puzzle(driver, click=None):
    race = driver.scene
    driver.wait()
    if race.phase is PuzzlePhase.BRIEFING:
        (click or driver.click)("ready")
    driver.wait_until(lambda: race.phase is PuzzlePhase.SOLVING)
    return race


def race(driver, hand):
    scene = reach_puzzle(driver, hand.click)
    hand.solve(bench_of(scene))
    assert scene.phase is PuzzlePhase.DONE
    driver.wait()
    hand.click("continue")


def make_move(driver, move, by_dragging=True):
    scene = driver.scene
    match move:
        case enigma.Choose():
            driver.click(move.chamber)
        case enigma.Lay():
            driver.wait(2)
            if not scene.map.camera.shows((move.x, move.y)):
                driver.click("fit")
            driver.wait(2)
            square = scene.map.camera.point_of((move.x, move.y))
            hand = scene.lay.hand.rect
            driver.drag(hand.center, square) if by_dragging else driver.tap(square)
            for _ in range(move.turn):
                driver.tap(driver.targets()["turn"].rect.center)
            if move.token:
                driver.tap(
                    hand.center + tiles.cell_offset(scene.lay.draft.face, move.token) * hand.w
                )
            if scene.lay.draft.missed_points:
                driver.click("confirm")
            driver.click("confirm")
        case amunre.PickHand() | amunre.Offer():
            for card in sorted(set(move.gold) ^ set(scene.decision.draft.picked)):
                driver.tap(driver.targets()[f"gold-{card}"].rect.center)
            driver.click("confirm")
        case amunre.Bid():
            card = driver.scene.tree.rect_of(f"gold-{move.gold}").center
            province = driver.scene.tree.rect_of(f"lot-{move.province}").center
            if by_dragging:
                driver.drag(card, province)
            else:
                driver.tap(card)
                driver.tap(province)
        case amunre.Cover():
            driver.click(f"cover-{move.stack}")
        case amunre.Build():
            driver.click(f"build-{move.pyramids}")
            driver.click("confirm")


def play_until(driver, done, seed=0, hand=None):
    """Play every human seat by rules of thumb, checking that each move is made as meant."""
    rng = Random(seed)
    hand = hand or Mouse(driver, rng)
    for _ in range(5000):
        driver.wait(0.6)
        scene = driver.scene
        if done():
            return
        if isinstance(scene, RaceScene):
            race(driver, hand)
        elif "discreet" in driver.targets():
            hand.click("ready")
        elif "continue" in driver.targets():
            hand.click("continue")
        elif (seat := scene.actor) is not None:
            match = driver.match
            move = match.game.quick_move(match.view(seat), SeatKind.HARD, rng)
            if isinstance(move, enigma.Solve | enigma.GiveUp):
                continue
            made = len(match.record.moves)
            hand.make(move)
            assert match.record.moves[made] == move.to_json()
    raise AssertionError("the game does not move on")


def play_to_the_end(driver, seed=0, hand=None):
    play_until(driver, lambda: isinstance(driver.scene, ResultsScene), seed, hand)


def play_until_turn(driver, phase, seat=0):
    scene = driver.scene
    play_until(
        driver, lambda: driver.scene is scene and scene.actor == seat and scene.table.phase == phase
    )


def start_race(driver, kind="weights", seats="human,hard", seed=1, **options):
    """Every human takes a chamber, the first of them this kind, and the first race comes up."""
    driver.start("enigma", seats, seed, first=0, **options)
    driver.click(kind)
    play_until(driver, lambda: isinstance(driver.scene, RaceScene))
    return driver.scene
