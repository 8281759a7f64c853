from game.amunre.deck_counts import DeckCounts
from tests.game.amunre.staging import blank_game, card, finish, new_game, offer


def test_floods_ties_and_winners_places_are_counted():
    flooded = offer(blank_game(3, pharaoh=1), (8,), (3,), (1,))
    tied = new_game([], [], [card(pyramids=1)] * 3, pharaoh=1)
    counts = DeckCounts()
    for match in (blank_game(3, pharaoh=1), flooded, tied):
        finish(match)
        counts.add(match.history)
    assert [counts.floods[level] for level in (1, 2, 3, 4)] == [8, 0, 1, 0]
    assert counts.caravan_share == 8 / 9
    assert (counts.games, counts.ties, counts.hands) == (3, 1, 18)
    assert counts.wins == {0: 2, 1: 1}
