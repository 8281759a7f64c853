from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from game.base.paths import LEVELS
from game.core.advice import Advice
from game.core.seats import SeatKind, seats_for
from game.match.match import Match, MatchConfig
from game.match.record import Record
from game.match.review import Review
from tests.game.support import FIXTURES

HANDED_OVER = FIXTURES / "formats" / "save-1-handed-over.json"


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


def test_a_seat_that_changed_hands_keeps_which_moves_a_person_made():
    match = Match(Record.load(HANDED_OVER))
    assert (match.human_moves, Review(match, None).humans) == ((0, 2, 4), [0])
    match.rewind(1)
    for _ in range(4):
        match.play(match.game.legal_moves(match.view(match.waiting[0]))[0])
    match.hand_over(0, SeatKind.HUMAN)
    match.hand_over(1, SeatKind.HUMAN)
    assert Match(Record.from_json(match.record.to_json())).human_moves == (0,)
    match.rewind(0)
    assert match.record.to_json()["human_moves"] == []


def test_a_record_that_does_not_say_who_moved_goes_by_its_seats():
    written = Record.load(HANDED_OVER).to_json()
    del written["human_moves"]
    assert Match(Record.from_json(written)).human_moves == ()
