"""Enigma's events and systems in words, for the prompt, the log and the map's tips."""

from collections.abc import Iterable, Iterator

from game.base.text import Phrase, phrase, say
from game.enigma.board import System
from game.enigma.events import Chosen, Event, Laid, RaceEnded, RoundBegan, Scored
from game.enigma.laying import Payout, tokens_in
from game.enigma.table import Scoring, Table
from scenes.table.log import Names


def describe(event: Event, table: Table, name_of: Names) -> Phrase:
    """Word an event, given the table just after it."""
    match event:
        case Chosen(seat=seat, chamber=chamber):
            kind = say(f"chamber.{chamber}")
            return phrase("enigma.event.chosen", name=name_of(seat), chamber=kind)
        case RaceEnded():
            count = sum(holding.succeeded for holding in table.holdings.values())
            return phrase("enigma.event.race" if count else "enigma.event.nobody", count=count)
        case Laid(seat=seat, token=token):
            return phrase(f"enigma.event.{'laid_token' if token else 'laid'}", name=name_of(seat))
        case Scored(payout=payout):
            key = "enigma.event.large" if payout.is_large else "enigma.event.scored"
            return phrase(key, gains=_payout_gains(payout, name_of))
        case RoundBegan():
            return phrase("enigma.event.round", round=table.round, name=name_of(table.first))


def system_worth(table: Table, system: System, name_of: Names) -> str:
    """Say what a system would pay, and how far it is from closing."""
    if system.closed:
        return say("tip.enigma.system.closed")
    claim = Payout(system, tokens_in(system, table.tokens))
    if claim.tokens:
        key, gains = "claimed", _payout_gains(claim, name_of)
    elif table.scoring is Scoring.OWN:
        cells = ((seat, len(system.cells_of(seat))) for seat in range(len(table.scores)))
        key, gains = "unclaimed", _gains((each for each in cells if each[1]), name_of)
    else:
        most = max((len(system.cells_of(cell.colour)) for cell in system.cells), default=0)
        key, gains = "unclaimed", f"+{most}" if most else ""
    worth = say(f"tip.enigma.system.{key if gains else 'empty'}", gains=gains)
    return f"{worth} {say('tip.enigma.system.gaps', count=len(system.gaps))}"


def details(event: Event, table: Table, name_of: Names) -> Iterator[str]:
    if isinstance(event, RaceEnded):
        for seat in table.order:
            held = table.holdings[seat]
            key = "unsolved" if held.ms is None else "solved" if held.succeeded else "late"
            yield say(f"enigma.log.{key}", name=name_of(seat), seconds=(held.ms or 0) / 1000)
    elif isinstance(event, Scored):
        for seat in event.payout.owners:
            yield say("enigma.log.total", name=name_of(seat), count=table.scores[seat])


def _payout_gains(payout: Payout, name_of: Names) -> str:
    return _gains(((seat, payout.points(seat)) for seat in payout.owners), name_of)


def _gains(points: Iterable[tuple[int, int]], name_of: Names) -> str:
    return ", ".join(say("enigma.gain", name=name_of(seat), points=count) for seat, count in points)
