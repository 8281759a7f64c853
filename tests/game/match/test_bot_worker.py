import multiprocessing
import subprocess
import sys
import time

import pytest

from game.base.paths import ROOT
from game.commands.arguments import parse
from game.match.bot_worker import BotWorker
from tests.game.support import deal, legal_moves
from tests.game.tasks import Endless
from tests.processes import eventually, is_alive

TIMEOUT_SECONDS = 20


@pytest.fixture
def bot_worker():
    bot_worker = BotWorker()
    yield bot_worker
    bot_worker.close()


def answer(bot_worker, future):
    give_up = time.monotonic() + TIMEOUT_SECONDS
    while not future.done() and time.monotonic() < give_up:
        bot_worker.poll()
        time.sleep(0.005)
    return future.result(timeout=0)


def first_question(match):
    return match.move_request(match.waiting[0])


def start_thinking(bot_worker, move_request):
    others = set(multiprocessing.active_children())
    future = bot_worker.ask(move_request)
    bot_worker.poll()
    (worker,) = set(multiprocessing.active_children()) - others
    return future, worker


def test_queued_questions_get_the_same_answers_as_in_process(bot_worker):
    questions = []
    for game in ("amunre", "enigma"):
        match = deal(game)
        for _ in range(12):
            questions.append(first_question(match))
            match.play(questions[-1].answer())
    futures = [bot_worker.ask(move_request) for move_request in questions]
    assert [answer(bot_worker, future) for future in futures] == [q.answer() for q in questions]


def test_a_killed_worker_still_yields_a_legal_move_and_play_goes_on(bot_worker):
    match = deal("amunre")
    future, worker = start_thinking(bot_worker, first_question(match))
    worker.kill()
    move = answer(bot_worker, future)
    assert move in legal_moves(match, match.waiting[0])

    match.play(move)
    future, _ = start_thinking(bot_worker, first_question(match))
    assert answer(bot_worker, future) == first_question(match).answer()


def test_closing_ends_the_worker(bot_worker):
    _, worker = start_thinking(bot_worker, first_question(deal("amunre")))
    bot_worker.close()
    assert not worker.is_alive()


def test_a_thinker_closed_in_mid_thought_answers_the_next_question(bot_worker):
    move_request = first_question(deal("amunre"))
    start_thinking(bot_worker, move_request)
    bot_worker.close()
    assert answer(bot_worker, bot_worker.ask(move_request)) == move_request.answer()


def test_a_cancelled_question_does_not_stop_the_next(bot_worker):
    move_request = first_question(deal("amunre"))
    future, _ = start_thinking(bot_worker, move_request)
    future.cancel()
    assert answer(bot_worker, bot_worker.ask(move_request)) == move_request.answer()


def test_cancelling_a_thought_ends_the_process_that_is_at_it(bot_worker, tmp_path):
    future, worker = start_thinking(bot_worker, Endless(tmp_path / "begun"))
    while not (tmp_path / "begun").exists():
        bot_worker.poll()
    future.cancel()
    assert not worker.is_alive()


def test_a_worker_that_overruns_is_replaced_by_a_quick_answer(tmp_path):
    now = [0]
    bot_worker = BotWorker(clock=lambda: now[0])
    future, worker = start_thinking(bot_worker, Endless(tmp_path / "begun"))
    assert not future.done()
    now[0] = 60
    assert answer(bot_worker, future) == "quick"
    assert not worker.is_alive()


def test_a_thinking_worker_ends_when_the_game_is_killed(tmp_path):
    script = f"""
import multiprocessing, os, pathlib
from game.match.bot_worker import BotWorker
from tests.game.tasks import Endless
thinker, begun = BotWorker(), pathlib.Path({str(tmp_path / "begun")!r})
thinker.ask(Endless(begun))
while not begun.exists():
    thinker.poll()
print(multiprocessing.active_children()[0].pid, flush=True)
os.kill(os.getpid(), 9)
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=60)
    assert abs(run.returncode) == 9
    assert eventually(lambda: not is_alive(int(run.stdout)))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete a working folder")
def test_the_process_starts_after_the_working_folder_is_deleted(
    bot_worker, tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    data = parse(["--data", "mine"]).data
    tmp_path.rmdir()
    question = first_question(deal("amunre"))
    assert answer(bot_worker, bot_worker.ask(question)) == question.answer()
    assert not caplog.records
    assert data.absolute() == tmp_path / "mine"
