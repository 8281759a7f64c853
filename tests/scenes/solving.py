"""A player who knows a puzzle's answer, and must build it with the mouse, keys or a gamepad."""

import pygame

from scenes.input.devices import DIRECTIONS
from scenes.puzzles.benches.key_input import TOOL_ACTIONS
from scenes.puzzles.benches.piece import tools_between
from tests.scenes.driver import KEYS


def bench_of(pane):
    """The bench that is played on in a pane or a scene. In a whole race, the first runner's."""
    if hasattr(pane, "live_race"):
        return pane.live_race.runners[0].bench
    return pane.runner.bench if hasattr(pane, "runner") else pane.bench


def wanted_layout(bench):
    """Each loose piece's pose and place in a solution, in the order to put them in."""
    return bench.steps_left()


def tools_for(bench, start, goal):
    return [tool.name for tool in tools_between(bench.tools(), start, goal)]


def put_piece(driver, bench, piece, pose, place, by_dragging, miss=(0, 0)):
    def press(name):
        driver.tap(driver.targets()[name].rect.center)

    slot = bench.slots()[bench.pieces.index(piece)].center
    if bench.puzzle.kind == "blocks" and bench.row != place[1]:
        press("back_row" if place[1] else "front_row")
    driver.tap(slot)
    for name in tools_for(bench, piece.pose, pose):
        press(name)
    if by_dragging:
        driver.drag(slot, bench.drop_point(piece, place) + miss)
    else:
        driver.tap(bench.drop_point(piece, place) + miss)


def solve(driver, bench, by_dragging=True):
    for piece, pose, place in wanted_layout(bench):
        put_piece(driver, bench, piece, pose, place, by_dragging)


def steer_piece(driver, bench, piece, pose, place, pad=False):
    """`put_piece`, by keys alone or by the gamepad alone."""
    hit = driver.pad if pad else driver.key
    driver.app.update(0.25)  # past the guard against a bouncing key
    if bench.puzzle.kind == "weights":
        add_weight(driver, bench, place, pad)
        return
    driver.reach(bench.spot_name(piece), pad)
    tools = tools_for(bench, piece.pose, pose)
    if piece.place is not None or not tools:
        hit(pygame.K_RETURN)
    for name in tools:
        hit(KEYS[TOOL_ACTIONS[name]])
    if bench.puzzle.kind == "blocks" and bench.cursor[1] != place[1]:
        pull_trigger(driver) if pad else hit(pygame.K_TAB)
    for way in arrows_to(bench, piece, place):
        hit(KEYS[way])
    hit(pygame.K_RETURN)


def add_weight(driver, bench, cup, pad):
    hit, cups = driver.pad if pad else driver.key, len(bench.puzzle.left + bench.puzzle.right)
    for step, key in ((1, pygame.K_r), (-1, pygame.K_e)):
        if driver.scene.input.navigation.in_use and driver.focused == f"cup-{(cup - step) % cups}":
            hit(key)
            return
    driver.reach(f"cup-{cup}", pad)
    hit(pygame.K_RETURN)


def arrows_to(bench, piece, place):
    """The fewest arrows that steer the lifted piece to a place."""
    routes, queue = {bench.cursor: []}, [bench.cursor]
    for start in queue:
        for way, step in DIRECTIONS.items():
            if (stop := bench.nudged(piece, start, step)) not in routes:
                routes[stop] = [*routes[start], way]
                queue.append(stop)
    return routes[place]


def pull_trigger(driver, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
    for value in (32767, 0):
        driver.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def solve_by_keys(driver, bench, pad=False):
    for piece, pose, place in wanted_layout(bench):
        steer_piece(driver, bench, piece, pose, place, pad)
