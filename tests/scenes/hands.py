"""A player who knows each move, and must make it with the mouse alone."""

from collections import deque
from random import Random

from game.amunre import moves as amunre
from game.enigma import moves as enigma
from game.enigma.grid import read_sides
from game.enigma.puzzles import polycubes, tangram
from game.enigma.puzzles.conduits import PIECE_WITH
from game.reading import Node
from game.seats import Player
from scenes.enigma import lay_controls, tiles
from scenes.enigma.race import RaceScene, Stage
from scenes.menus.curtain import Curtain
from scenes.menus.results import ResultsScene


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


def reach_puzzle(driver):
    race = driver.scene
    driver.wait()
    if race.stage is Stage.READY:
        driver.click("ready")
    driver.wait_until(lambda: race.stage is Stage.SOLVING)
    return race


def race(driver, rng):
    scene = reach_puzzle(driver)
    solve(driver, scene.bench, by_dragging=rng.random() < 0.5)
    assert scene.stage is Stage.DONE
    driver.wait()
    driver.click("continue")


def make_move(driver, move, by_dragging=True):
    scene = driver.scene
    match move:
        case enigma.Choose():
            driver.click(move.chamber)
        case enigma.Lay():
            driver.wait(2)
            square = scene.map.camera.point_of((move.x, move.y))
            hand = lay_controls.hand_tile(scene.layout.right).center
            driver.drag(hand, square) if by_dragging else driver.tap(square)
            for _ in range(move.turn):
                driver.tap(driver.targets()["turn"].rect.center)
            if move.token:
                driver.tap(hand + tiles.cell_offset(scene.lay.draft.face, move.token) * tiles.SIZE)
            driver.click("confirm")
        case amunre.PickHand() | amunre.Offer():
            for card in move.gold:
                if card or isinstance(move, amunre.Offer):
                    driver.tap(driver.targets()[f"gold-{card}"].rect.center)
            driver.click("confirm")
        case amunre.Bid():
            card = scene.stage.hand_rects()[move.gold].center
            province = scene.stage.lot_rects()[move.province].center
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


def play_until(driver, done, seed=0):
    """Play every human seat as Hard would, checking that each move is made as meant."""
    rng = Random(seed)
    for _ in range(5000):
        driver.wait(0.6)
        scene = driver.scene
        if done():
            return
        if isinstance(scene, RaceScene):
            race(driver, rng)
        elif isinstance(scene, Curtain):
            driver.click("ready")
        elif "continue" in driver.targets():
            driver.click("continue")
        elif (seat := scene.actor) is not None:
            match = scene.match
            move = match.game.bot_move(match.view(seat), Player.HARD, rng)
            if isinstance(move, enigma.Solve | enigma.GiveUp):
                continue
            made = len(match.record.moves)
            make_move(driver, move, by_dragging=rng.random() < 0.5)
            assert match.record.moves[made] == move.to_json()
    raise AssertionError("the game does not move on")


def play_to_the_end(driver, seed=0):
    play_until(driver, lambda: isinstance(driver.scene, ResultsScene), seed)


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
