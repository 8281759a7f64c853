"""Enigma's split-screen race, played with several devices at once."""

import pygame
import pytest

from game.base.text import say
from game.commands.referee import judge
from game.core.seats import SeatKind, seats_for
from game.enigma.moves import Choose
from game.enigma.race import RELAXED_SECONDS
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.live import PATIENCE_SECONDS
from scenes.enigma.race.scene import RaceScene
from scenes.input.devices import KEYBOARD_HALVES
from scenes.sound import Cue, Music
from scenes.table.results import ResultsScene
from tests.game.enigma import staging
from tests.scenes import hands, solving, together
from tests.scenes.sound.listening import listening
from tests.scenes.together import FingerPlayer, KeysPlayer, MousePlayer, PadPlayer


def seat_players(driver, pads, devices):
    kinds = {"mouse": MousePlayer, "keys": KeysPlayer, "touch": FingerPlayer}
    return [
        PadPlayer(driver, seat, pads) if name == "pad" else kinds[name](driver, seat)
        for seat, name in enumerate(devices.split(","))
    ]


@pytest.fixture
def start(driver, pads):
    """Return a function that seats players and brings them to their puzzles."""

    def start_race(devices, **options):
        players = seat_players(driver, pads, devices)
        together.start_race(driver, players, **options)
        together.reach_puzzles(driver, players)
        return players

    return start_race


def race_moves(match):
    moves = match.record.moves
    return [(m["seat"], m["do"]) for m in moves if m["do"] in ("solve", "give_up")]


def put_one(player):
    player.put(solving.wanted_layout(solving.bench_of(player.scene))[0])


@pytest.mark.parametrize(
    "devices", ["pad,pad,pad,pad", "touch,touch,touch,touch", "mouse,keys,pad,pad"]
)
def test_a_whole_game_passes_the_referee(driver, pads, tmp_path, devices):
    driver.context.settings.flat_table = "touch" in devices
    players = seat_players(driver, pads, devices)
    match = together.sit_down(driver, players, goal=3, grade=1, sand=[90] * 4)
    together.play_until(driver, players, lambda: isinstance(driver.scene, ResultsScene))
    assert match.over
    assert set(race_moves(match)) == {(seat, "solve") for seat in range(4)}
    match.record.save(tmp_path / "game.json")
    assert judge(tmp_path / "game.json")["over"]


def test_the_first_solution_flips_the_glass_on_the_others(driver, start):
    first, second, third = start("touch,touch,touch", sand=[20, 20, 30])
    driver.wait(8)
    first.solve()
    driver.wait(19.9)
    assert (first.scene.runner.session.shows_puzzle, second.scene.runner.session.solving) == (
        True,
        True,
    )
    driver.wait(0.2)
    assert race_moves(driver.match) == [(0, "solve"), (1, "give_up")]
    third.solve()
    assert driver.match.record.moves[-1]["ms"] == 28_100


def test_the_music_tightens_while_the_sand_falls(driver, start):
    first, second = start("touch,touch")
    with listening() as heard:
        first.wait(1)
        assert heard.music is Music.ENIGMA
        first.solve()
        first.wait(1)
        assert (Cue.HOURGLASS in heard.cues, heard.music) == (True, Music.CHASE)
        second.solve()
        first.wait(0.1)
        assert heard.music is Music.ENIGMA


def test_a_relaxed_seat_goes_on_when_the_glass_is_empty(driver, start):
    first, _, relaxed = start("touch,touch,touch", sand=[20, 20, RELAXED_SECONDS])
    first.solve()
    driver.wait(600)
    relaxed.solve()
    assert race_moves(driver.match) == [(0, "solve"), (1, "give_up"), (2, "solve")]


def test_four_fingers_drag_at_once_and_stay_with_their_panes(driver, start):
    players = start("touch,touch,touch,touch")
    benches = [solving.bench_of(player.scene) for player in players]
    pieces = [bench.steps_left()[0].piece for bench in benches]
    for player, bench, piece in zip(players, benches, pieces, strict=True):
        player.down(bench.home_of(piece))
    for player in players:
        player.move((player.scene.screen.right + 600, 500))
    driver.wait(0.02)
    assert [bench.held for bench in benches] == pieces


