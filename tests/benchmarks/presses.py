"""Counts the presses that solving takes by mouse and by pad: `python -m tests.benchmarks.presses`.

Both players know the answer and take the shortest way with each piece.
"""

import os
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import pygame

from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS
from tests.scenes import solving
from tests.scenes.driver import Driver
from tests.scenes.puzzles.bench_host import set_out

PUZZLES_PER_GRADE = 20


def is_press(event):
    is_pull = event.type == pygame.CONTROLLERAXISMOTION and event.value
    return is_pull or event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


def by_mouse(driver, bench):
    for piece, pose, place in solving.wanted_layout(bench):
        if bench.puzzle.kind == "weights":
            driver.tap(bench.cup_point(place) + pygame.Vector2(0, 90))
        else:
            solving.put_piece(driver, bench, piece, pose, place, by_dragging=False)


def by_pad(driver, bench):
    steps = solving.wanted_layout(bench)
    if bench.puzzle.kind != "blocks":  # blocks are built from the bottom up
        steps.sort(key=lambda step: bench.pieces.index(step.piece))
    for step in steps:
        solving.steer_piece(driver, bench, *step, pad=True)


def presses(driver, puzzle, player):
    bench, events, handle = set_out(driver, puzzle), [], driver.app.handle
    driver.app.update(1)  # past the guard against a double click
    if player is by_pad:
        driver.reach(bench.first_focus(), pad=True)  # the first press only shows the focus
    driver.app.handle = lambda event: (events.append(event), handle(event))
    player(driver, bench)
    driver.app.handle = handle
    assert bench.solution() is not None
    return sum(1 for event in events if is_press(event))


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print("| kind | mouse | pad | pad to mouse |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        for kind, maker in KINDS.items():
            rng = Random(0)
            puzzles = [maker.make(rng, grade) for grade in [*GRADES] * PUZZLES_PER_GRADE]
            mouse, pad = (
                mean(presses(driver, puzzle, player) for puzzle in puzzles)
                for player in (by_mouse, by_pad)
            )
            print(f"| {kind} | {mouse:.1f} | {pad:.1f} | {pad / mouse:.2f} |")
        driver.close()


if __name__ == "__main__":
    main()
