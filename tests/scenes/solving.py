"""A player who knows a puzzle's answer, and must build it with the mouse alone."""

from collections import deque

from game.enigma.grid import read_sides
from game.enigma.puzzles import polycubes, tangram
from game.enigma.puzzles.pipes import PIECE_WITH
from game.reading import Node


def wanted_layout(bench):
    """Each piece's pose and place in a solution, in the order to put them in."""
    answer, spare = bench.puzzle.solve(), [piece for piece in bench.pieces if piece.usable]

    def take(name):
        piece = next(piece for piece in spare if piece.name == name)
        spare.remove(piece)
        return piece

    match bench.puzzle.kind:
        case "weights":
            counts = answer["left"] + answer["right"]
            return [(take("weight"), None, cup) for cup, n in enumerate(counts) for _ in range(n)]
        case "shards":
            shards = [[tuple(point) for point in polygon] for polygon in answer]
            return [
                (take(tangram.name_of(s)), tangram.at_origin(s), tangram.corner(s)) for s in shards
            ]
        case "conduits":
            pipes = zip((read_sides(Node(a)) for a in answer), bench.puzzle.cells, strict=True)
            return [(take(PIECE_WITH[sides]), sides, cell) for sides, cell in pipes]
        case "blocks":
            blocks = {name: [tuple(cube) for cube in cubes] for name, cubes in answer.items()}
            return [
                (take(n), polycubes.at_origin(c), polycubes.corner(c)) for n, c in blocks.items()
            ]


def tools_for(bench, start, goal):
    """The shortest run of on-screen buttons that turns one pose into another."""
    queue, seen = deque([(start, [])]), {start}
    while queue:
        pose, names = queue.popleft()
        if pose == goal:
            return names
        for tool in bench.tools():
            if (turned := tool.change(pose)) not in seen:
                seen.add(turned)
                queue.append((turned, [*names, tool.name]))
    raise AssertionError(f"no buttons lead from {start} to {goal}")


def put_piece(driver, bench, piece, pose, place, by_dragging, miss=(0, 0)):
    def press(name):
        driver.tap(driver.targets()[name].rect.center)

    slot = bench.slots()[bench.pieces.index(piece)].center
    if bench.puzzle.kind == "blocks":
        press("back_row" if place[1] else "front_row")
    driver.tap(slot)
    for name in tools_for(bench, piece.pose, pose):
        press(name)
    if by_dragging:
        driver.drag(slot, bench.centre_of(piece, place) + miss)
    else:
        driver.tap(bench.centre_of(piece, place) + miss)


def solve(driver, bench, by_dragging=True):
    for piece, pose, place in wanted_layout(bench):
        put_piece(driver, bench, piece, pose, place, by_dragging)
