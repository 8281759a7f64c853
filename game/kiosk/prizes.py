"""An event's prize winners, and whether each has come for the prize."""

import contextlib
from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from game.base.errors import DataError
from game.base.reading import Node
from game.kiosk.events import Fact, Notes
from game.kiosk.score import Score
from game.kiosk.scores import Scores
from game.kiosk.succession import new_id

_PRIZE = "prize:"  # and a score's id: a fact that holds the draw, the place and the state


class PrizeState(StrEnum):
    WON = "won"
    COLLECTED = "collected"
    ABSENT = "absent"  # another was drawn instead


class Prize(NamedTuple):
    place: int
    score: Score
    state: PrizeState


def earlier_draw(event: int, at: int, winners: Iterable[int]) -> Notes:
    """Return the facts for a draw in a shared file of format 1, which knew it by its time."""
    values = {f"{_PRIZE}{key}": [at, place, "won"] for place, key in enumerate(winners, 1)}
    facts = {
        key: Fact.of(at, value) for key, value in {**values, "draw": at, "shown": True}.items()
    }
    return Notes((event,), facts if at else {})


class Prizes:
    """The prizes of one event as they stand now. Starting afresh gives the draw a new id."""

    def __init__(self, scores: Scores, event: int | None = None) -> None:
        self._scores = scores
        self._event = scores.event if event is None else event

    @property
    def are_shown(self) -> bool:
        """Whether the standings screens list the winners."""
        return self._value("shown") is True

    def all(self) -> list[Prize]:
        """Return the prizes in their order, also those of absent winners."""
        draw = self._value("draw")
        found: dict[int, tuple[int, PrizeState]] = {}
        for key, fact in self._scores.events.facts(self._event).items():
            with contextlib.suppress(DataError, ValueError):
                of_draw, place, state = Node(fact.value).exactly(3)
                if key.startswith(_PRIZE) and of_draw.value == draw:
                    found[int(key.removeprefix(_PRIZE))] = place.integer(), PrizeState(state.text())
        scores = self._scores.with_ids(found)
        return sorted(Prize(found[each.id][0], each, found[each.id][1]) for each in scores)

    def winners(self) -> list[Score]:
        return [prize.score for prize in self.all() if prize.state is not PrizeState.ABSENT]

    def draw(self, players: Iterable[Score], count: int, seed: int | None = None) -> list[Score]:
        """Draw more winners among those never drawn, or all of them if there are fewer."""
        drawn = self._pick(players, count, seed)
        first = 1 + max((prize.place for prize in self.all()), default=0)
        self._store(Prize(n, score, PrizeState.WON) for n, score in enumerate(drawn, first))
        self.show(True)
        return drawn

    def replace(self, prize: Prize, players: Iterable[Score]) -> Score:
        """Give an absent winner's prize to somebody else. Raise if nobody is left."""
        if not (drawn := self._pick(players, 1, None)):
            raise DataError("kiosk.draw.nobody_left")
        new = Prize(prize.place, drawn[0], PrizeState.WON)
        self._store([prize._replace(state=PrizeState.ABSENT), new])
        self.show(True)
        return new.score

    def mark(self, prize: Prize, state: PrizeState) -> None:
        self._store([prize._replace(state=state)])
        self._scores.file.flush()

    def adopt(self, states: Mapping[int, PrizeState]) -> None:
        """Take in an export's prizes, by score id. Only a collection overrules what is known."""
        known, prizes = self._scores.events.facts(self._event), self.all()
        waiting = (prize for prize in prizes if prize.state is PrizeState.WON)
        changed = [
            prize._replace(state=states.get(prize.score.id, prize.state)) for prize in waiting
        ]
        new = self._scores.with_ids([key for key in states if f"{_PRIZE}{key}" not in known])
        first = 1 + max((prize.place for prize in prizes), default=0)
        self._store(prize for prize in changed if prize.state is not PrizeState.WON)
        self._store(Prize(place, each, states[each.id]) for place, each in enumerate(new, first))

    def start_afresh(self) -> None:
        self._set({"draw": new_id()})

    def show(self, is_shown: bool) -> None:
        self._set({"shown": is_shown})
        self._scores.file.flush()

    def _pick(self, players: Iterable[Score], count: int, seed: int | None) -> list[Score]:
        pool, drawn = list(players), {prize.score.player for prize in self.all()}
        # Shuffled whole, so that a seed gives the same first winners for any count.
        Random(seed).shuffle(pool)
        return list(islice((score for score in pool if score.player not in drawn), count))

    def _store(self, prizes: Iterable[Prize]) -> None:
        draw = self._value("draw")
        self._set({f"{_PRIZE}{each.score.id}": [draw, each.place, each.state] for each in prizes})

    def _set(self, values: Mapping[str, object]) -> None:
        self._scores.events.set_facts(values, self._event)

    def _value(self, key: str) -> object:
        fact = self._scores.events.facts(self._event).get(key)
        return fact.value if fact else None
