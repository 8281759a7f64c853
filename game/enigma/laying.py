"""Laying one tile: what is allowed and what it scores. The rules, previews and bots share this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.base.errors import IllegalMoveError
from game.enigma.board import Board, Cell, Link, System
from game.enigma.face import Face, Spot, spots, turned
from game.enigma.moves import Lay
from game.enigma.table import Scoring, Table, Token

LARGE_GAIN = 4  # points for one player


@dataclass(frozen=True)
class Payout:
    """A system and the tokens in it, which score and return to their owners once it is closed."""

    system: System
    tokens: tuple[Token, ...]

    @property
    def owners(self) -> list[int]:
        return sorted({token.seat for token in self.tokens})

    @cached_property
    def claims(self) -> list[tuple[int, Cell]]:
        """The seat and the cell of every point. A seat's tokens of one colour count once."""
        scorers = sorted({(token.seat, token.colour) for token in self.tokens})
        cells = self.system.cells
        return [(seat, cell) for cell in cells for seat, colour in scorers if cell.colour == colour]

    @property
    def is_large(self) -> bool:
        return any(self.points(seat) >= LARGE_GAIN for seat in self.owners)

    def points(self, seat: int) -> int:
        return sum(scorer == seat for scorer, _ in self.claims)


@dataclass(frozen=True)
class Laying:
    """The table as a `Lay` move would leave it, before anything is scored."""

    table: Table
    move: Lay
    board: Board
    closed: tuple[System, ...]  # the systems that the new tile closes
    token: Token | None = None

    @classmethod
    def of(cls, table: Table, face: Face, move: Lay) -> "Laying":
        square = move.x, move.y
        if square in table.board.faces:
            raise IllegalMoveError("illegal.square_taken")
        if not table.board.touches(square):
            raise IllegalMoveError("illegal.square_apart")
        board = table.board.with_tile(square, turned(face, move.turn))
        bare = cls(table, replace(move, token=None), board, board.closed_through(square))
        return bare if move.token is None else bare.with_token(move.token)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return (*self.table.tokens, self.token) if self.token else self.table.tokens

    @property
    def payouts(self) -> list[Payout]:
        held = ((system, tokens_in(system, self.tokens)) for system in self.closed)
        return [Payout(system, tokens) for system, tokens in held if tokens]

    def points(self, seat: int) -> int:
        return sum(payout.points(seat) for payout in self.payouts)

    def with_token(self, spot: Spot) -> "Laying":
        seat, square = self.move.seat, (self.move.x, self.move.y)
        face = self.board.faces[square]
        if spot not in spots(face):
            raise IllegalMoveError("illegal.no_such_cell")
        if not self.table.supply(seat):
            raise IllegalMoveError("illegal.no_tokens")
        channel, number = spot
        cell = Cell(Link(square, channel), number, face[channel].cells[number])
        colour = seat if self.table.scoring is Scoring.OWN else cell.colour
        system = self.board.system_of(cell.link)
        if any(token.colour == colour for token in tokens_in(system, self.table.tokens)):
            raise IllegalMoveError(f"illegal.colour_taken.{self.table.scoring}")
        move = replace(self.move, token=spot)
        return Laying(self.table, move, self.board, self.closed, Token(seat, cell, colour))

    def without_token(self) -> "Laying":
        return Laying(self.table, replace(self.move, token=None), self.board, self.closed)

    def token_options(self) -> Iterator["Laying"]:
        """Yield this laying with each token that the rules allow."""
        for spot in spots(self.board.faces[self.move.x, self.move.y]):
            try:
                yield self.with_token(spot)
            except IllegalMoveError:
                continue


def tokens_in(system: System, tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    return tuple(token for token in tokens if token.cell.link in system.links)


def pending_payouts(board: Board, tokens: tuple[Token, ...]) -> list[Payout]:
    """Return the open systems that hold tokens, each with what it would pay if it closed now."""
    systems: list[System] = []
    for token in tokens:
        if not any(token.cell.link in system.links for system in systems):
            systems.append(board.system_of(token.cell.link))
    return [Payout(system, tokens_in(system, tokens)) for system in systems if not system.closed]


def all_layings(table: Table, seat: int, face: Face) -> Iterator[Laying]:
    for x, y in table.board.free_squares:
        for turn in range(4):
            bare = Laying.of(table, face, Lay(seat, x, y, turn))
            yield bare
            yield from bare.token_options()
