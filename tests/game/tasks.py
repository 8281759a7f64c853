"""A task for the thinker, in a module that its process can import."""

from dataclasses import dataclass
from pathlib import Path


@dataclass
class Endless:
    begun: Path

    def answer(self):
        self.begun.touch()
        while True:
            pass

    def quick_answer(self):
        return "quick"
