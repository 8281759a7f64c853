import pygame
import pytest

from game.enigma.board import Link
from game.enigma.laying import all_layings
from tests.scenes import hands


@pytest.fixture
def laying(driver):
    driver.start("enigma", "human,human", first=0)
    hands.play_until_turn(driver, "lay")
    driver.wait(2)
    return driver.scene


def test_a_taken_chamber_says_why_it_cannot_be_chosen(driver):
    match = driver.start("enigma", "human,human", first=0)
    driver.click("shards")
    driver.click("shards")
    assert driver.notice == "Somebody took from that chamber this round"
    assert match.length == 1


@pytest.mark.parametrize(("square", "why"), [((0, 0), "already a tile"), ((1, 1), "share an edge")])
def test_an_illegal_square_says_why(driver, laying, square, why):
    driver.drag(laying.lay.hand.rect.center, laying.map.camera.point_of(square))
    assert why in driver.notice
    assert laying.lay.draft.square is None


def test_confirming_with_no_square_says_what_to_do(driver, laying):
    made = laying.match.length
    driver.click("confirm")
    assert "lit square" in driver.notice
    assert laying.match.length == made


def test_the_token_button_steps_through_every_cell_and_then_none(driver, laying):
    driver.tap(laying.map.camera.point_of((1, 0)))
    draft, seen = laying.lay.draft, []
    for _ in range(len(draft.token_spots) + 1):
        driver.click("token")
        seen.append(draft.token)
    assert seen == [*draft.token_spots, None]


def test_the_token_starts_on_the_best_cell_and_a_worse_one_is_confirmed_twice(driver, laying):
    def scoring_move():
        if laying.lay is None or driver.scene is not laying:
            return None
        table, seat = laying.table, laying.actor
        for each in all_layings(table, seat, table.holdings[seat].face):
            points = [option.points(seat) for option in each.token_options()]
            if not each.move.token and points and each.points(seat) == min(points) < max(points):
                return each.move, max(points)
        return None

    hands.play_until(driver, scoring_move)
    (move, best), made = scoring_move(), laying.match.length
    driver.wait(2)
    driver.tap(laying.map.camera.point_of((move.x, move.y)))
    for name in [*["turn"] * move.turn, "token"]:
        driver.click(name)
    draft = laying.lay.draft
    assert draft.laying.points(move.seat) == best
    while draft.token != draft.token_spots[-1]:
        driver.click("token")
    driver.click("confirm")
    assert "Another cell" in driver.notice
    assert laying.match.length == made
    driver.click("confirm")
    assert laying.match.length == made + 1


def test_pointing_at_a_channel_lights_its_system_and_tells_its_worth(driver, laying):
    camera, before = laying.map.camera, driver.frame()
    driver.move(camera.point_of((0, 0)) - (0, 0.3 * camera.tile_size))
    driver.wait(1)
    assert laying.map.pointed_at == Link((0, 0), 0)
    assert any("Mira +1" in tip.text for tip in laying.tips())
    assert driver.frame() != before


def test_undo_restores_points_and_tokens_and_stops_at_the_race(driver):
    match = driver.start("enigma", "human,human", first=0)
    scene = driver.scene

    def scoring_move():
        table = scene.table
        if scene.actor is None or table.phase != "lay":
            return None
        options = all_layings(table, scene.actor, table.holdings[scene.actor].face)
        return next((each.move for each in options if each.points(scene.actor)), None)

    hands.play_until(driver, scoring_move)
    before, move = match.view(None), scoring_move()
    hands.make_move(driver, move)
    assert match.result.scores != before.table.scores
    driver.click("undo")
    driver.click("yes")  # the turn has passed, so the player who moved is asked
    assert match.view(None) == before
    assert scene.actor == move.seat

    for _ in range(3):
        driver.click("undo")
        if "yes" in driver.targets():
            driver.click("yes")
    assert match.record.moves[-1]["do"] == "solve"
    assert "Nothing to undo" in driver.notice


def test_taking_a_tile_shows_the_next_and_cannot_be_undone(driver):
    match = driver.start("enigma", "human,human", first=0)
    driver.click("shards")
    driver.click("undo")
    assert match.length == 1


def test_the_map_pans_zooms_and_fits_itself_again(driver, laying):
    camera = laying.map.camera
    home, size = camera.point_of((0, 0)), camera.tile_size
    driver.drag((600, 300), (700, 360))
    assert (camera.point_of((0, 0)) - home).distance_to((100, 60)) < 6
    driver.send(pygame.MOUSEWHEEL, x=0, y=-1)
    driver.wait(2)
    assert camera.tile_size < size
    driver.click("fit")
    driver.wait(2)
    assert (camera.point_of((0, 0)), camera.tile_size) == (home, size)


def test_a_large_map_fits_its_frame(driver):
    driver.start("enigma", "easy,easy,easy,easy", goal=99, sand=[180] * 4)
    scene = driver.scene
    driver.wait_until(lambda: len(scene.table.board.faces) > 40, step=9)
    scene.map.camera.wants_whole = True
    driver.wait(9)
    points = [scene.map.camera.point_of(square) for square in scene.table.board.free_squares]
    assert all(scene.map_area.rect.collidepoint(point) for point in points)


def test_the_map_and_a_bench_follow_a_resize_under_an_overlay(driver):
    driver.start("enigma", "human,easy", first=0)
    table = driver.scene
    driver.click("menu")
    driver.resize((1400, 600))
    assert table.map.camera.point_of((0, 0)).distance_to(table.map.camera.frame.center) < 3
    race = hands.start_race(driver)
    hands.reach_puzzle(driver)
    driver.click("menu")
    driver.resize((1024, 600))
    assert race.bench.area.centerx == pytest.approx(driver.scene.canvas.rect.centerx, abs=2)
