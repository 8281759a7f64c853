"""Small games of Amun-Re in which each seat wins the cards that a test gives it."""

from dataclasses import replace

from game.amunre.estate import Estate, Province, Stack
from game.amunre.moves import Bid, Build, Offer, PickHand
from game.amunre.setup import SYMBOLS
from game.amunre.table import Points
from tests.game.support import begin, deal, legal_moves, table

OPENING_HAND = (0, 1, 2, 3, 8)
COSTS = [3, 6, 10, 15, 21, 28, 36, 45, 55, 66]


def card(fields=0, ankhs=0, caravans=0, pyramids=0):
    return {"fields": fields, "ankhs": ankhs, "caravans": caravans, "pyramids": pyramids}


def new_game(*winnings, pharaoh=0):
    """Each argument is one seat's cards, auction by auction. The rest are blank."""
    padded = [[*cards, *[card()] * (9 - len(cards))] for cards in winnings]
    kingdoms = [
        [cards[auction] for auction in range(first, first + 3) for cards in padded]
        for first in (0, 3, 6)
    ]
    setup = {"pharaoh": pharaoh, "flood": [6, 11, 16], "costs": COSTS, "kingdoms": kingdoms}
    return begin("amunre", len(winnings), setup)


def blank_game(seat_count, pharaoh=0):
    return new_game(*[[]] * seat_count, pharaoh=pharaoh)


def play_quietly(match, phase, kingdom=0, auction=None):
    """Play up to a phase. Nobody spends gold, and each seat takes the province of its number."""

    def arrived(now):
        return (now.phase, now.kingdom) == (phase, kingdom) and auction in (None, now.auction)

    while not arrived(table(match)):
        match.play(_quiet_move(match, match.waiting[0]))
    return match


def finish(match):
    return play_quietly(match, "over", kingdom=2).result


def offer(match, *offers):
    play_quietly(match, "offer")
    for seat, cards in enumerate(offers):
        match.play(Offer(seat, cards))
    return match


def _quiet_move(match, seat):
    match table(match).phase:
        case "hand" if not table(match).level:
            return PickHand(seat, OPENING_HAND)
        case "bid":
            return Bid(seat, seat, 0)
        case "offer":
            return Offer(seat, (0,))
        case "build":
            return Build(seat, 0)
    return legal_moves(match, seat)[0]


def odd_game(seat_count, rng):
    """A game with cards and tables that are nothing like the shipped ones."""
    most = rng.choice([1, 4, 12])

    def any_card():
        return {key: rng.choice([0, rng.randint(0, most)]) for key in SYMBOLS}

    setup = {
        "pharaoh": rng.randrange(seat_count),
        "flood": sorted(rng.sample(range(25), 3)),
        "costs": [rng.randrange(50) for _ in range(rng.randrange(9))],
        "kingdoms": [[any_card() for _ in range(rng.choice([3 * seat_count, 70]))] for _ in "123"],
    }
    return begin("amunre", seat_count, setup)


def province(fields=0, ankhs=0, caravans=0, pyramids=0):
    return Province(2, fields, ankhs, caravans, pyramids)


def last_kingdom(phase, hands, tops, **changes):
    """Seat 0 is pharaoh and to move, with level scores. A top of None is still an old card."""
    old = replace(province(), kingdom=1)
    estates = tuple(
        Estate(hand, tuple(Stack((top or old,), 0) for top in cards))
        for hand, cards in zip(hands, tops, strict=True)
    )
    view = deal("amunre", len(hands), pharaoh=0).view(0)
    points = ((Points(0, 0, 0, 0),) * len(hands),) * 2
    table = replace(view.table, estates=estates, phase=phase, kingdom=2, auction=2, points=points)
    return replace(view, table=replace(table, **changes))