def test_giving_up_and_help_stay_in_their_panes(driver, start):
    quitter, reader, other = start("mouse,keys,pad")
    race = driver.scene
    quitter.click("give-up")
    reader.key(pygame.K_F1)
    put_one(other)
    driver.wait(2)
    assert [bool(pane.tree.rect_of("close-help")) for pane in race.panes] == [False, True, False]
    quitter.click("yes")
    reader.key(pygame.K_ESCAPE)
    assert driver.scene is race
    assert race.live_race.clock.ms > 2000
    assert [pane.runner.session.solving for pane in race.panes] == [False, True, True]
    assert race_moves(driver.match) == [(0, "give_up")]


def test_anyone_pauses_and_all_puzzles_hide(driver, start):
    _, pauser = start("mouse,pad")
    race = driver.scene
    used = race.live_race.clock.ms
    pauser.pad(pygame.K_ESCAPE)
    driver.wait(600)
    assert not any(pane.runner.session.shows_puzzle for pane in race.panes)
    assert race.live_race.clock.ms == used


@pytest.mark.parametrize("devices", ["pad,pad", "pad"])
def test_a_dropped_pad_pauses_the_race_and_a_free_one_takes_its_seat(driver, pads, start, devices):
    dropped, *others = start(devices, bots=["easy"])
    race = driver.scene
    dropped.gamepad.unplug()
    pads.pump(driver)
    driver.wait()
    for player in others:
        player.pad(pygame.K_RETURN)
    driver.wait(600)
    assert race.live_race.without_pad == [0]
    assert race.live_race.clock.ms == 0

    dropped.plug_in()
    dropped.pad(pygame.K_RETURN)
    driver.wait()
    dropped.hand.click("resume")
    dropped.solve()
    assert (0, "solve") in race_moves(driver.match)


def test_a_seat_without_its_pad_can_go_on_with_the_mouse(driver, pads, start):
    dropped, _ = start("keys,pad")[::-1]
    put_one(dropped)
    answer = solving.bench_of(dropped.scene).answer()
    dropped.gamepad.unplug()
    pads.pump(driver)
    driver.wait()
    driver.click("without")
    driver.wait_until(lambda: isinstance(driver.scene, RaceScene) and driver.scene.lone)
    assert solving.bench_of(driver.scene).answer() == answer
    solving.solve(driver, solving.bench_of(hands.reach_puzzle(driver)))
    assert race_moves(driver.match) == [(1, "solve")]


def test_seats_that_share_a_device_take_turns_beside_the_others(driver, pads):
    players = seat_players(driver, pads, "mouse,mouse,keys")
    assert together.start_race(driver, players).live_race.clock.seats == [1, 2]
    together.race(driver, players)
    driver.wait_until(lambda: isinstance(driver.scene, RaceScene) and driver.scene.lone)
    assert (driver.scene.lone.runner.seat, driver.scene.live_race.clock.ms) == (0, 0)
    driver.wait()
    for _ in range(2):
        players[2].key(pygame.K_RETURN)
    assert driver.scene.phase is PuzzlePhase.BRIEFING


def test_a_killed_race_resumes_with_its_clock_and_pieces(driver, start, launch):
    players = start("touch,touch,touch")
    players[0].solve()
    for player in players[1:]:
        put_one(player)
    driver.wait(5)
    answers = [solving.bench_of(player.scene).answer() for player in players[1:]]
    record = driver.match.record  # as the last autosave wrote it

    again = launch()
    again.stack.window.seating.assign({player.seat: player.device for player in players})
    again.app.table.sit_down(type(driver.match)(record))
    again.wait_until(lambda: isinstance(again.scene, RaceScene))
    live_race = again.scene.live_race
    assert live_race.phase is PuzzlePhase.BRIEFING
    assert 5000 <= live_race.clock.ms <= 6000
    assert live_race.clock.flipper == 0
    assert [runner.bench.answer() for runner in live_race.runners] == answers


