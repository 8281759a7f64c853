"""The `advise` command: a bot's move for each position on standard input."""

import sys
from functools import partial

from game.commands.lines import answer_lines
from game.errors import IllegalMoveError
from game.match import AnyMatch, Match
from game.question import Question
from game.reading import Json, Node
from game.record import Record
from game.seats import Player


def run(level: str, seed: int) -> int:
    return answer_lines(sys.stdin.buffer, partial(_advise, Player(level), seed))


def _advise(level: Player, seed: int, line: Node) -> Json:
    match: AnyMatch = Match(Record.from_json(line["record"].value))
    seat = line["seat"].integer(0, len(match.seats) - 1)
    if match.over:
        raise IllegalMoveError("illegal.game_over")
    if seat not in match.waiting:
        raise IllegalMoveError("illegal.not_your_turn", seat=seat)
    question = Question(match.game.name, match.view(seat), level, match.seed_for(seat, seed))
    return question.answer().to_json()
