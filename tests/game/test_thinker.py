import multiprocessing
import subprocess
import sys
import time

import pytest

from game.paths import ROOT
from game.thinker import ProcessThinker
from tests.game.support import deal, legal_moves
from tests.game.tasks import Endless

PATIENCE_SECONDS = 20


@pytest.fixture
def thinker():
    thinker = ProcessThinker()
    yield thinker
    thinker.close()


def answer(thinker, future):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not future.done() and time.monotonic() < give_up:
        thinker.poll()
        time.sleep(0.005)
    return future.result(timeout=0)


def first_question(match):
    return match.question(match.waiting[0])


def start_thinking(thinker, question):
    others = set(multiprocessing.active_children())
    future = thinker.ask(question)
    thinker.poll()
    (worker,) = set(multiprocessing.active_children()) - others
    return future, worker


def test_queued_questions_get_the_same_answers_as_in_process(thinker):
    questions = []
    for game in ("amunre", "enigma"):
        match = deal(game)
        for _ in range(12):
            questions.append(first_question(match))
            match.play(questions[-1].answer())
    futures = [thinker.ask(question) for question in questions]
    assert [answer(thinker, future) for future in futures] == [q.answer() for q in questions]


def test_a_killed_worker_still_yields_a_legal_move_and_play_goes_on(thinker):
    match = deal("amunre")
    future, worker = start_thinking(thinker, first_question(match))
    worker.kill()
    move = answer(thinker, future)
    assert move in legal_moves(match, match.waiting[0])

    match.play(move)
    future, _ = start_thinking(thinker, first_question(match))
    assert answer(thinker, future) == first_question(match).answer()


def test_closing_ends_the_worker(thinker):
    _, worker = start_thinking(thinker, first_question(deal("amunre")))
    thinker.close()
    assert not worker.is_alive()


def test_a_thinker_closed_in_mid_thought_answers_the_next_question(thinker):
    question = first_question(deal("amunre"))
    start_thinking(thinker, question)
    thinker.close()
    assert answer(thinker, thinker.ask(question)) == question.answer()


def test_a_cancelled_question_does_not_stop_the_next(thinker):
    question = first_question(deal("amunre"))
    future, _ = start_thinking(thinker, question)
    future.cancel()
    assert answer(thinker, thinker.ask(question)) == question.answer()


def test_cancelling_a_thought_ends_the_process_that_is_at_it(thinker, tmp_path):
    future, worker = start_thinking(thinker, Endless(tmp_path / "begun"))
    while not (tmp_path / "begun").exists():
        thinker.poll()
    future.cancel()
    assert not worker.is_alive()


def test_a_worker_that_overruns_is_replaced_by_a_quick_answer(tmp_path):
    now = [0]
    thinker = ProcessThinker(clock=lambda: now[0])
    future, worker = start_thinking(thinker, Endless(tmp_path / "begun"))
    assert not future.done()
    now[0] = 60
    assert answer(thinker, future) == "quick"
    assert not worker.is_alive()


@pytest.mark.skipif(sys.platform == "win32", reason="it watches an inherited pipe")
def test_a_thinking_worker_ends_when_the_game_is_killed(tmp_path):
    script = f"""
import os, pathlib
from game.thinker import ProcessThinker
from tests.game.tasks import Endless
thinker, begun = ProcessThinker(), pathlib.Path({str(tmp_path / "begun")!r})
thinker.ask(Endless(begun))
while not begun.exists():
    thinker.poll()
os.kill(os.getpid(), 9)
"""
    # The output closes only when every process that inherited it has gone.
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=60)
    assert run.returncode == -9
