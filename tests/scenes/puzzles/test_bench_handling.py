"""Undo and redo, turning about the centre, taking weights out, and the pad's short ways."""

from random import Random

import pygame
import pytest
from pygame import Vector2

from game.base.text import phrase, say
from game.enigma import CHAMBERS
from game.puzzles import tangram
from game.puzzles.kinds import KINDS
from game.puzzles.polycubes import SHAPES, extent, front_view, rolled, shifted
from game.puzzles.weights import Weights
from scenes.puzzles.benches.block_art import UNIT, project
from scenes.puzzles.benches.block_view import squares_right
from tests.benchmarks import presses
from tests.game.puzzles.samples import puzzle
from tests.scenes import proofreading, solving
from tests.scenes.puzzles.bench_host import set_out


def layout(bench):
    return [(bench.pieces.index(piece), piece.placement) for piece in bench.placed]


def by_button(driver, way):
    driver.tap(driver.targets()[way].rect.center)


def by_keys(driver, way):
    driver.key(pygame.K_z if way == "undo" else pygame.K_y, mod=pygame.KMOD_LCTRL)


def by_pad(driver, way):
    driver.pad(pygame.K_DOWN)
    driver.app.update(0)
    left, right = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
    solving.pull_trigger(driver, left if way == "undo" else right)


@pytest.mark.parametrize("ask", [by_button, by_keys, by_pad])
@pytest.mark.parametrize("kind", KINDS)
def test_every_move_and_a_reset_can_be_undone_and_redone(driver, kind, ask):
    bench = set_out(driver, KINDS[kind].make(Random(0), 4))
    states = [layout(bench)]
    for step in bench.steps_left()[:2]:
        solving.put_piece(driver, bench, *step, by_dragging=True)
        states.append(layout(bench))
    by_button(driver, "reset")
    for state in [*reversed(states), states[0]]:
        ask(driver, "undo")
        assert layout(bench) == state
    for state in [*states[1:], states[0], states[0]]:
        ask(driver, "redo")
        assert layout(bench) == state


def test_a_turn_is_undone_and_a_new_move_ends_the_redo(driver):
    bench = set_out(driver, puzzle("shards"))
    first, second = bench.steps_left()[:2]
    solving.put_piece(driver, bench, *first, by_dragging=True)
    before = layout(bench)
    by_button(driver, "turn_left")
    by_button(driver, "undo")
    assert layout(bench) == before
    solving.put_piece(driver, bench, *second, by_dragging=True)
    by_button(driver, "redo")
    assert driver.notice == say("bench.nothing_to_redo")


def test_a_bench_shows_only_the_tools_that_its_pieces_use(driver):
    turns = ["turn_left", "turn_right"]
    tools = {"weights": [], "conduits": turns, "shards": [*turns, "flip"]}
    for kind, names in tools.items():
        set_out(driver, puzzle(kind))
        assert list(driver.targets()) == [*names, "undo", "redo", "reset"]


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_shard_dropped_on_its_hole_turns_into_it(driver, turns):
    bench = set_out(driver, puzzle("shards"))
    solving.solve(driver, bench)
    for shard in bench.pieces:
        hole = bench.home_of(shard)
        slot = bench.slots()[bench.pieces.index(shard)].center
        driver.drag(hole, slot)
        for _ in range(turns):
            by_button(driver, "turn_left")
        driver.drag(slot, hole)
        for _ in range(turns):
            by_button(driver, "turn_right")
        assert bench.solution() is not None


def test_a_shard_parked_beside_the_outline_is_no_mistake(driver):
    def is_marked(point):
        driver.drag(bench.home_of(shard), point)
        driver.wait(2)
        red, green, _, _ = driver.surface.get_at(driver.pixel(bench.home_of(shard)))
        return red > green

    bench = set_out(driver, puzzle("shards"))
    shard = bench.pieces[4]  # a cyan one
    assert not is_marked(Vector2(bench.area.bottomright) - Vector2(150, 200))
    assert tangram.covered(shard.pose, shard.place).isdisjoint(bench.puzzle.region)
    assert bench.pieces_in() == 0


@pytest.mark.parametrize("tap", ["tap", "touch"])
@pytest.mark.parametrize("down", [-100, -30, 0, 30, 110])
def test_every_tap_on_one_spot_of_a_cup_adds_a_weight(driver, tap, down):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4))
    spot = bench.cup_point(1) + Vector2(0, down)
    for _ in range(3):
        getattr(driver, tap)(spot)
        driver.wait(2)
    assert (bench.answer()["left"], bench.in_hand) == ([0, 3], False)


def test_a_weight_is_taken_out_by_its_minus_a_right_click_or_a_button(driver):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4))
    for _ in range(3):
        driver.tap(bench.cup_point(1))
    driver.tap(bench.minus_point(1))
    assert bench.answer()["left"] == [0, 2]
    driver.tap(bench.cup_point(1), pygame.BUTTON_RIGHT)
    driver.reach("cup-1", pad=True)
    driver.pad(pygame.K_f)
    assert bench.placed == []


def test_a_weight_that_started_in_place_cannot_be_taken_out(driver):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4).with_more_placed(1))
    (fixed,) = bench.placed
    driver.tap(bench.minus_point(fixed.place))
    assert bench.placed == [fixed]


