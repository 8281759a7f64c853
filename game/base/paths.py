"""The paths of the files that ship with the game."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
LEVELS = ROOT / "levels"
