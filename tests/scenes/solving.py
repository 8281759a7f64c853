"""A player who knows a puzzle's answer, and must build it with the mouse alone."""

from scenes.enigma.benches.piece import tools_between


def wanted_layout(bench):
    """Each loose piece's pose and place in a solution, in the order to put them in."""
    return bench.steps_left()


def tools_for(bench, start, goal):
    return [tool.name for tool in tools_between(bench.tools(), start, goal)]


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
