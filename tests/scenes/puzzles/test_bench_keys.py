from random import Random

import pygame
import pytest

from game.puzzles import polycubes
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS
from game.puzzles.weights import Weights
from scenes.sound import Cue
from tests.game.puzzles.samples import puzzle
from tests.scenes import solving
from tests.scenes.puzzles.bench_host import set_out
from tests.scenes.sound.listening import listening


def lift(driver, bench, piece):
    driver.press(bench.spot_name(piece))
    assert bench.held is piece


@pytest.mark.parametrize("pad", [False, True], ids=["keys", "pad"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_grade_can_be_solved_without_a_pointer(driver, kind, pad):
    rng = Random(pad)
    for grade in [*GRADES] * 2:
        bench = set_out(driver, KINDS[kind].make(rng, grade))
        solving.solve_by_keys(driver, bench, pad)
        assert bench.solution() is not None


def test_the_arrows_reach_every_position_of_a_block(driver):
    bench = set_out(driver, puzzle("blocks"))
    block = next(piece for piece in bench.pieces if piece.name == "L")
    for shape in polycubes.placements("L")[::5]:
        solving.steer_piece(
            driver, bench, block, polycubes.at_origin(shape), polycubes.corner(shape)
        )
        assert polycubes.shifted(block.pose, block.place) == shape


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_escape_takes_a_lifted_piece_back_and_only_then_leaves(driver, kind):
    bench = set_out(driver, puzzle(kind))
    step = bench.steps_left()[0]
    solving.steer_piece(driver, bench, *step)
    assert driver.focused.startswith("slot-")
    lift(driver, bench, step.piece)
    driver.key(pygame.K_ESCAPE)
    assert (bench.placed, bench.held, driver.scene.escapes) == ([], None, 0)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene.escapes == 1


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_a_steered_piece_cannot_leave_the_bench(driver, kind):
    bench = set_out(driver, puzzle(kind))
    piece = bench.steps_left()[0].piece
    lift(driver, bench, piece)
    for arrow in (pygame.K_LEFT, pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN):
        for key in [arrow] * 8 + [pygame.K_r, pygame.K_t]:
            driver.key(key)
            assert bench.area.collidepoint(bench.home_of(piece))


def test_a_block_is_not_put_down_inside_another(driver):
    bench = set_out(driver, puzzle("blocks"))
    first, second = bench.pieces[:2]
    solving.steer_piece(driver, bench, first, first.pose, (0, 0, 0))
    lift(driver, bench, second)
    for arrow in (pygame.K_LEFT, pygame.K_DOWN) * 3:
        driver.key(arrow)
    driver.key(pygame.K_RETURN)
    cubes = [polycubes.shifted(block.pose, block.place) for block in bench.placed]
    assert len(cubes) == 2
    assert cubes[0].isdisjoint(cubes[1])


def test_the_turn_key_acts_on_the_piece_with_the_focus(driver):
    bench = set_out(driver, puzzle("conduits"))
    cap, straight = (piece for piece in bench.pieces if piece.usable)
    solving.steer_piece(driver, bench, cap, cap.pose, (0, 0))
    driver.key(pygame.K_r)
    assert (cap.pose, straight.pose, bench.held) == ({0}, {1, 3}, straight)


def test_enter_adds_a_weight_at_a_number_and_takes_one_from_a_cup(driver):
    bench = set_out(driver, Weights((2, 5, 7), (1, 3, 9), 3))
    for name in ("cup-4", "cup-4", "cup-0", "load-4", "load-0"):
        driver.press(name)
    assert bench.answer() == {"left": [0, 0, 0], "right": [0, 1, 0]}
    assert driver.focused == "cup-0"


def test_the_mouse_can_take_over_a_steered_piece(driver):
    bench = set_out(driver, puzzle("conduits"))
    pipe = bench.steps_left()[0].piece
    lift(driver, bench, pipe)
    driver.tap(bench.centre_of(pipe, (1, 0)))
    assert (pipe.place, bench.held, bench.claimed_actions()) == ((1, 0), None, ())


def test_each_action_has_its_sound(driver):
    bench = set_out(driver, puzzle("shards"))
    driver.reach("slot-3")
    with listening() as heard:
        for key in (pygame.K_RETURN, pygame.K_r, pygame.K_f, pygame.K_RETURN):
            driver.key(key)
            driver.wait()
    assert heard.cues == [Cue.PICK_UP, Cue.TURN, Cue.FLIP, Cue.SNAP]
    assert len(bench.placed) == 1
