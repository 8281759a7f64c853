"""States what each game keeps secret, by changing all in a record that a view must not show."""

from game.amunre import table as amunre
from game.enigma import table as enigma
from game.puzzles.kinds import make_puzzles


def redeal_amunre(view, record, rng):
    """Shuffle the cards that have not been dealt, and change the rivals' sealed offers."""
    table = view.table
    for kingdom, cards in enumerate(record["setup"]["kingdoms"]):
        dealt = len(cards) - sum(card.kingdom == kingdom for card in view.unseen)
        cards[dealt:] = rng.sample(cards[dealt:], len(cards) - dealt)
    sealed = len(table.estates) - len(table.waiting) if table.phase is amunre.Phase.OFFER else 0
    for move in record["moves"][len(record["moves"]) - sealed :]:
        if move["seat"] != view.seat:
            move["gold"] = rng.choice([[0], list(table.estates[move["seat"]].hand)])


def redeal_enigma(view, record, rng):
    """Shuffle the tiles beneath each top one, and replace every puzzle not yet shown."""
    table = view.table
    unseen = {
        holding.chamber
        for holder, holding in table.holdings.items()
        if table.phase is enigma.Phase.CHOOSE or (holder != view.seat and holding.ms is None)
    }
    for kind, tiles in record["setup"]["chambers"].items():
        top = len(tiles) - table.chambers[kind].count
        tiles[top + 1 :] = rng.sample(tiles[top + 1 :], len(tiles[top + 1 :]))
        other = make_puzzles(kind, 1, rng, grade=1)[0].to_json()
        for tile in tiles[top - (kind in unseen) :]:
            tile["puzzle"] = other


REDEALS = {"amunre": redeal_amunre, "enigma": redeal_enigma}  # of the games that have secrets
