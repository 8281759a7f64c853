"""Pieces that start in place, hints, the animated solution, and the animation of the controls."""

from random import Random

import pygame
import pytest

from game.base.text import say
from game.puzzles.blocks import structure_of
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS
from game.puzzles.polycubes import all_cubes, gaps, shifted
from game.puzzles.weights import Weights
from scenes.input.devices import KEYBOARD, Device, DeviceKind
from scenes.puzzles.benches import bench_for, how_to
from scenes.puzzles.benches.balance_art import CUP_WIDTHS
from tests.game.puzzles.samples import puzzle
from tests.scenes import solving
from tests.scenes.puzzles.bench_host import set_out

FITTING = ["shards", "conduits", "blocks"]


def with_a_head_start(kind):
    rng = Random(0)
    return next(made for _ in range(50) if (made := KINDS[kind].make(rng, 1)).fixed)


def layout(bench):
    return {piece.placement for piece in bench.placed}


@pytest.mark.parametrize("kind", FITTING)
def test_a_fixed_piece_stays_through_drags_turns_and_reset(driver, kind):
    bench = set_out(driver, with_a_head_start(kind))
    piece = bench.placed[-1]
    driver.drag(bench.lock_point(piece), bench.tray.center)
    assert driver.notice == say("bench.fixed")
    driver.tap(bench.lock_point(piece), pygame.BUTTON_RIGHT)
    driver.click("reset")
    assert layout(bench) == set(bench.puzzle.fixed)
    assert bench.spot_name(piece) not in [spot.name for spot in bench.spots()]


def test_a_pipe_does_not_push_out_a_fixed_one(driver):
    bench = set_out(driver, with_a_head_start("conduits"))
    pipe, pose, _ = bench.steps_left()[0]
    solving.put_piece(driver, bench, pipe, pose, bench.puzzle.fixed[0].place, by_dragging=True)
    assert layout(bench) == set(bench.puzzle.fixed)


@pytest.mark.parametrize("kind", KINDS)
def test_every_second_hint_puts_one_more_piece_right_after_any_muddle(driver, kind):
    rng = Random(5)
    for grade in GRADES:
        bench = set_out(driver, KINDS[kind].make(rng, grade))
        for piece in [piece for piece in bench.pieces if piece.movable][:3]:
            where = bench.area.center + pygame.Vector2(rng.uniform(-300, 100), rng.uniform(-99, 99))
            driver.drag(bench.home_of(piece), where)
        to_do = len(bench.steps_left())
        for hints in range(1, to_do + 1):
            assert bench.hint() and bench.hint()
            assert len(bench.placed) == bench.pieces_needed() - to_do + hints
        assert bench.solution() is not None
        assert not bench.hint()


def test_a_hint_builds_on_whichever_solution_the_player_began(driver):
    triangle = puzzle("shards")
    for solution in triangle.solutions():
        bench = set_out(driver, triangle)
        for step in bench.steps_to(solution)[:-1]:
            solving.put_piece(driver, bench, *step, by_dragging=True)
        bench.place_next()
        assert layout(bench) == set(solution)


def test_a_hint_keeps_right_weights_and_sends_back_the_rest(driver):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4))
    for cup in (0, 1, 1, 2):
        driver.press(f"cup-{cup}")
    bench.place_next()
    assert len(bench.placed) == 2
    assert bench.answer() in ({"left": [2, 0], "right": [0, 0]}, {"left": [1, 0], "right": [0, 1]})


def test_an_unsolvable_puzzle_has_no_hint_and_keeps_the_work(driver):
    bench = set_out(driver, Weights((2,), (3,), 2))
    driver.press("cup-0")
    assert not bench.hint()
    bench.demonstrate()
    driver.wait()
    assert (len(bench.placed), bench.demonstrating) == (1, False)


@pytest.mark.parametrize("kind", KINDS)
def test_a_demonstration_goes_piece_by_piece_whatever_is_pressed(driver, kind):
    bench = set_out(driver, KINDS[kind].make(Random(2), 4))
    counts = {len(bench.placed)}
    bench.demonstrate()
    for _ in range(60):
        driver.app.update(0.2)
        counts.add(len(bench.placed))
        if bench.demonstrating:
            driver.drag(bench.home_of(bench.placed[0]), bench.tray.center)
            driver.key(pygame.K_r)
    assert sorted(counts) == list(range(len(bench.puzzle.fixed), bench.pieces_needed() + 1))
    assert bench.solution() is not None
    assert not bench.demonstrating
    assert len(bench.resting) == len(bench.placed)


@pytest.mark.parametrize("device", [None, KEYBOARD, Device(DeviceKind.PAD)])
@pytest.mark.parametrize("kind", KINDS)
def test_the_animation_of_the_controls_moves_and_loops(driver, kind, device):
    def frame(step):
        canvas = driver.scene.canvas
        driver.surface.fill("black")
        canvas.display.invalidate()
        how_to.draw_how_to(canvas, (900, 500), kind, step * how_to.STEP_SECONDS, device)
        canvas.display.present(driver.surface)
        return pygame.image.tobytes(driver.surface, "RGB")

    frames = [frame(step + 0.95) for step in range(6)]
    length = frames.index(frames[0], 1)
    assert len(set(frames)) == length >= 3


def test_a_hint_places_a_block_over_a_gap_only_if_all_would_and_shows_no_fault():
    rng = Random(0)
    for _ in range(15):
        bench = bench_for(KINDS["blocks"].make(rng, 3))
        bench.arrange(pygame.FRect(0, 0, 300, 800), pygame.FRect(300, 0, 1100, 860))
        while steps := bench.steps_left():
            built = all_cubes(structure_of(tuple(layout(bench))))
            new_gaps = [gaps(built | shifted(s.pose, s.place)) - gaps(built) for s in steps]
            bench.hint()
            bench.hint()
            after = all_cubes(structure_of(tuple(layout(bench))))
            assert bool(gaps(after) - gaps(built)) == all(new_gaps)
            assert bench.follows_hint


def test_three_cups_a_side_stay_inside_the_frame_of_a_tall_window(driver):
    driver.resize((384, 683))
    bench = set_out(driver, Weights((2, 3, 5), (4, 6, 10), 3))
    for cup in range(6):
        reach = CUP_WIDTHS[3] / 2 + 8
        assert bench.area.left + reach < bench.cup_point(cup).x < bench.area.right - reach
