from unittest.mock import patch

import pygame
import pytest

from game.enigma import CHAMBERS
from game.enigma.moves import GiveUp, Solve
from game.enigma.race import RELAXED_SECONDS
from game.match.requests import MoveRequest
from game.puzzles.kinds import KINDS, is_solution
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.live import LOOK_SECONDS
from scenes.enigma.race.scene import RaceScene
from scenes.puzzles import hourglass
from tests.scenes import hands, solving, together
from tests.scenes.sound.listening import listening
from tests.scenes.together import KeysPlayer, MousePlayer


def last_move(match):
    return match.record.moves[-1]


def run(driver, seconds):
    """The human at the bench solves after so long, or gives up if `seconds` is None."""
    driver.wait_until(lambda: isinstance(driver.scene, RaceScene))
    race = hands.reach_puzzle(driver)
    if seconds is None:
        driver.click("give-up")
        driver.click("yes")
    else:
        driver.wait(seconds)
        if race.phase is PuzzlePhase.SOLVING:
            solving.solve(driver, solving.bench_of(race))
    said = "".join(span.words for span in race.lone.prompt())
    driver.wait(LOOK_SECONDS)
    driver.click("continue")
    return said


def successes(match):
    holdings = match.history[-1].table.holdings or match.history[-2].table.holdings
    return [holdings[seat].succeeded for seat in sorted(holdings)]


def test_the_time_is_the_clocks_whatever_the_frame_rate(driver):
    race = hands.start_race(driver)
    hands.reach_puzzle(driver)
    for seconds in (0.016, 2.484, 0.5, 4):
        driver.wait(seconds)
    solving.solve(driver, solving.bench_of(race))
    assert last_move(driver.match)["ms"] == 7000


@pytest.mark.parametrize("kind", CHAMBERS)
def test_when_the_sand_runs_out_a_solution_is_shown_and_giving_up_recorded(driver, kind):
    race = hands.start_race(driver, kind, sand=[20, 45])
    hands.reach_puzzle(driver)
    driver.wait(race.live_race.clock.flip_ms / 1000 + 19.9)
    assert race.phase is PuzzlePhase.SOLVING
    driver.wait(0.2)
    assert last_move(driver.match) == {"seat": 0, "do": "give_up"}
    assert not is_solution(solving.bench_of(race).puzzle, solving.bench_of(race).answer())
    driver.wait_until(lambda: solving.bench_of(race).demonstrating)
    driver.wait_until(lambda: not solving.bench_of(race).demonstrating)
    assert is_solution(solving.bench_of(race).puzzle, solving.bench_of(race).answer())


@pytest.mark.parametrize(("placed", "bests"), [(0, 1), (2, 0)])
def test_a_solve_with_pieces_in_place_is_no_personal_best(driver, placed, bests):
    hands.start_race(driver, "weights", placed=[placed, 0])
    solving.solve(driver, solving.bench_of(hands.reach_puzzle(driver)))
    assert last_move(driver.match)["do"] == "solve"
    assert len(driver.context.history.bests()) == bests


def test_a_near_miss_says_by_how_much_and_keeps_the_players_pieces(driver):
    race = hands.start_race(driver, "conduits")
    bench = solving.bench_of(hands.reach_puzzle(driver))
    steps = solving.wanted_layout(bench)[:-1]
    for step in steps:
        solving.put_piece(driver, bench, *step, by_dragging=True)
    driver.wait(600)
    assert "one piece short" in "".join(span.words for span in race.lone.prompt())
    driver.wait_until(bench.solution)
    assert all(piece.place == place for piece, _, place in steps)


@pytest.mark.parametrize("kind", CHAMBERS)
def test_coming_back_to_a_race_keeps_the_pieces(launch, kind):
    first = launch()
    hands.start_race(first, kind)
    bench = solving.bench_of(hands.reach_puzzle(first))
    solving.put_piece(first, bench, *solving.wanted_layout(bench)[0], by_dragging=True)
    first.click("menu")
    first.click("leave")

    second = launch()
    second.click("continue")
    second.wait_until(lambda: isinstance(second.scene, RaceScene))
    assert any(piece.movable for piece in bench.placed)
    assert solving.bench_of(second.scene).answer() == bench.answer()


def test_nobody_is_warned_of_a_faster_rival_when_none_can_be(driver):
    hands.start_race(driver, seats="human,human", sand=[45, 45])
    assert "unless" not in run(driver, 44)


def test_once_the_human_is_done_nobody_waits_for_the_bots(driver):
    race = hands.start_race(driver, seats="human,easy,easy", sand=[180] * 3)
    solving.solve(driver, solving.bench_of(hands.reach_puzzle(driver)))
    driver.wait(3.5)
    assert race.live_race.clock.ms > 30_000
    driver.wait(0)
    assert driver.scene.session is race.live_race.table


def test_a_relaxed_race_can_take_an_hour(driver):
    hands.start_race(driver, limit=RELAXED_SECONDS, sand=[RELAXED_SECONDS] * 2)
    run(driver, 3600)
    assert successes(driver.match)[0]