@pytest.mark.parametrize("tap", ["tap", "touch"])
@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_tapping_one_placed_piece_and_then_another_only_selects_them(driver, kind, tap):
    bench = set_out(driver, puzzle(kind))
    while bench.place_next():
        pass
    driver.wait(3)
    before = layout(bench)
    for point in [bench.lock_point(piece) for piece in bench.placed]:
        getattr(driver, tap)(point)
        driver.wait(1)
        assert (bench.selected, bench.held) == (bench.piece_at(point), None)
    assert layout(bench) == before


def test_a_tapped_shard_goes_to_the_free_place_or_the_slot_that_is_tapped_next(driver):
    bench = set_out(driver, puzzle("shards"))
    shard, pose, place = bench.steps_left()[0]
    solving.put_piece(driver, bench, shard, pose, place, by_dragging=True)
    free = Vector2(bench.area.bottomright) - Vector2(150, 200)
    driver.tap(free)
    assert shard.place == place
    driver.tap(bench.home_of(shard))
    driver.tap(free)
    assert bench.home_of(shard).distance_to(free) < 140
    driver.tap(bench.home_of(shard))
    driver.tap(bench.slots()[bench.pieces.index(shard)].center)
    assert shard.place is None


def test_a_shard_from_the_tray_is_not_tapped_onto_another(driver):
    bench = set_out(driver, puzzle("shards"))
    first, second = bench.steps_left()[:2]
    solving.put_piece(driver, bench, *first, by_dragging=True)
    driver.touch(bench.home_of(second.piece))
    driver.touch(bench.home_of(first.piece))
    assert (bench.placed, bench.selected) == ([first.piece], first.piece)


@pytest.mark.parametrize("miss", [(0, 0), (40, 30), (-40, -30)])
@pytest.mark.parametrize("letter", SHAPES)
def test_a_block_lands_by_the_cube_that_is_held(driver, letter, miss):
    bench = set_out(driver, puzzle("blocks"))
    block = next(piece for piece in bench.pieces if piece.name == letter)
    slot, middle = bench.home_of(block), project(*extent(block.pose)) / 2
    for x, y, z in block.pose:
        cube = project(x + 0.5, y, z + 0.5) - middle
        held = slot + cube * bench._tray_unit(block) / UNIT
        driver.drag(held, bench.centre_of(block, (1, 0, 0)) + cube + miss)
        assert block.place == (1, 0, 0)
        by_button(driver, "reset")


def test_a_cube_where_the_target_is_empty_is_no_match():
    target = front_view({"V": SHAPES["V"]})
    assert squares_right({"V": SHAPES["V"]}, [target]) == 3
    assert squares_right({"V": SHAPES["V"], "L": shifted(SHAPES["L"], (0, 1, 0))}, [target]) == 1


def test_tilt_turns_about_one_axis_and_says_when_a_block_is_too_tall(driver):
    bench = set_out(driver, puzzle("blocks"))
    block = next(piece for piece in bench.pieces if piece.name == "L")
    driver.tap(bench.home_of(block))
    by_button(driver, "tip")
    assert block.pose == rolled(SHAPES["L"])
    by_button(driver, "turn_right")
    standing = block.pose
    by_button(driver, "tip")
    assert (block.pose, driver.notice) == (standing, say("bench.blocks.too_tall"))


def test_a_first_hint_points_and_explains_and_the_second_places(driver):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4))
    driver.wait()
    task, frame = bench.task(), driver.frame()
    bench.hint()
    driver.wait()
    assert {"9", "×3"} <= {span.words for span in bench.task()}  # 3 × 3 against one 9
    assert (bench.placed, driver.frame() != frame) == ([], True)
    bench.hint()
    assert bench.answer()["left"] == [1, 0]
    by_button(driver, "undo")
    assert bench.task() == task


def test_a_first_hint_points_at_the_pieces_that_lead_nowhere(driver):
    bench = set_out(driver, Weights((3, 7), (4, 9), 4))
    for _ in range(2):
        driver.press("cup-1")
    bench.hint()
    assert (bench.task(), len(bench.placed)) == (phrase("bench.why.strays", count=2), 2)
    bench.hint()
    assert bench.answer()["left"] == [1, 0]


@pytest.mark.parametrize("kind", CHAMBERS)
def test_a_pad_needs_few_more_presses_than_a_mouse_needs_clicks(driver, kind):
    puzzles = [KINDS[kind].make(Random(seed), 3) for seed in range(4)]
    mouse, pad = (
        sum(presses.presses(driver, each, player) for each in puzzles)
        for player in (presses.by_mouse, presses.by_pad)
    )
    assert pad <= 1.5 * mouse


@pytest.mark.parametrize("solving_now", [True, False], ids=["solving", "shown solution"])
@pytest.mark.paints
def test_dragging_turns_the_view_of_the_blocks_and_it_springs_back(driver, solving_now):
    bench = set_out(driver, puzzle("blocks"))
    while bench.place_next():
        pass
    if not solving_now:
        driver.scene.session.finish()
    driver.wait(3)
    driver.stack.window.now = 0  # so that the scenery is the same
    proofreading.repaint(driver)
    front, built, start = driver.frame(), layout(bench), bench.area.topleft + Vector2(40)
    driver.down(start)
    driver.move(start + Vector2(150, 0))
    driver.wait(1)
    assert bench.view_degrees == pytest.approx(90, abs=3)
    assert driver.frame() != front
    driver.up(start + Vector2(150, 0))
    driver.wait(1)
    driver.stack.window.now = 0  # so that the scenery is the same
    proofreading.repaint(driver)
    assert (driver.frame() == front, layout(bench)) == (True, built)
