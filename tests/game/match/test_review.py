import pytest

from game.base.paths import LEVELS
from game.core.seats import SeatKind, seats_for
from game.match.match import Match, MatchConfig


@pytest.mark.parametrize(("game", "options"), [("amunre", {}), ("enigma", {"goal": 3, "grade": 1})])
def test_the_review_advises_the_hints_move_and_never_faults_it(game, options):
    match = MatchConfig(game, seats_for([SeatKind.EASY] * 2), options).deal(LEVELS, 2)
    compared = 0
    while not match.over and compared < 4:
        seat, number = match.waiting[0], match.length
        careless = match.move_request(seat).quick_answer()
        if seat == 0 and match.game.can_advise(match.view(seat)):
            hint, compared = match.advice_request(seat).answer(), compared + 1
            for played in (careless, hint.move):
                branch = Match(match.record)
                branch.play(played)
                review = branch.review_request(number).answer()
                assert review.move == hint.move
                assert played != hint.move or review.gain == 0
        match.play(careless)
    assert compared == 4
