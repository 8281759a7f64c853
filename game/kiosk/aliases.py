"""The past names of scores, so that a renamed player cannot win a second prize.

Each is a fact of the event. It holds only a digest, so removing a rude name leaves no copy of it.
"""

import contextlib
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

from game.kiosk.score import Score

_ALIAS = "alias:"  # and a score's id, a colon and the digest


def alias_of(score: Score) -> str:
    return hashlib.sha256(score.player.encode()).hexdigest()[:16]


def alias_facts(scores: Iterable[Score]) -> Mapping[str, object]:
    """Return the facts that remember the present names of scores."""
    return {f"{_ALIAS}{score.id}:{alias_of(score)}": True for score in scores if score.name}


def remembered_aliases(fact_keys: Iterable[str]) -> dict[int, set[str]]:
    """Return the aliases that facts remember, by score id."""
    found: dict[int, set[str]] = defaultdict(set)
    for key in fact_keys:
        if key.startswith(_ALIAS):
            with contextlib.suppress(ValueError):
                score_id, alias = key.removeprefix(_ALIAS).split(":")
                found[int(score_id)].add(alias)
    return dict(found)
