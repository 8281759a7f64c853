"""How each named opponent lays tiles: what they like, and what they overlook."""

from dataclasses import dataclass
from random import Random
from statistics import fmean

from game.core.move import Move
from game.core.opponents import Opponent
from game.enigma.bots.casual import ErrorModel, choose_chamber, winning_laying
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.situation import Situation
from game.enigma.table import Phase

_ERRORS = ErrorModel(laying_error=0.1, choosing_error=0.6, most_missed=float("inf"))
_MOST_SQUARES = 40  # weighed on a large map


@dataclass(frozen=True)
class BotStyle:
    """Weights are relative to a point of the bot's own expected score."""

    sight: float = 1  # the chance of noticing a square
    haste: float = 0  # the extra weight of points that are scored at once
    rivalry: float = 1  # the weight of the rivals' expected scores
    claiming: float = 0  # the extra worth of placing a token
    care: float = 0  # the chance of looking ahead, as Hard does, before a move


STYLES = {
    Opponent.HARE: BotStyle(sight=0.47, haste=1.0, rivalry=0),
    Opponent.HIPPO: BotStyle(sight=0.66, haste=-0.25, rivalry=0.3),
    Opponent.CAMEL: BotStyle(sight=0.65, rivalry=0.5, claiming=0.8),
    Opponent.RAM: BotStyle(sight=0.95, rivalry=0.25),
    Opponent.BABOON: BotStyle(haste=0.3, rivalry=0.8, care=0.15),
    Opponent.COBRA: BotStyle(rivalry=1.8, care=0.3),
    Opponent.OWL: BotStyle(care=0.5),
    Opponent.LIONESS: BotStyle(care=1),
}


def styled_move(situation: Situation, style: BotStyle, rng: Random) -> Move:
    """Return the move that a style likes best, without looking ahead."""
    if situation.table.phase is Phase.CHOOSE:
        return choose_chamber(situation, _ERRORS, rng)
    return situation.move(winning_laying(situation) or _liked_laying(situation, style, rng))


def _liked_laying(situation: Situation, style: BotStyle, rng: Random) -> TileOnSite:
    position, seat, branch = situation.position, situation.seat, situation.branch()
    evaluator = situation.search.evaluator(position, branch.then)
    layings = [TileOnSite(*option[1:]) for option in situation.options(branch)]
    sites = list(dict.fromkeys(laying.site for laying in layings))[:_MOST_SQUARES]
    noticed = [site for site in sites if rng.random() < style.sight] or sites

    def liking(laying: TileOnSite) -> float:
        after = position.after(laying)
        expected = evaluator.expected_scores(after)
        own = expected.pop(seat) + style.haste * after.scores[seat]
        whim = style.claiming * bool(laying.claim) + rng.gauss(0, _ERRORS.laying_error)
        return own - style.rivalry * fmean(expected) + whim * situation.density

    return max((laying for laying in layings if laying.site in noticed), key=liking)
