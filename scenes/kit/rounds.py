"""What each game calls its rounds."""

from game.base.text import say


def round_name(game: str, number: int) -> str:
    """Return "Round 2" for Enigma and "Middle Kingdom" for Amun-Re. Rounds count from 1."""
    return say(f"kingdom.{number - 1}") if game == "amunre" else say("enigma.round", round=number)
