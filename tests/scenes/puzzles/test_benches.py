from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Vector2

from game.enigma import CHAMBERS
from game.puzzles import polycubes
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, is_solution
from game.puzzles.session import PuzzlePhase
from game.puzzles.weights import Weights
from tests.scenes import hands, solving
from tests.scenes.puzzles.bench_host import set_out


def at_bench(driver, kind):
    """Set out a puzzle of the usual grade, with no piece in place."""
    return set_out(driver, replace(KINDS[kind].make(Random(1)), placed=()))


def slot_of(bench, piece):
    return bench.slots()[bench.pieces.index(piece)].center


@pytest.mark.parametrize("by_dragging", [True, False])
@pytest.mark.parametrize("kind", KINDS)
def test_every_generated_puzzle_can_be_solved_with_the_controls(driver, kind, by_dragging):
    rng = Random(by_dragging)
    for grade in [*GRADES] * 5:
        bench = set_out(driver, KINDS[kind].make(rng, grade))
        solving.solve(driver, bench, by_dragging)
        assert is_solution(bench.puzzle, bench.answer())


@pytest.mark.parametrize("letter", polycubes.SHAPES)
def test_each_block_reaches_every_orientation_and_position(driver, letter):
    bench = at_bench(driver, "blocks")
    block = next(piece for piece in bench.pieces if piece.name == letter)
    for shape in polycubes.placements(letter):
        driver.tap(driver.targets()["reset"].rect.center)
        pose, place = polycubes.at_origin(shape), polycubes.corner(shape)
        solving.put_piece(driver, bench, block, pose, place, by_dragging=True)
        assert polycubes.shifted(block.pose, block.place) == shape


@pytest.mark.parametrize("kind", CHAMBERS)
def test_a_sloppy_drop_still_snaps_and_the_last_one_solves_at_once(driver, kind):
    hands.start_race(driver, kind)
    bench = solving.bench_of(hands.reach_puzzle(driver))
    for piece, pose, place in solving.wanted_layout(bench):
        assert driver.scene.phase is PuzzlePhase.SOLVING
        solving.put_piece(driver, bench, piece, pose, place, by_dragging=False, miss=(-20, -38))
    assert driver.scene.phase is PuzzlePhase.DONE


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_goes_back_when_dragged_off_the_board_and_reset_clears_all(driver, kind):
    bench = at_bench(driver, kind)
    first, second = solving.wanted_layout(bench)[:2]
    solving.put_piece(driver, bench, *first, by_dragging=True)
    driver.wait()
    driver.drag(bench.centre_of(first[0], first[2]), (200, 60))
    assert bench.placed == []

    solving.put_piece(driver, bench, *first, by_dragging=True)
    solving.put_piece(driver, bench, *second, by_dragging=True)
    assert len(bench.placed) == 2
    driver.click("reset")
    assert bench.placed == []


def test_a_pipe_that_is_set_aside_cannot_be_picked_up(driver):
    bench = at_bench(driver, "conduits")
    unused = next(piece for piece in bench.pieces if not piece.usable)
    driver.drag(slot_of(bench, unused), bench.centre_of(unused, bench.puzzle.cells[0]))
    assert bench.placed == []
    assert "set aside" in driver.notice


def test_a_pipe_dropped_on_another_changes_places_with_it(driver):
    bench = at_bench(driver, "conduits")
    one, other = solving.wanted_layout(bench)[:2]
    solving.put_piece(driver, bench, *one, by_dragging=True)
    solving.put_piece(driver, bench, *other, by_dragging=True)
    driver.drag(bench.centre_of(one[0], one[2]), bench.centre_of(one[0], other[2]))
    assert (one[0].place, other[0].place) == (other[2], one[2])


def test_a_right_click_turns_a_pipe_where_it_lies(driver):
    bench = at_bench(driver, "conduits")
    elbow = next(piece for piece in bench.pieces if piece.name == "elbow" and piece.usable)
    cell = bench.puzzle.cells[0]
    solving.put_piece(driver, bench, elbow, elbow.pose, cell, by_dragging=True)
    driver.tap(bench.centre_of(elbow, cell), pygame.BUTTON_RIGHT)
    assert (elbow.pose, elbow.place) == ({1, 2}, cell)


def test_the_balance_tilts_to_the_heavier_side_with_any_number_of_cups(driver):
    bench = set_out(driver, Weights((2,), (1, 3, 9), 3))
    driver.tap(bench.cup_point(0) + Vector2(0, 110))
    driver.wait(2)
    assert bench.tilt < -1
    driver.tap(bench.cup_point(3) + Vector2(0, 90))
    driver.wait(2)
    assert bench.tilt > 1
    assert bench.answer() == {"left": [1], "right": [0, 0, 1]}


def test_losing_the_focus_in_a_drag_lets_go_of_the_piece(driver):
    bench = at_bench(driver, "shards")
    driver.down(slot_of(bench, bench.pieces[0]))
    driver.move(bench.area.center)
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.up(bench.area.center)
    assert (bench.placed, bench.held) == ([], None)


def test_a_flat_block_never_leaves_the_chosen_row(driver):
    bench = at_bench(driver, "blocks")
    for block in bench.pieces:
        solving.put_piece(driver, bench, block, block.pose, (0, 0, 0), by_dragging=True)
    assert len(bench.placed) > 1
    assert {block.place[1] for block in bench.placed} == {0}


def test_a_pipe_dropped_on_a_vent_goes_back_to_the_tray(driver):
    bench = at_bench(driver, "conduits")
    vent = next((x, y) for x in range(3) for y in range(3) if (x, y) not in bench.puzzle.cells)
    pipe, pose, _ = solving.wanted_layout(bench)[0]
    solving.put_piece(driver, bench, pipe, pose, vent, by_dragging=True)
    assert bench.placed == []


def test_a_shard_turns_where_it_lies(driver):
    bench = at_bench(driver, "shards")
    shard, pose, place = solving.wanted_layout(bench)[0]
    solving.put_piece(driver, bench, shard, pose, place, by_dragging=True)
    centre = bench.home_of(shard)
    for _ in range(4):
        driver.click("turn_left")
        assert bench.home_of(shard).distance_to(centre) < bench.area.height / 4
    assert (shard.pose, shard.place) == (pose, place)
