"""What must hold for every game, whatever legal moves are made."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import IllegalMoveError
from game.core.seats import BOTS
from game.enigma.moves import Solve
from game.match.registry import GAMES
from tests.game.core.redeals import REDEALS
from tests.game.support import as_json, deal, legal_moves, quick, replay, table

MOST_MOVES = 1000
TABLES = [(name, count) for name, game in GAMES.items() for count in game.seat_counts]


@cache
def dealt(game, seat_count):
    return deal(game, seat_count).record.to_json()


def short_game(game, seat_count, rng):
    record = as_json(dealt(game, seat_count))
    setup = record["setup"]
    if game == "amunre":
        setup["pharaoh"] = rng.randrange(seat_count)
        for cards in setup["kingdoms"]:
            rng.shuffle(cards)
    elif game == "enigma":
        setup.update(scoring=rng.choice(["own", "claim"]), goal=rng.randint(1, 6))
        for name, tiles in setup["chambers"].items():
            setup["chambers"][name] = rng.sample(tiles, rng.randint(2, 6))
    return replay(record)


def assert_secrets_are_hidden(match, seat, rng):
    record = as_json(match.record.to_json())
    if redeal := REDEALS.get(match.game.name):
        redeal(match.view(seat), record, rng)
    twin = replay(record)
    assert twin.history == match.history
    assert twin.view(None) == match.view(None)
    assert twin.view(seat) == match.view(seat)
    level = rng.choice(BOTS)
    questions = [replace(each.move_request(seat), level=level) for each in (twin, match)]
    assert questions[0].answer() == questions[1].answer()


@pytest.mark.parametrize("game", REDEALS)
def test_dealing_the_secrets_again_changes_the_record(game):
    match, record = replay(as_json(dealt(game, 3))), as_json(dealt(game, 3))
    REDEALS[game](match.view(0), record, Random(1))
    assert record["setup"] != as_json(dealt(game, 3))["setup"]


def assert_refused_without_effect(match, move):
    def snapshot():
        views = [match.view(seat) for seat in range(len(match.seats))]
        return repr(views), match.record, len(match.history)

    before = snapshot()
    with pytest.raises(IllegalMoveError):
        match.play(move)
    assert snapshot() == before


@pytest.mark.parametrize(("game", "seat_count"), TABLES)
@quick(3)
@given(seed=st.integers(0, 2**32))
def test_random_play_keeps_the_promises_of_the_protocol(game, seat_count, seed):
    assert_promises_are_kept(game, seat_count, seed)


def assert_promises_are_kept(game, seat_count, seed):
    rng = Random(seed)
    match = short_game(game, seat_count, rng)
    played = []
    while not match.over:
        assert len(played) < MOST_MOVES
        assert match.result.winners == ()
        options = [legal_moves(match, seat) for seat in range(seat_count)]
        assert {seat for seat, moves in enumerate(options) if moves} == set(match.waiting)
        seat = rng.choice(match.waiting)
        played.append(rng.choice(options[seat]))

        stray = replace(rng.choice(played), seat=rng.choice([seat, rng.randrange(seat_count)]))
        # The one listed answer stands for many, so an unlisted answer may still be legal.
        if stray not in options[stray.seat] and not isinstance(stray, Solve):
            assert_refused_without_effect(match, stray)
        phase = getattr(table(match), "phase", "")
        some_have_moved = phase in ("offer", "race") and not all(options)
        if rng.random() < (0.3 if some_have_moved else 0.05):
            assert_secrets_are_hidden(match, seat, rng)
        match.play(played[-1])

    result = match.result
    assert {result.scores[seat] for seat in result.winners} == {max(result.scores)}
    assert_refused_without_effect(match, played[-1])
    again = replay(as_json(match.record.to_json()))
    assert again.result == result
    assert again.view(None) == match.view(None)
