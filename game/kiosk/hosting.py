"""Runs the kiosk and the standings as programs of their own, for a host who has no terminal."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from game.base.errors import naming_file
from game.base.paths import ROOT

_EXIT_SECONDS = 10


@dataclass(frozen=True)
class HostingPlan:
    """What to start, and with which files. A display counts from 1, and 0 leaves that part out."""

    data: Path
    levels: Path
    language: str
    kiosk_display: int = 1
    standings_display: int = 0

    def commands(self) -> list[list[str]]:
        """Return the kiosk's command first, if there is one."""
        program = (
            [sys.executable]
            if getattr(sys, "frozen", False)
            else [sys.executable, str(ROOT / "main.py")]
        )
        kiosk = [*program, "--data", str(self.data.absolute()), "--lang", self.language]
        if self.levels != self.data / "levels":
            kiosk += ["--levels", str(self.levels.absolute())]
        parts = ((self.kiosk_display, ()), (self.standings_display, ("--standings",)))
        return [[*kiosk, "kiosk", *more, "--display", str(shown)] for shown, more in parts if shown]


class Hosting:
    """The programs of a plan. When the first ends, so do the others."""

    def __init__(self, plan: HostingPlan) -> None:
        with naming_file(Path(sys.executable)):
            # The kiosk starts last, so that its window has the focus.
            self._processes = [
                subprocess.Popen(command, stdin=subprocess.DEVNULL)
                for command in reversed(plan.commands())
            ]

    def is_running(self) -> bool:
        return self._processes[-1].poll() is None

    def close(self) -> None:
        for process in self._processes:
            process.terminate()
            try:
                process.wait(_EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
