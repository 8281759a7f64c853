"""The search's quick table against the real rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.enigma.bots.position import Position, as_move
from game.enigma.bots.tiles import StudiedTile
from game.enigma.laying import Laying, all_layings, tokens_in
from game.enigma.moves import Lay
from tests.benchmarks.enigma_rivals import best_move, greedy, prospect
from tests.game.enigma.bots.positions import after, random_game, view_of
from tests.game.support import quick

GAMES = {
    "seed": st.integers(0, 10**6),
    "seats": st.integers(2, 4),
    "scoring": st.sampled_from(["own", "claim"]),
    "most_cells": st.sampled_from([1, 3, 32]),
}


def systems_through(laying):
    square = laying.move.x, laying.move.y
    return [s for s in laying.board.systems if any(link.square == square for link in s.links)]


def layings(**game):
    return [(state, move) for state, move in random_game(**game) if isinstance(move, Lay)]


def summary(position):
    sites = {square: (site.joined, site.shared_sides) for square, site in position.sites.items()}
    return position.scores, position.supply, sorted(position.systems), sites


def real_outcome(laying):
    """The points, and each open system through the tile, with the tokens in it."""
    systems = systems_through(laying)
    described = (
        (
            sorted(cell.colour for cell in system.cells if cell.colour < 2),
            sorted(system.gaps),
            sorted((token.seat, token.colour) for token in tokens_in(system, laying.tokens)),
        )
        for system in systems
    )
    return repr((laying.move.x, laying.move.y, sorted(described)))


@quick(25)
@given(**GAMES)
def test_a_whole_game_laid_tile_by_tile_agrees_with_the_rules(**game):
    position = None
    for state, move in layings(**game):
        position = position or Position.of(state.table)
        tile = StudiedTile(state.table.holdings[move.seat].face, position.variant)
        position = position.after(position.placement(move, tile))
        table = after(state, move)
        assert summary(position) == summary(Position.of(table))
        assert sorted(position.sites) == list(table.board.free_squares)


@quick(15)
@given(**{**GAMES, "most_cells": st.integers(1, 3)})
def test_the_placements_are_legal_and_leave_out_no_outcome(**game):
    for state, move in layings(**game)[-1:]:
        table, position = state.table, Position.of(state.table)
        face = table.holdings[move.seat].face
        tile = StudiedTile(face, position.variant)
        moves = [as_move(move.seat, tile, each) for each in position.placements(move.seat, tile)]
        ours = {real_outcome(Laying.of(table, face, each)) for each in moves}
        assert ours == set(map(real_outcome, all_layings(table, move.seat, face)))


@quick(10)
@given(**{**GAMES, "most_cells": st.integers(1, 3)})
def test_the_benchmarks_greedy_layer_finds_the_best_laying_by_the_real_rules(**game):
    def lead(seat, systems, tokens):
        return sum(
            prospect(len(system.cells_of(colour)), len(system.gaps))
            * (1 if owner == seat else -1 / (game["seats"] - 1))
            for system in systems
            for owner, colour in {(t.seat, t.colour) for t in tokens_in(system, tokens)}
        )

    def worth(laying):
        table, move = laying.table, laying.move
        met = [system for system in table.board.systems if (move.x, move.y) in system.gaps]
        made = systems_through(laying)
        return lead(move.seat, made, laying.tokens) - lead(move.seat, met, table.tokens)

    for state, move in layings(**game)[2::8]:
        face = state.table.holdings[move.seat].face
        chosen = Laying.of(state.table, face, best_move(greedy, view_of(state)))
        best = max(map(worth, all_layings(state.table, move.seat, face)))
        assert worth(chosen) == pytest.approx(best)