@pytest.mark.parametrize("interruption", ["escape", "focus"])
def test_an_interruption_stops_the_clock_and_hides_the_puzzle_at_once(launch, interruption):
    frames = []
    for bench_seed in (1, 2):
        driver = launch()
        race = hands.start_race(driver, "shards")
        solving.bench_of(race).puzzle = KINDS["shards"].make(hands.Random(bench_seed))
        hands.reach_puzzle(driver)
        driver.wait(5)
        shown = driver.frame()
        if interruption == "escape":
            driver.key(pygame.K_ESCAPE)
        else:
            driver.send(pygame.WINDOWFOCUSLOST)
        driver.app.draw()
        frames.append((shown, driver.frame()))
        driver.wait(600)
        assert driver.scene.is_overlay
        assert race.live_race.clock.ms == 5000
    assert frames[0][0] != frames[1][0]
    assert frames[0][1] == frames[1][1]


@pytest.mark.parametrize(
    ("away", "phase"), [(False, PuzzlePhase.COUNTDOWN), (True, PuzzlePhase.BRIEFING)]
)
def test_a_familiar_race_starts_by_itself_unless_the_player_is_away(driver, away, phase):
    hands.start_race(driver, seats="human,human")
    table = driver.stack.scenes[0]
    for _ in range(2):
        run(driver, None)
    hands.play_until_turn(driver, "choose", seat=1)
    driver.click("shards")
    for choice in ("menu", "seats", "seat-1-bot", "level-1", "close", "resume"):
        driver.click(choice)
    driver.tap(driver.targets()["weights"].rect.center)
    if away:
        driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait_until(lambda: driver.scene is not table)
    assert driver.scene.phase is phase


@pytest.mark.parametrize("way", [["continue"], ["saves", "replay-0", "next", "next", "play-on"]])
def test_coming_back_to_a_race_keeps_the_time_used(launch, way):
    first = launch()
    hands.start_race(first)
    hands.reach_puzzle(first)
    first.wait(12)
    first.click("menu")
    first.click("leave")

    second = launch()
    for choice in way:
        second.click(choice)
    match = second.match
    run(second, 3)
    assert last_move(match)["ms"] == 15_000


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ((10, 54), [True, True]),
        ((54, 10), [True, True]),
        ((10, 56), [True, False]),
        ((56, 10), [False, True]),
        ((200, 170), [True, True]),
        ((170, 200), [True, True]),
        ((200, None), [False, False]),
        ((None, 181), [False, False]),
    ],
)
def test_couch_results_are_the_rules_whatever_the_order(driver, times, expected):
    hands.start_race(driver, seats="human,human", sand=[45, 45])
    match = driver.match
    for seconds in reversed(times):
        run(driver, seconds)
    assert successes(match) == expected


def test_an_earlier_humans_time_flips_the_glass_and_only_theirs_is_provisional(driver):
    hands.start_race(driver, seats="human,human", sand=[15, 15])
    assert "unless" in run(driver, 20)
    race = driver.scene
    driver.wait(500)
    assert (race.phase, race.live_race.clock.ms) == (PuzzlePhase.BRIEFING, 0)
    assert "To beat: 20.0 s Solve within 35.0\u00a0s" in " ".join(driver.texts())

    hands.reach_puzzle(driver)
    driver.wait(19.9)
    assert race.live_race.clock.flipped_ms is None
    driver.wait(0.2)
    assert race.live_race.clock.flipped_ms == 20_000
    assert "unless" not in run(driver, 1)
    assert race.live_race.table.timeline.animation.held


def test_a_racer_handed_to_a_bot_is_finished_by_it(driver):
    hands.start_race(driver)
    match = driver.match
    hands.reach_puzzle(driver)
    for choice in ("menu", "seats", "seat-0-bot", "level-7", "close", "resume"):
        driver.click(choice)
    driver.wait_until(lambda: match.round == 2)
    assert match.record.seats[0].player == "hard"


def test_handing_over_another_seat_keeps_the_racers_pieces_and_time(driver):
    hands.start_race(driver, seats="human,human")
    bench = solving.bench_of(hands.reach_puzzle(driver))
    solving.put_piece(driver, bench, *solving.wanted_layout(bench)[0], by_dragging=True)
    driver.wait(4)
    for choice in ("menu", "seats", "seat-0-bot", "level-8", "close", "resume"):
        driver.click(choice)
    driver.wait_until(lambda: isinstance(driver.scene, RaceScene))
    assert solving.bench_of(driver.scene).answer() == bench.answer()
    assert driver.scene.live_race.clock.ms == pytest.approx(4000, abs=600)


def race_a_bot(driver, bot_ms, devices, sand):
    """Bring humans to their puzzles, in a race against a bot that takes so long or fails."""
    remembered = MoveRequest.answer

    def answer(request):
        if request.view.table.phase != "race":
            return remembered(request)
        seat, solution = request.view.seat, request.view.puzzle.solve()
        return Solve(seat, bot_ms, solution) if bot_ms else GiveUp(seat)

    players = [device(driver, seat) for seat, device in enumerate(devices)]
    with patch.object(MoveRequest, "answer", answer):
        together.start_race(driver, players, ["easy"], sand=sand, limit=60)
    return together.reach_puzzles(driver, players).live_race, players


