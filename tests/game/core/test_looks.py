import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.looks import PLAYER_PORTRAITS, USUAL_LOOKS, Colour
from game.core.seats import Seat, SeatKind, looks_of
from game.match.match import Match
from game.match.record import Record
from tests.game.support import FIXTURES

WITH_LOOKS = FIXTURES / "formats" / "save-1-looks.json"


def test_a_save_without_looks_has_the_usual_ones():
    looks = looks_of(Record.load(FIXTURES / "formats" / "save-1.json").seats)
    assert looks == USUAL_LOOKS
    assert looks[:2] == (("blue", "cat"), ("amber", "jackal"))


def test_a_save_with_looks_opens_whole():
    match = Match(Record.load(WITH_LOOKS))
    assert looks_of(match.seats)[:3] == (("ivory", "falcon"), ("blue", "lioness"), ("green", "cat"))
    assert match.record.to_json() == json.loads(WITH_LOOKS.read_text("utf-8"))


@pytest.mark.parametrize("value", ["mauve", 3, None, ["blue"]])
def test_an_unknown_look_counts_as_not_chosen(value):
    record = json.loads(WITH_LOOKS.read_text("utf-8"))
    record["seats"][0] |= {"colour": value, "portrait": value}
    assert Record.from_json(record).seats[0] == Seat("미나", SeatKind.HUMAN)


@given(st.lists(st.sampled_from([None, *Colour]), max_size=5))
def test_no_two_seats_look_alike_and_the_first_to_ask_has_its_wish(wishes):
    colours, portraits = zip(*looks_of([Seat("", SeatKind.HUMAN, w) for w in wishes]), strict=True)
    assert (sorted(colours), portraits) == (sorted(Colour), PLAYER_PORTRAITS)
    assert all(colours[wishes.index(wish)] == wish for wish in wishes if wish)
