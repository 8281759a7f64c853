"""Turns a seat's view into what the search needs."""

from functools import cached_property
from random import Random
from statistics import fmean

from game.enigma.bots.evaluator import Evaluator, Evaluators, tuned_weights
from game.enigma.bots.features import DeckStats
from game.enigma.bots.playouts import Playouts
from game.enigma.bots.position import Position, as_move
from game.enigma.bots.ranking import Option
from game.enigma.bots.schedule import Branch, Chances, SearchNode
from game.enigma.bots.search import Search
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.tiles import StudiedTile
from game.enigma.moves import Lay
from game.enigma.table import View

_SAMPLED_FACES = 16  # playouts share few faces, since evaluating a new one is most of their cost


class Situation:
    """One seat's decision: its position, the order of play, and a search over them."""

    def __init__(self, view: View, chances: Chances, rng: Random) -> None:
        assert view.seat is not None
        self.seat, self.table = view.seat, view.table
        self.position = Position.of(self.table)
        self.node = SearchNode.of(view, chances, rng)
        sites = list(self.position.sites.values())
        self.position.restrict_to(rng.sample(sites, len(sites)))  # the seed picks among equal moves
        variant = self.position.variant
        faces = [face for faces in view.faces_left.values() for face in faces]
        deck = DeckStats.of(faces + [holding.face for holding in self.table.holdings.values()])
        self.density = deck.density
        rates = [rate for seat in range(variant.seat_count) for rate in chances[seat].values()]
        evaluators = Evaluators(variant, deck, tuned_weights(variant))
        self.search = Search(evaluators, variant, self.table.goal, fmean(rates or [1]))
        self._faces, self._rng = faces or [self.table.board.faces[0, 0]], rng

    @cached_property
    def playouts(self) -> Playouts:
        faces = self._rng.sample(self._faces, min(len(self._faces), _SAMPLED_FACES))
        tiles = [StudiedTile(face, self.position.variant) for face in faces]
        return Playouts(self.search, self.seat, tiles, self._rng)

    def branch(self, chamber: str | None = None) -> Branch:
        """Return the seat's next laying, of the tile that it holds or of a chamber's top tile."""
        node = self.node if chamber is None else self.node.taking(self.seat, chamber)
        while node.seat != self.seat:
            node = node.branches[0].then
        return node.branches[0]

    def options(self, branch: Branch, evaluator: Evaluator | None = None) -> list[Option]:
        """Return the layings on the present map, ranked without search, the best first."""
        evaluator = evaluator or self.search.evaluator(self.position, branch.then)
        ranker = self.search.ranker(evaluator, self.position, self.seat)
        return ranker.options(self.position, branch.tile)

    def chambers_by_estimate(self) -> list[str]:
        """Return the open chambers, ranked without search, the best first."""

        def gain(chamber: str) -> float:
            branch = self.branch(chamber)
            return branch.chance * self.options(branch)[0][0]

        return sorted(self.table.open_chambers, key=gain, reverse=True)

    def points(self, placement: TileOnSite) -> list[int]:
        """Return what each seat scores by a laying."""
        after = self.position.after(placement).scores
        return [new - old for new, old in zip(after, self.position.scores, strict=True)]

    def move(self, placement: TileOnSite) -> Lay:
        """Return the move that lays the seat's tile like this."""
        return as_move(self.seat, self.branch().tile, placement)

    def placement(self, move: Lay) -> TileOnSite:
        return self.position.placement(move, self.branch().tile)
