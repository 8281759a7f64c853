"""The real supervisor, in a process of its own, over children that misbehave to order."""

import contextlib
import os
import signal
import subprocess
import sys

import pytest

from game.base.paths import ROOT
from game.kiosk.supervisor import pause_after
from tests.processes import eventually, is_alive

PROGRAM = """
import functools, os, pathlib, signal, sys, time
from game.base.errors import SandglassError
from game.kiosk import supervisor

def child(plans, diary, heartbeat):
    supervisor.HUNG_TICKS = 0
    heartbeat.set_frame_timeout(int(sys.argv[2]) * supervisor.TICK_SECONDS)
    plan = plans[min(len(diary.read_text().split()), len(plans) - 1)]
    if plan != "refuse":
        heartbeat.beat()
    with diary.open("a") as file:
        print(os.getpid(), file=file)
    if plan == "refuse":
        raise SandglassError("cli.no_display")
    if plan == "crash":
        os._exit(0)
    if plan == "hang":
        time.sleep(600)
    if plan == "toil":
        heartbeat.expect_delay()
        time.sleep(1.5)
    while plan == "live" and heartbeat.beat():
        time.sleep(0.02)
    print("closed")
    heartbeat.quit()

if __name__ == "__main__":
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # as from a terminal, even under nohup
    supervisor.Supervisor(functools.partial(child, sys.argv[3:], pathlib.Path(sys.argv[1]))).run()
"""


@pytest.fixture
def supervise(tmp_path):
    program, diary = tmp_path / "program.py", tmp_path / "diary"
    program.write_text(PROGRAM)
    diary.touch()
    with contextlib.ExitStack() as cleanup:

        def start(*plans, hung_ticks=10):
            process = subprocess.Popen(
                [sys.executable, program, diary, str(hung_ticks), *plans],
                env={**os.environ, "PYTHONPATH": str(ROOT)},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            return process, lambda: [int(pid) for pid in diary.read_text().split()]

        yield start


def test_it_brings_back_a_child_that_dies_or_hangs_until_one_quits(supervise):
    process, children = supervise("crash", "hang", "refuse", "toil")
    out, errors = process.communicate(timeout=30)
    assert (process.returncode, out, len(children())) == (0, "closed\n", 4)
    died, hung, refused = errors.splitlines()
    assert died.endswith("ended with status 0; starting it again in 0 s")
    assert hung.endswith("stopped answering; starting it again in 0 s")
    assert refused.endswith("starting it again in 1 s")
    assert not any(map(is_alive, children()))


def test_it_backs_off_up_to_a_minute():
    assert [pause_after(n) for n in (1, 2, 3, 4, 5, 8, 9, 10**6)] == [0, 0, 1, 2, 4, 32, 60, 60]


def test_a_first_start_that_is_refused_is_not_repeated(supervise):
    process, children = supervise("refuse")
    process.communicate(timeout=30)
    assert (process.returncode, len(children())) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process these signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_a_signal_ends_it_cleanly(supervise, name, send):
    process, children = supervise("live", hung_ticks=100)
    eventually(children)
    getattr(os, send)(process.pid, getattr(signal, name))
    _, errors = process.communicate(timeout=30)
    assert (process.returncode, errors, len(children())) == (0, "", 1)
    assert not is_alive(children()[0])


@pytest.mark.parametrize("plan", ["live", "hang"])
def test_no_child_outlives_a_killed_supervisor(supervise, plan):
    process, children = supervise(plan, hung_ticks=1000)
    (child,) = eventually(children)
    process.kill()
    assert eventually(lambda: not is_alive(child))
