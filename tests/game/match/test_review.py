from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from game.base.paths import LEVELS
from game.core.advice import Advice
from game.core.seats import SeatKind, seats_for
from game.match.match import Match, MatchConfig
from game.match.review import Review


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


@pytest.mark.parametrize(
    ("advice", "listed", "is_partial"),
    [
        (Advice(None, None, None, 0.1), 0, False),
        (Advice(None, None, None, 0.1, is_certain=True), 1, False),
        (None, 0, True),
    ],
)
def test_a_slight_loss_is_listed_only_if_certain_and_a_time_out_is_told(advice, listed, is_partial):
    match = MatchConfig("amunre", seats_for([SeatKind.HUMAN] * 2), {"pharaoh": 0}).deal(LEVELS, 2)
    match.play(match.game.legal_moves(match.view(0))[0])
    (answer := Future()).set_result(advice)
    review = Review(match, SimpleNamespace(ask=lambda _: answer, poll=lambda: None))
    review.poll()
    assert (len(review.entries(0, 3)), review.is_partial) == (listed, is_partial)
