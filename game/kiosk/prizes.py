"""An event's prize winners, and whether each has come for the prize."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from game.base.errors import DataError
from game.base.reading import Parsed
from game.kiosk.aliases import alias_facts, alias_of, remembered_aliases
from game.kiosk.events import EventFacts, Fact
from game.kiosk.score import Score
from game.kiosk.scores import Scores
from game.kiosk.succession import new_id

_PRIZE = "prize:"  # and a score's id: a fact that holds the draw, the place and the state
# An absence is a fact of its own, which holds the draw, so that it never overwrites a collection.
_ABSENT = "absent:"
_REPLACES = "replaces:"  # and a stand-in's id: a fact that holds the draw and the absent winner


class PrizeState(StrEnum):
    WON = "won"
    COLLECTED = "collected"
    ABSENT = "absent"  # another was drawn instead


class Prize(NamedTuple):
    place: int
    score: Score
    state: PrizeState
    replaces: int | None = None  # the id of the absent winner's score, for a stand-in


class _Drawn(NamedTuple):
    place: int
    state: PrizeState
    replaces: int | None


def first_format_draw(event: int, at: int, winners: Iterable[int]) -> EventFacts:
    """Return the facts for a draw in a shared file of format 1, which knew it by its time."""
    values = {f"{_PRIZE}{key}": [at, place, "won"] for place, key in enumerate(winners, 1)}
    facts = {
        key: Fact.of(at, value) for key, value in {**values, "draw": at, "shown": True}.items()
    }
    return EventFacts((event,), facts if at else {})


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
        """Return the prizes in their order, also those of absent winners.

        Stations that were out of touch may have given one prize to two people, or two to one
        player. Every station then drops the same ones, and never one that has been collected.
        """
        found = _without_needless_stand_ins(self._drawn())
        prizes = [
            Prize(place, score, state, replaces)
            for score in self._scores.with_ids(found)
            for place, state, replaces in [found[score.id]]
        ]
        prizes.sort(key=lambda each: (each.place, each.score.id))
        collected = (each for each in prizes if each.state is PrizeState.COLLECTED)
        waiting = (each for each in prizes if each.state is PrizeState.WON)
        firsts = {each.score.player: each for each in reversed([*collected, *waiting])}.values()
        return [each for each in prizes if each.state is not PrizeState.WON or each in firsts]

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
        """Give an absent winner's prize to somebody else. Raise if that cannot be done."""
        state = next((each.state for each in self.all() if each.score.id == prize.score.id), None)
        if state is not PrizeState.WON:  # another station was quicker
            reason = "is_collected" if state is PrizeState.COLLECTED else "is_replaced"
            raise DataError(f"kiosk.draw.{reason}", name=prize.score.name)
        if not (drawn := self._pick(players, 1, None)):
            raise DataError("kiosk.draw.nobody_left")
        new = Prize(prize.place, drawn[0], PrizeState.WON, prize.score.id)
        self._store([prize._replace(state=PrizeState.ABSENT), new])
        self.show(True)
        return new.score

    def mark(self, prize: Prize, state: PrizeState) -> None:
        self._store([prize._replace(state=state)])
        self._scores.file.flush()

    def adopt(self, states: Mapping[int, PrizeState], replaces: Mapping[int, int]) -> None:
        """Merge an export's prizes, by score id. A known prize never goes back to `WON`."""
        known, prizes = self._scores.events.facts(self._event), self.all()
        waiting = (prize for prize in prizes if prize.state is not PrizeState.COLLECTED)
        changed = [
            prize._replace(state=states.get(prize.score.id, prize.state)) for prize in waiting
        ]
        new = self._scores.with_ids([key for key in states if f"{_PRIZE}{key}" not in known])
        first = 1 + max((prize.place for prize in prizes), default=0)
        self._store(prize for prize in changed if prize.state is not PrizeState.WON)
        self._store(
            Prize(place, each, states[each.id], replaces.get(each.id))
            for place, each in enumerate(new, first)
        )

    def start_afresh(self) -> None:
        self._set({"draw": new_id()})

    def show(self, is_shown: bool) -> None:
        self._set({"shown": is_shown})
        self._scores.file.flush()

    def _pick(self, players: Iterable[Score], count: int, seed: int | None) -> list[Score]:
        pool = list(players)
        # Shuffled whole, so that a seed gives the same first winners for any count.
        Random(seed).shuffle(pool)
        return list(islice(self._never_drawn(pool), count))

    def _never_drawn(self, pool: Iterable[Score]) -> Iterator[Score]:
        """Yield the players who share no name, past or present, with a winner or each other."""
        of_score = remembered_aliases(self._scores.events.facts(self._event))
        of_player: dict[str, set[str]] = defaultdict(set)
        for score in self._scores.with_ids(of_score):
            of_player[score.player] |= of_score[score.id]

        def aliases(score: Score) -> set[str]:
            return {alias_of(score), *of_player[score.player]}

        # A winning score that has been removed is known only by what is remembered of it.
        drawn = _without_needless_stand_ins(self._drawn())
        taken = {alias for key in drawn for alias in of_score.get(key, ())}
        taken.update(*(aliases(prize.score) for prize in self.all()))
        for score in pool:
            if taken.isdisjoint(aliases(score)):
                taken |= aliases(score)
                yield score

    def _drawn(self) -> dict[int, _Drawn]:
        """Return the winners that any station has drawn in the current draw, by score id."""
        draw, facts = self._value("draw"), self._scores.events.facts(self._event)
        found = {}
        for key, fact in facts.items():
            with contextlib.suppress(DataError, ValueError):
                of_draw, place, written = Parsed(fact.value).exactly(3)
                if key.startswith(_PRIZE) and of_draw.value == draw:
                    score_id, state = int(key.removeprefix(_PRIZE)), PrizeState(written.text())
                    absence = facts.get(f"{_ABSENT}{score_id}")
                    if state is PrizeState.WON and absence and absence.value == [draw]:
                        state = PrizeState.ABSENT
                    replaces = _replaced(facts.get(f"{_REPLACES}{score_id}"), draw)
                    found[score_id] = _Drawn(place.integer(), state, replaces)
        return found

    def _store(self, prizes: Iterable[Prize]) -> None:
        draw, known = self._value("draw"), self._drawn()
        facts: dict[str, object] = {}
        for place, score, state, replaces in prizes:
            facts |= alias_facts([score])
            if replaces != (known[score.id].replaces if score.id in known else None):
                facts[f"{_REPLACES}{score.id}"] = [draw, replaces]
            if state is PrizeState.ABSENT and score.id in known:
                facts[f"{_ABSENT}{score.id}"] = [draw]
            else:
                facts[f"{_PRIZE}{score.id}"] = [draw, place, state]
        self._set(facts)

    def _set(self, values: Mapping[str, object]) -> None:
        self._scores.events.set_facts(values, self._event)

    def _value(self, key: str) -> object:
        fact = self._scores.events.facts(self._event).get(key)
        return fact.value if fact else None


def _replaced(fact: Fact | None, draw: object) -> int | None:
    match fact and fact.value:
        case [of_draw, int(score_id)] if of_draw == draw:
            return score_id
    return None


def _without_needless_stand_ins(drawn: Mapping[int, _Drawn]) -> dict[int, _Drawn]:
    """Leave one winner for each prize: whoever has collected it, or else one who is waiting."""

    def first_winner(key: int) -> int:
        for _ in drawn:  # bounded, since files may hold a circle
            if key not in drawn or (earlier := drawn[key].replaces) is None:
                break
            key = earlier
        return key

    present = (key for key in drawn if drawn[key].state is not PrizeState.ABSENT)
    in_order = sorted(present, key=lambda key: (drawn[key].state is PrizeState.COLLECTED, key))
    holders = {first_winner(key): key for key in in_order}.values()
    needless = {key for key in in_order if drawn[key].state is PrizeState.WON} - set(holders)
    return {key: each for key, each in drawn.items() if key not in needless}