def labels_of(pane):
    return " ".join(control.label for control in pane.controls() if control.name != "give-up")


def test_each_pane_names_the_keys_of_its_own_half_of_the_keyboard(driver):
    left, right = race_at_one_keyboard(driver).panes
    assert labels_of(left).split()[-6:-3] == ["E", "R", "F"]
    assert labels_of(right).split()[-7:-3] == ["O", "P", "K", "L"]
    driver.key(pygame.K_r)
    assert (left.runner.bench.in_hand, right.runner.bench.in_hand) == (True, False)
    driver.key(pygame.K_p)
    said = ["".join(span.words for span in pane.racer.prompt()) for pane in (left, right)]
    assert said == [
        "WASD: move · Space: put down · Q: take back",
        "Arrows: move · M: row · Enter: put down · Backspace: take back",
    ]


def race_at_one_keyboard(driver):
    driver.start("enigma", "human,human", 1, KEYBOARD_HALVES, first=0)
    for seat, chamber in enumerate(("shards", "blocks")):
        driver.match.play(Choose(seat, chamber))
    driver.scene.session.catch_up()
    driver.wait_until(lambda: isinstance(driver.scene, RaceScene))
    driver.wait()
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_RETURN)
    driver.wait_until(lambda: driver.scene.phase is PuzzlePhase.SOLVING)
    return driver.scene


def test_at_one_keyboard_only_escape_pauses_a_race_and_h_says_why_it_gives_no_hint(driver):
    race = race_at_one_keyboard(driver)
    for pane, key in zip(race.panes, (pygame.K_q, pygame.K_BACKSPACE), strict=True):
        driver.key(key)
        assert (driver.scene, pane.input.notice.text) == (race, say("couch.esc_pauses"))
    driver.key(pygame.K_h)
    assert driver.notice == "There are no hints in a race"
    driver.key(pygame.K_ESCAPE)
    assert "resume" in driver.targets()


def test_the_prompt_names_the_keys_of_the_player_in_turn_and_no_refusal_covers_it(driver):
    driver.stack.window.seating.assign(dict(enumerate(KEYBOARD_HALVES)))
    match = staging.new_game()
    match.seats = seats_for([SeatKind.HUMAN] * 2)
    staging.race(match, 5000, 6000)
    driver.app.table.sit_down(match)
    driver.wait_until(lambda: driver.scene.lay)
    driver.wait()
    assert driver.focused.startswith("square")
    assert any("(WASD), and press Space" in text for text in driver.texts())
    assert "Try it with Space. Turn it with R." in driver.texts()
    scene = driver.scene
    prompt = scene.tree.rect_of("prompt")
    for point in (prompt.midbottom, prompt.topleft, (prompt.right, prompt.bottom + 80)):
        driver.move(point)
        driver.key(pygame.K_RETURN)
        assert "turn" in driver.notice
        assert not scene.input.notice.laid_out(scene.canvas)[1].colliderect(prompt)
    assert any("(WASD), and press Space" in text for text in driver.texts())


def test_one_racers_continue_does_not_close_anothers_solution(driver, start):
    winner, loser = start("mouse,pad", sand=[5, 5])
    race = driver.scene
    winner.solve()
    for seconds in (6, 2):
        driver.wait(seconds)
    winner.click("continue")
    driver.wait_until(solving.bench_of(loser.scene).solution)
    driver.key(pygame.K_ESCAPE)  # the keyboard is the mouse's player's too
    assert "looking at a solution" in winner.scene.input.notice.text
    assert driver.scene is race
    loser.hand.click("continue")
    assert driver.scene is not race


def test_nobody_waits_for_ever_for_a_racer_who_has_walked_off(driver, start):
    winner, _ = start("mouse,pad", sand=[5, 5])
    race = driver.scene
    winner.solve()
    for seconds in (6, PATIENCE_SECONDS, 0):
        driver.wait(seconds)
    assert driver.scene is not race
