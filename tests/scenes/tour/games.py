"""Games played up to the wanted position, without a screen."""

from dataclasses import replace

from game.base.paths import LEVELS
from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig

# Each is as long as the set-up form allows.
NAMES = (
    "Maximiliana Webb",
    "황금독수리온세상을놀라게하다만세",
    "Wolfgang Amadeus",
    "박하늘별님구름햇님보다사랑스러우",
    "Gwendolyn Marlow",
)


def seated(players):
    return tuple(Seat(NAMES[seat], SeatKind(word)) for seat, word in enumerate(players.split(",")))


def played(game, players, until=lambda table: False, seed=3, **options):
    """Easy makes every move, for the humans too."""
    seats = seated(players)
    bots = tuple(replace(seat, player=SeatKind.EASY) for seat in seats)
    match = MatchConfig(game, bots, options).deal(LEVELS, seed)
    while not match.over and not until(match.view(None).table):
        match.play(match.move_request(match.waiting[0]).answer())
    return Match(replace(match.record, seats=seats))
