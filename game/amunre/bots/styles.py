"""How each named opponent plays Amun-Re: what they overrate, and how far they think."""

from dataclasses import dataclass
from typing import NamedTuple

from game.amunre.legality import legal_moves
from game.amunre.moves import Bid, Build, Offer
from game.amunre.table import Phase, Table
from game.core.move import Move
from game.core.opponents import Opponent
from game.core.seats import Level, SeatKind


class Effort(NamedTuple):
    """The size of a search, as counts of work and never as times, so that a seed repeats a game."""

    duel_playouts: int  # with two seats, where each solves an offering
    playouts: int  # with more seats; divided among the seats, since each makes a playout longer
    offer_outcomes: int
    offer_rounds: int


_MEDIUM_EFFORT = Effort(40, 600, 300, 3)
HARD_EFFORT = Effort(4000, 90_000, 12_000, 300)


@dataclass(frozen=True)
class Bias:
    """The points that a bot adds to a move's real worth, for each thing of a kind."""

    fields: float = 0  # these four on a province that it bids for
    ankhs: float = 0
    caravans: float = 0
    pyramids: float = 0
    outbidding: float = 0
    bidding: float = 0  # for each gold
    offering: float = 0  # for each gold
    building: float = 0  # for each pyramid

    def bonus(self, table: Table, move: Move) -> float:
        match move:
            case Bid(province=index, gold=gold):
                lot = table.lots[index]
                symbols = self.fields * lot.card.fields + self.ankhs * lot.card.ankhs
                symbols += self.caravans * lot.card.caravans + self.pyramids * lot.card.pyramids
                return symbols + self.outbidding * (lot.bidder is not None) + self.bidding * gold
            case Offer(gold=cards):
                return self.offering * sum(cards)
            case Build(pyramids=count):
                return self.building * count
        return 0


@dataclass(frozen=True)
class BotStyle:
    bias: Bias = Bias()
    misjudgement: float = 0.1  # in points, of a move that it does not search
    care: float = 0  # the chance of searching before a move
    effort: Effort = _MEDIUM_EFFORT
    varies_rivals: bool = False  # whether playouts vary what a lot is worth to each rival
    reserve: int = 3  # gold that it never builds with, so that it can bid in the next kingdom

    def moves(self, table: Table, seat: int) -> list[Move]:
        """Return the legal moves that a bot of this style would consider."""
        if table.phase is not Phase.BUILD or table.in_last_kingdom:
            return legal_moves(table, seat)
        spare = max(0, table.income(seat).total - self.reserve)
        return [Build(seat, n) for n in table.affordable(seat) if table.cost(n) <= spare]


STYLES: dict[Level, BotStyle] = {
    SeatKind.EASY: BotStyle(misjudgement=0.45),
    SeatKind.MEDIUM: BotStyle(care=1),
    SeatKind.HARD: BotStyle(care=1, effort=HARD_EFFORT, reserve=0),
    Opponent.HARE: BotStyle(Bias(outbidding=0.6, bidding=0.2, building=0.3), misjudgement=0.5),
    Opponent.HIPPO: BotStyle(Bias(fields=0.5, offering=0.05), misjudgement=0.45),
    Opponent.CAMEL: BotStyle(Bias(caravans=2.2, offering=-0.02), misjudgement=0.2, care=0.1),
    Opponent.RAM: BotStyle(Bias(pyramids=0.6, building=0.15), care=0.35),
    Opponent.BABOON: BotStyle(Bias(ankhs=0.3), care=0.52),
    Opponent.COBRA: BotStyle(Bias(outbidding=0.3), care=0.88),
    Opponent.OWL: BotStyle(care=1, effort=Effort(100, 3000, 1000, 6)),
    Opponent.LIONESS: BotStyle(care=1, effort=HARD_EFFORT, varies_rivals=True, reserve=0),
}
