"""Duels, board games for several, the family mode and the organiser's packs."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.kiosk.config import ScreenLayout, read_config
from game.kiosk.modes import PuzzleMode
from game.puzzles.kinds import fingerprint
from game.puzzles.session import PuzzlePhase
from scenes.input.devices import KEYBOARD
from scenes.kiosk.family import HELPING_SECONDS
from scenes.kiosk.lobby import LobbyScene
from scenes.kiosk.results.built import BuiltScene
from scenes.kiosk.results.together import GroupResults
from scenes.kiosk.routes import NextVisitor, Play
from tests.game.kiosk.stations import all_scores
from tests.scenes.kiosk.visitor import PUZZLES, Friend
from tests.scenes.solving import put_piece, solve_by_keys, wanted_layout
from tests.scenes.together import KeysPlayer, choose, race


@pytest.fixture
def open_kiosk(open_kiosk):
    def start(config=PUZZLES, **options):
        kiosk = open_kiosk(config, **options)
        kiosk.app.draw = lambda: None
        return kiosk

    return start


def press_pad(kiosk, number):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        kiosk.send(kind, instance_id=number, button=pygame.CONTROLLER_BUTTON_A)
    kiosk.wait()


def test_a_duel_to_three_then_names_and_a_friend_with_a_pad(open_kiosk):
    kiosk = open_kiosk()
    left, right = kiosk.gather((1, 2))
    assert [player.place for player in kiosk.scene.rounds.players] == [2, 1]
    for winner in (left, right, left, left):
        kiosk.win_round(winner)
    kiosk.wait_until(lambda: isinstance(kiosk.scene, GroupResults))
    kiosk.wait()
    assert [pane.result.outcome.won for pane in kiosk.scene.panes] == [True, False]

    results = kiosk.scene
    right.sign("BO")
    right.click("done")
    press_pad(kiosk, 5)
    assert kiosk.scene is results  # neither the loser nor a newcomer closes the winner's card
    left.click("name")
    kiosk.type("ANN")  # on a real keyboard
    kiosk.key(pygame.K_RETURN)
    kiosk.wait()
    board = kiosk.store.boards.best(PuzzleMode.DUEL, None, 9)
    assert [(each.name, each.points > 600) for each in board] == [("ANN", True), ("BO", False)]

    left.click("again")
    kiosk.wait()
    assert isinstance(kiosk.scene, LobbyScene)
    press_pad(kiosk, 5)
    assert sorted(player.name for player in kiosk.scene.rounds.players) == ["", "", "ANN"]


def test_one_alone_cannot_start_and_keys_race_a_finger(kiosk):
    kiosk.choose(PuzzleMode.DUEL)
    kiosk.key(pygame.K_RETURN)
    kiosk.click("start")
    assert kiosk.notice == "Two or more must join"
    kiosk.click("place-1")
    kiosk.click("start")
    duel = kiosk.scene
    kiosk.wait_until(lambda: duel.rounds.phase is PuzzlePhase.SOLVING, 1)

    assert [pane.bench.device for pane in duel.panes] == [KEYBOARD, None]

    class Typist(KeysPlayer):
        scene = duel.panes[0]

    solve_by_keys(Typist(kiosk, 0), Typist.scene.bench)
    assert duel.rounds.winner == 0
    kiosk.go(NextVisitor())
    assert [each.mode for each in all_scores(kiosk.store.scores)] == [PuzzleMode.DUEL]


def test_the_keys_of_a_duels_loser_leave_the_winners_name_alone(kiosk):
    kiosk.choose(PuzzleMode.DUEL)
    kiosk.key(pygame.K_RETURN)
    kiosk.click("place-1")
    kiosk.click("start")
    winner = Friend(kiosk, 1)
    for _ in range(3):
        kiosk.win_round(winner)
    kiosk.wait_until(lambda: isinstance(kiosk.scene, GroupResults))
    kiosk.wait()
    losers, winners = kiosk.scene.panes
    winner.click("name")
    kiosk.type("JO")
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN):
        kiosk.key(key)
    assert (winners.keyboard.text, winners.input.navigation.in_use) == ("JO", False)
    assert losers.wish == Play(PuzzleMode.DUEL, together=True)
    for name in ("skip", "name"):
        winner.click(name)
    kiosk.type("E")
    kiosk.key(pygame.K_RETURN)
    kiosk.wait()
    kiosk.click("join")
    winner.click("again")
    kiosk.wait()
    assert "JOE" in kiosk.texts()  # in the lobby


def test_a_duellists_pause_is_not_ended_by_the_rivals_pad(kiosk):
    kiosk.choose(PuzzleMode.DUEL)
    kiosk.key(pygame.K_RETURN)
    press_pad(kiosk, 0)
    kiosk.click("start")
    duel = kiosk.scene
    kiosk.key(pygame.K_ESCAPE)
    kiosk.wait()
    press_pad(kiosk, 0)
    assert (kiosk.scene is duel, "opened this" in kiosk.notice) == (False, True)
    kiosk.key(pygame.K_ESCAPE)
    assert kiosk.scene is duel


def test_a_flat_table_faces_whoever_touches_it(open_kiosk):
    kiosk = open_kiosk(replace(PUZZLES, layout=ScreenLayout.TABLE))
    kiosk.arrive()  # at the far edge
    assert kiosk.scene.canvas.viewport.turns == 2
    kiosk.click("turn")
    assert (kiosk.scene.canvas.viewport.turns, kiosk.scene.form.is_tall) == (3, True)
    kiosk.go(NextVisitor())
    kiosk.wait()
    friends = kiosk.gather(range(4))
    assert sorted(each.scene.canvas.viewport.turns for each in friends) == [0, 0, 2, 2]
    kiosk.win_round(friends[3])
    assert kiosk.scene.rounds.winner == 3


def test_amunre_seats_friends_and_fills_up_with_a_bot(open_kiosk):
    kiosk = open_kiosk(replace(PUZZLES, modes=("amunre",)))
    kiosk.gather((0, 3), "amunre-together")
    seats = [(seat.is_human, seat.colour) for seat in kiosk.match.seats]
    assert seats == [(True, "blue"), (True, "rose"), (False, None)]


def test_friends_race_in_quick_enigma_and_each_keeps_a_score_on_leaving(open_kiosk):
    kiosk = open_kiosk(replace(PUZZLES, modes=("quick_enigma",)))
    friends = kiosk.gather((0, 1), "quick_enigma-together")
    kiosk.wait()
    kiosk.click("next")  # the coach's note
    choose(kiosk, friends, ("weights", "conduits"))
    race(kiosk, friends)
    kiosk.wait()
    for name in ("menu", "leave", "yes"):
        kiosk.click(name)
    assert [pane.result.outcome.solved for pane in kiosk.scene.panes] == [
        ("weights",),
        ("conduits",),
    ]
    assert kiosk.store.boards.size("quick_enigma", None) == 2


def test_the_family_is_shown_moves_helped_unasked_and_ends_on_its_picture(kiosk):
    kiosk.choose(PuzzleMode.FAMILY)
    family = kiosk.scene
    kiosk.wait_until(lambda: family.shown_move, most=7)
    assert [control.name for control in family.controls()] == ["menu"]
    assert not any(map(family.bench.shows_lock, family.bench.pieces))
    before = len(wanted_layout(family.bench))
    kiosk.drag(*family.shown_move)
    assert (len(wanted_layout(family.bench)), family.shown_move) == (before - 1, None)
    while kiosk.scene is family:
        kiosk.tap((4, 4))
        kiosk.wait(HELPING_SECONDS)
    assert isinstance(kiosk.scene, BuiltScene)
    assert [entry.puzzle.kind for entry, _ in kiosk.scene.built] == ["shards", "conduits", "shards"]
    assert kiosk.store.scores.total() == 0


def test_a_ranked_time_attack_cannot_be_paused_to_think(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    attack = kiosk.scene
    kiosk.solve_next()
    kiosk.wait_until(lambda: attack.solving, 1)
    kiosk.wait(4)
    kiosk.click("menu")
    before, seen = attack.run, attack.bench.puzzle
    kiosk.wait(8)
    kiosk.click("resume")
    assert not attack.session.shows_puzzle
    kiosk.wait_until(lambda: attack.solving, 0.1)
    assert fingerprint(attack.bench.puzzle) != fingerprint(seen)
    assert replace(attack.run, puzzles=()) == replace(before, puzzles=())
    assert attack.run.missed == (attack.bench.puzzle,)


def test_an_organisers_pack_is_offered_and_played(open_kiosk, tmp_path):
    shutil.copy(LEVELS / "packs/figures.tmx", tmp_path / "museum.tmx")
    (tmp_path / "kiosk.toml").write_text(
        "pin = '2468'\nmodes = ['duel']\npacks = ['museum.tmx', 'Ladder-1']"
    )
    kiosk = open_kiosk(read_config(tmp_path / "kiosk.toml"))
    kiosk.choose(PuzzleMode.PACKS)
    for name in ("page-back", "puzzle-33"):
        kiosk.click(name)
    kiosk.wait_until(lambda: kiosk.scene.solving, 1)
    for step in wanted_layout(bench := kiosk.scene.bench):
        put_piece(kiosk, bench, *step, by_dragging=True)
    kiosk.wait_until(lambda: isinstance(kiosk.scene, BuiltScene))
    assert [entry.id.partition("/")[0] for entry, _ in kiosk.scene.built] == ["museum"]


def test_a_missing_pack_stops_the_start_and_names_the_others(open_kiosk):
    with pytest.raises(DataError, match=r"“musem”.*figures"):
        open_kiosk(replace(PUZZLES, packs=("musem",)))
