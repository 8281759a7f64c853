"""Explains a position once it has been played: the right move, and why others fail."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.amunre.moves import Bid, Build, Cover
from game.base.reading import Parsed
from game.core.advice import Remark
from game.core.move import Move
from game.enigma.laying import Laying
from game.enigma.moves import Lay
from game.solo.journey.goals import gold_left
from game.solo.journey.position import GoalPosition


class BestPlay(NamedTuple):
    """The decision that mattered: the player's first mistake, or else their first move."""

    view: Any  # what the player saw there
    move: Move  # a right one
    remarks: list[Remark]  # each is a sentence


def answer_to(played: GoalPosition) -> BestPlay:
    """Explain a position that has its verdict."""
    match, start = played.match, len(played.record.moves)
    moves = [match.game.read_move(Parsed(each)) for each in match.record.moves[start:]]
    index = 0 if played.verdict else _first_mistake(played, moves)
    before = _after(played, moves[:index])
    move = moves[0] if played.verdict else next(before.solutions())
    view = before.match.view(played.seat)
    remarks = [_instruction(view.table, move)]
    if not isinstance(move, Lay):  # no rival replies to a laying
        best = played if played.verdict else _played_out(_after(played, [*moves[:index], move]))
        remarks.append(Remark("answer.ends", {"outcome": _outcome(best)}))
    if played.verdict:
        remarks += _why_not_cheaper(played, move)
    else:
        remarks += _reply(_after(played, moves[: index + 1]))
        remarks.append(Remark("answer.yours", {"outcome": _outcome(played)}))
    return BestPlay(view, move, remarks)


def _after(played: GoalPosition, moves: list[Move]) -> GoalPosition:
    position = GoalPosition(played.record, played.goal)
    for move in moves:
        position.match.play(move)
    return position


def _first_mistake(played: GoalPosition, moves: list[Move]) -> int:
    position = _after(played, [])
    for index, move in enumerate(moves):
        if move.seat == played.seat and move not in position.solutions():
            return index
        position.match.play(move)
    raise AssertionError("a position is lost only by a mistake")


def _played_out(position: GoalPosition) -> GoalPosition:
    while position.verdict is None:
        is_own = position.seat in position.match.waiting
        position.match.play(next(position.solutions()) if is_own else position.defence())
    return position


def _instruction(table: Any, move: Move) -> Remark:
    match move:
        case Bid(province=province, gold=gold):
            return Remark("answer.bid", {"gold": gold, "province": table.lots[province].card})
        case Cover(stack=stack):
            return Remark("answer.cover", {"province": table.estates[move.seat].stacks[stack].top})
        case Build(pyramids=pyramids):
            return Remark("answer.build", {"count": pyramids})
    assert isinstance(move, Lay)
    laying = Laying.of(table, table.holdings[move.seat].face, move)
    rivals = (laying.points(seat) for seat in table.order if seat != move.seat)
    values = {"count": len(laying.closed), "own": laying.points(move.seat), "best": max(rivals)}
    return Remark("answer.lay_with_token" if move.token else "answer.lay", values)


def _outcome(position: GoalPosition) -> Remark:
    goal, reached = position.goal, position.reached
    key = "reached" if goal.kind.counts or reached else "missed"
    outcome = Remark(f"goal.{goal.name}.{key}", {"count": reached})
    if not goal.keep:
        return outcome
    gold = gold_left(position.match.view(None).table, position.seat)
    return Remark("answer.keeping", {"outcome": outcome, "gold": gold})


def _reply(position: GoalPosition) -> Iterator[Remark]:
    """Yield the bid with which a rival goes on after a wrong move, if one does."""
    if position.verdict is not None or position.seat in position.match.waiting:
        return
    if isinstance(move := position.defence(), Bid):
        province = position.match.view(None).table.lots[move.province].card
        yield Remark("answer.reply", {"rival": move.seat, "gold": move.gold, "province": province})


def _why_not_cheaper(played: GoalPosition, move: Move) -> Iterator[Remark]:
    """Yield how the rivals would have beaten the next lower bid on the same province."""
    start = _after(played, [])
    if not isinstance(move, Bid):
        return
    legal = start.match.game.legal_moves(start.match.view(played.seat))
    lower = (replace(move, gold=gold) for gold in reversed(range(move.gold)))
    cheaper = next((each for each in lower if each in legal), None)
    if cheaper and cheaper not in start.solutions():
        for reply in _reply(_after(played, [cheaper])):
            yield Remark("answer.cheaper", {**reply.values, "lower": cheaper.gold})
