"""Time attack for a passer-by."""

from scenes.arcade.attack import AttackScene
from scenes.kiosk.puzzle_scene import VisitorPuzzleScene


class VisitorAttack(AttackScene, VisitorPuzzleScene):
    """The arcade's rules and panels, with the kiosk's lessons and countdown."""