@pytest.mark.parametrize("devices", [[MousePlayer], [MousePlayer, KeysPlayer]])
def test_until_the_flip_nothing_seen_or_heard_depends_on_when_it_comes(launch, tmp_path, devices):
    def watch(bot_ms):
        driver, seen = launch(data=tmp_path / str(bot_ms)), []
        race_a_bot(driver, bot_ms, devices, [5] * (len(devices) + 1))
        with listening() as heard:
            for seconds in (1, 19, 12, 7.9, 0.2):
                driver.wait(seconds)
                seen.append((hash(driver.frame()), heard.music, heard.ambience, len(heard.cues)))
        return seen

    soon, late, never = watch(40_000), watch(59_000), watch(None)
    assert soon[:-1] == late[:-1] == never[:-1]
    assert soon[-1] != late[-1] == never[-1]


def test_after_solving_the_clock_shows_the_rivals_sand(driver):
    live_race, (player,) = race_a_bot(driver, 50_000, [MousePlayer], [90, 20])
    driver.wait(4)
    player.solve()
    assert live_race.clock.sand == (20, 1)


def test_no_seconds_are_left_once_everybody_has_finished(driver):
    live_race, (player,) = race_a_bot(driver, 50_000, [MousePlayer], [20, 20])
    for choice in ("give-up", "yes"):
        player.click(choice)
    driver.wait(5)
    assert (live_race.clock.sand.seconds, "the race is over" in driver.texts()) == (None, True)


def test_a_runner_who_has_finished_is_not_shown_as_solving(driver):
    hands.start_race(driver, seats="human,human,human", sand=[45] * 3)
    run(driver, 20)
    run(driver, None)
    clock = hands.reach_puzzle(driver).live_race.clock
    assert (clock.solved_ms(2), clock.is_out(2), clock.is_out(1)) == (20_000, False, True)


def test_those_who_wait_see_the_time_to_beat_and_run_so_that_the_mouse_moves_least(driver):
    race = hands.start_race(driver, seats="human,human,human", sand=[45] * 3)
    assert (race.live_race.clock.seats, race.live_race.clock.later) == ([2], [1, 0])
    assert {"Races next", "Races later"} <= set(driver.texts())
    run(driver, 20)
    driver.wait_until(lambda: driver.scene is not race and isinstance(driver.scene, RaceScene))
    assert {"To beat: 20.0 s", "20.0 s"} <= set(driver.texts())


def test_running_out_always_says_how_many_pieces_were_missing(driver):
    race = hands.start_race(driver, "shards")
    missing = len(solving.bench_of(hands.reach_puzzle(driver)).steps_left())
    driver.wait(600)
    assert f"{missing} pieces short" in "".join(span.words for span in race.lone.prompt())
    assert "continue" not in driver.targets()  # presses are still meant for the pieces


def test_a_players_own_flip_gets_its_banner(driver):
    _, (player,) = race_a_bot(driver, 50_000, [MousePlayer], [20, 20])
    player.solve()
    driver.wait(0.1)
    banner, *others = map(driver.scene.tree.rect_of, ("own-flip", "prompt", "bench"))
    assert banner.collidelist(others) == -1


@pytest.mark.parametrize("share", [0.2, 0.4, 0.5, 0.6, 0.8])
def test_the_turning_glass_keeps_within_its_room(driver, share):
    canvas, room = driver.scene.canvas, pygame.FRect(400, 200, *hourglass.SIZE)
    turning = hourglass.GlassState(1, 0, since_flip=share * hourglass.FLIP_SECONDS)
    hourglass.draw_hourglass(canvas, room.center, turning)
    glass, x, y, *_ = canvas.display.items[-1]
    assert canvas.viewport.to_local(room).inflate(2, 2).contains(glass.get_rect(topleft=(x, y)))


def test_the_sand_sinks_above_as_it_heaps_below():
    tops, tips = zip(*(hourglass.sand_levels(left / 10) for left in range(10, -1, -1)), strict=True)
    assert list(tops) == sorted(set(tops))
    assert list(tips) == sorted(set(tips), reverse=True)
    # The bulb narrows, so half of the sand is well above half of the height.
    assert tops[5] < (tops[0] + tops[-1]) / 2 - 20


def test_after_giving_up_the_race_is_over_only_once_the_rivals_are_done(driver):
    hands.start_race(driver, seats="human,easy")
    hands.reach_puzzle(driver)
    driver.click("give-up")
    driver.tap(driver.targets()["yes"].rect.center)
    driver.wait(0.1)
    assert {"Solving", "the others race on", "No tile"} <= set(driver.texts())
    assert "Solve to win this tile" not in driver.texts()
    driver.wait(3)
    assert "the race is over" in driver.texts()
    assert "Solving" not in driver.texts()


def test_the_heading_names_the_round_that_is_being_announced(driver):
    hands.start_race(driver)
    run(driver, None)
    driver.wait_until(lambda: any(t.startswith("Round 2:") for t in driver.texts()), step=0.2)
    assert any(text.startswith("Round 2 ·") for text in driver.texts())
