"""The `advise` command: a bot's move for each position on standard input."""

import sys
from functools import partial

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.commands.lines import answer_lines
from game.core.seats import LEVEL_BY_WORD, Level
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.match.requests import MoveRequest


def run(level: str, seed: int) -> int:
    return answer_lines(sys.stdin.buffer, partial(_advise, LEVEL_BY_WORD[level], seed))


def _advise(level: Level, seed: int, line: Parsed) -> Json:
    match: AnyMatch = Match(Record.from_json(line["record"].value))
    seat = line["seat"].integer(0, len(match.seats) - 1)
    if match.over:
        raise IllegalMoveError("illegal.game_over")
    if seat not in match.waiting:
        raise IllegalMoveError("illegal.not_your_turn", seat=seat)
    move_request = MoveRequest(match.game.name, match.view(seat), level, match.seed_for(seat, seed))
    return move_request.answer().to_json()
