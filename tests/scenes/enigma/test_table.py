from dataclasses import replace
from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.core.seats import SeatKind, seats_for
from game.enigma.board import Link
from game.enigma.events import Scored
from game.enigma.laying import all_layings
from game.enigma.moves import Lay
from game.match.match import Match
from scenes.draw.pictures import PictureCache
from scenes.enigma.map import still, tiles
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.points import places_of, waiting_points
from scenes.enigma.race.scene import RaceScene
from tests.game.enigma.staging import BLANK, laid, new_game, race
from tests.scenes import hands
from tests.scenes.driver import plan
from tests.scenes.solving import bench_of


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
    assert driver.notice == "Somebody has already taken that chamber’s tile this round"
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
    (tip,) = (tip for tip in laying.tips() if "Mira +1" in tip.text)
    assert not tip.room.colliderect(laying.map.area_of([(0, 0)]))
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
    assert bench_of(race).area.centerx == pytest.approx(driver.scene.canvas.rect.centerx, abs=2)


def sit_at(driver, match, humans=(0, 1)):
    seats = seats_for([SeatKind.HUMAN if n in humans else SeatKind.EASY for n in range(2)])
    driver.app.table.sit_down(Match(replace(match.record, seats=seats)))
    driver.wait(2)
    return driver.scene


def test_a_tap_on_or_near_a_cell_in_hand_moves_the_token_and_one_far_away_turns_the_tile(driver):
    scene = sit_at(driver, race(new_game(faces=["NE:010 S W"] * 3), 0, 0))
    driver.tap(scene.map.camera.point_of((1, 0)))
    draft, hand = scene.lay.draft, scene.lay.hand.rect
    cell = hand.center + tiles.cell_offset(draft.face, (0, 1)) * hand.width
    driver.tap(cell + pygame.Vector2(-0.15, 0.15) * hand.width)
    assert (draft.token, draft.turn) == ((0, 1), 0)
    driver.tap(hand.bottomleft + pygame.Vector2(10, -10))
    assert (draft.token, draft.turn) == ((0, 1), 1)


def test_a_tile_out_of_sight_is_shown_before_it_is_confirmed(driver, laying):
    camera, made = laying.map.camera, laying.match.length
    driver.tap(camera.point_of((1, 0)))
    driver.wait()
    camera.set_frame(camera.frame, 1, [(-9, 0), (9, 0)])  # as on a map that can be panned far
    camera.look_at((-9, 0), 200)
    driver.click("confirm")
    assert (laying.match.length, camera.shows((1, 0))) == (made, True)
    assert "Your tile is here" in driver.notice
    driver.click("confirm")
    assert laying.match.length == made + 1


def test_points_stand_on_empty_squares_and_tokens_beside_the_cells(driver):
    match = laid((0, "EW:010 N:1 S:0", (1, 0), (0, 1)), (1, "NSW:101 E:0", (2, 0), (0, 0)))
    scene = sit_at(driver, match)
    view, table = scene.map, scene.table
    places = places_of(view.camera, table.board, waiting_points(table.board, table.tokens))
    ((square, labels),) = places.items()
    assert [(label.seat, label.amount) for label in labels] == [(0, 3), (1, 4)]
    assert square in {(2, -1), (2, 1)}
    cells = [view.cell_point(table.board, c) for each in table.board.systems for c in each.cells]
    for token in table.tokens:
        nearest = min(map(view.token_point(table.board, token).distance_to, cells))
        assert nearest > 0.2 * view.camera.tile_size


def test_a_large_closing_is_announced_counted_cell_by_cell_and_logged(driver):
    match = new_game(faces=["EW:000 N S", "W:0 N E S", BLANK])
    race(match, 0, None).play(Lay(0, 1, 0, 0, (0, 0)))
    scene = sit_at(driver, race(match, 1500, None))
    scene.submit(Lay(0, 2, 0, 0))
    driver.wait_until(lambda: any("large system" in text for text in driver.texts()), 0.1)
    scores = []
    while isinstance(scene.session.timeline.animation.event, Scored):
        texts = driver.texts()
        scores.append(texts[texts.index("/15") - 1])
        driver.wait(0.15)
    assert list(dict.fromkeys(scores)) == ["0", "1", "2", "3", "4"]
    driver.click("log")
    lines = [text for text, _ in driver.scene.lines]
    assert lines[:2] == ["A large system closes! Mira +4", "– Mira now has 4 points"]
    assert "– Mira solved it in 1.5 s" in lines


