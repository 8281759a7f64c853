"""Positions for the bots: staged tile by tile, or reached by random play."""

from dataclasses import replace
from random import Random

from assets.bots.make.enigma_deals import deal, edited_deck, equal_chances
from game.base.reading import Parsed
from game.core.seats import SeatKind
from game.enigma.board import Board, Cell, Link
from game.enigma.bots.decisions import advise, choose_move
from game.enigma.face import read_face
from game.enigma.game import Enigma
from game.enigma.laying import Laying
from game.enigma.moves import Choose, GiveUp, Lay, Solve
from game.enigma.rules import apply, show_chambers
from game.enigma.table import Holding, Phase, State, Tile, Token
from game.enigma.trial import NoPuzzle
from tests.game.enigma.staging import BLANK, CHAMBERS, face

LEVELS = (SeatKind.EASY, SeatKind.MEDIUM, SeatKind.HARD)


def read(text):
    return read_face(Parsed(face(text), "face"))


def staged(board, held=None, tokens=(), tops=(BLANK,) * 4, below="NE:0 S:1 W:2", **changes):
    """Seat 0 is to lay, or to choose if nobody holds a tile. Tokens are `(seat, square)`, on the
    first cell of that tile."""
    faces = {square: read(text) for square, text in board.items()}
    piles = {
        name: tuple(Tile(read(text), NoPuzzle()) for text in (top, *[below] * 9))
        for name, top in zip(CHAMBERS, tops, strict=True)
    }
    table = replace(
        deal(Random(0)).table,
        board=Board(faces),
        chambers=show_chambers(piles),
        phase=Phase.LAY if held else Phase.CHOOSE,
        holdings={
            seat: Holding(CHAMBERS[seat], read(text), 0, succeeded=True)
            for seat, text in enumerate(held or ())
        },
        tokens=tuple(
            Token(seat, Cell(Link(square, 0), 0, faces[square][0].cells[0]), seat)
            for seat, square in tokens
        ),
        **changes,
    )
    if held and len(held) == 1:
        table = replace(table, holdings={**table.holdings, 1: Holding(CHAMBERS[1], read(BLANK))})
    return State(table, piles, {})


def view_of(state):
    return Enigma().view(state, state.table.waiting[0])


def move_of(state, level=SeatKind.HARD, seed=0, chances=None):
    return choose_move(view_of(state), level, Random(seed), chances or equal_chances(state.table))


def advice_for(state, played=None, chances=None):
    return advise(view_of(state), Random(0), chances or equal_chances(state.table), played)


def after(state, move):
    return apply(state, move)[0].table


def random_move(view, rng):
    table, seat = view.table, view.seat
    if table.phase is Phase.CHOOSE:
        return Choose(seat, rng.choice(table.open_chambers))
    if table.phase is Phase.RACE:
        return Solve(seat, 0, None) if rng.random() < 0.8 else GiveUp(seat)
    # Squares near the middle make a compact map, with many loops and joins.
    square = min(rng.choices(table.board.free_squares, k=3), key=lambda s: abs(s[0]) + abs(s[1]))
    bare = Laying.of(table, table.holdings[seat].face, Lay(seat, *square, rng.randrange(4)))
    return rng.choice([bare, *bare.token_options()]).move


def random_game(seed, seats, scoring="own", most_cells=4, height=6, goal=40):
    """Each state in which a seat chooses or lays, and the random move that was made."""
    rng = Random(seed)
    deck = edited_deck(rng, 0, most_cells, height)
    deck = {name: faces[: rng.randint(height // 2 + 1, height)] for name, faces in deck.items()}
    state = deal(rng, seats, scoring, deck, goal)
    while state.table.phase is not Phase.OVER:
        move = random_move(view_of(state), rng)
        if state.table.phase is not Phase.RACE:
            yield state, move
        state, _ = apply(state, move)


def long_map(length):
    """A row of tiles, with a dead end of amber to the north and south of each."""
    return {(x, 0): "N:1 S:1 EW" for x in range(length)}
