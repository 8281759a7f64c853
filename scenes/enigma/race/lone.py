"""The name under which the rule book still finds the race."""

from scenes.enigma.race.scene import RaceScene

__all__ = ["RaceScene"]