@pytest.mark.parametrize(("count", "hand_overs"), [(2, 3), (3, 7), (4, 10)])
def test_one_mouse_changes_hands_this_often_in_a_round(driver, count, hand_overs):
    match, holders = driver.start("enigma", ",".join(["human"] * count), first=0, grade=1), []

    def note_who_is_asked():
        scene = driver.scene
        seat = scene.live_race.clock.seats[0] if isinstance(scene, RaceScene) else scene.actor
        if seat is not None and holders[-1:] != [seat]:
            holders.append(seat)
        return match.round == 2 and seat is not None

    hands.play_until(driver, note_who_is_asked)
    assert len(holders) - 1 == hand_overs


@pytest.mark.paints
def test_after_a_zoom_the_tiles_are_painted_anew_a_few_in_each_frame(driver, monkeypatch):
    faces = (f"EW:{a}{b}{c} N S" for a in "01" for b in "01" for c in "012")
    scene = sit_at(driver, laid(*((0, face, (x, 0), None) for x, face in enumerate(faces, 1))))
    fresh, counts = PictureCache.fresh, []

    def counting(pictures, recipe):
        counts[-1] += (
            recipe.paint.__name__ == "resized" and recipe.args[0].paint.__name__ == "_face"
        )
        return fresh(pictures, recipe)

    monkeypatch.setattr(PictureCache, "fresh", counting)
    scene.map.camera.zoom(0.8, scene.map.camera.frame.center)
    for _ in range(70):
        counts.append(0)
        driver.wait(1 / 60)
    assert sum(counts) == 13
    assert max(counts) <= 2


def tables_of_a_game(driver, scoring):
    """Yield the table before each laying of a game among quick bots."""
    match = plan("enigma", "easy,easy,easy", scoring=scoring).deal(driver.context.levels, 3)
    rng = Random(3)
    while match.waiting and match.length < 70:
        view = match.view(match.waiting[0])
        if view.table.phase == "lay":
            yield view.table
        match.play(match.game.quick_move(view, SeatKind.EASY, rng))


@pytest.mark.parametrize("scoring", ["own", "claim"])
def test_waiting_points_stand_at_an_end_of_their_own_system_with_its_cells(driver, scoring):
    camera, seen = Camera(), 0
    for table in tables_of_a_game(driver, scoring):
        camera.set_frame(pygame.FRect(0, 0, 1000, 900), 1, table.board.free_squares)
        camera.settle()
        labels = waiting_points(table.board, table.tokens)
        places = places_of(camera, table.board, labels)
        assert sum(map(len, places.values())) == len(labels)
        for square, stack in places.items():
            for label in stack:
                assert square in label.waits_in.gaps
                assert label.amount == sum(len(label.waits_in.cells_of(c)) for c in label.colours)
                seen += 1
    assert seen > 10


def test_the_reviews_two_maps_have_one_scale_and_crop(driver):
    *_, table = tables_of_a_game(driver, "own")
    free, area = table.board.free_squares, pygame.FRect(0, 0, 600, 500)
    moves = [Lay(table.waiting[0], *square, 0) for square in (free[0], free[-1])]
    with patch.object(still, "_draw_laying") as draw:
        for pair in (moves, moves[::-1]):
            still.draw_move(driver.scene.canvas, area, table, *pair)
    one, other = (call.args[1].camera for call in draw.call_args_list)
    assert (one.tile_size, one.point_of((0, 0))) == (other.tile_size, other.point_of((0, 0)))
    assert one.shows(free[0])
    assert one.shows(free[-1])


def test_the_next_players_ring_starts_on_a_chamber_that_is_free(driver):
    driver.start("enigma", "human,human", first=0)
    driver.press("weights")
    driver.wait_until(lambda: driver.scene.actor == 1)
    assert driver.focused == "shards"
