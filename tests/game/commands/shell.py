"""Runs the real command line."""

import json
import subprocess
import sys

from game.base.paths import ROOT


def sandglass(*arguments):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)


def json_lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def complaint(run):
    """The single line that a user's mistake must get."""
    assert run.returncode != 0
    assert run.stdout == ""
    assert len(run.stderr.splitlines()) == 1, run.stderr
    return run.stderr
