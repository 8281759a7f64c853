import csv
import json

import pytest

from game.base.errors import DataError
from game.kiosk.cutoff import Cutoff
from game.kiosk.prizes import PrizeState
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import NOON, meet, score


def test_winners_are_kept_replaced_and_added_to_on_any_station(open_store, folder):
    a, b = (open_store(name, share=folder) for name in "ab")
    a.scores.store(score(n, name) for n, name in enumerate("ABCD" * 2))
    a.prizes.draw(a.entrants(), 2)
    meet([a, b])
    first, second = b.prizes.all()
    b.prizes.mark(first, PrizeState.COLLECTED)
    stand_in = a.prizes.replace(second, a.entrants())
    meet([a, b])
    b.prizes.show(False)
    (last,) = b.prizes.draw(b.entrants(), 5)
    meet([b, a])
    assert a.prizes.winners() == b.prizes.winners() == [first.score, stand_in, last]
    assert a.prizes.all()[0].state is PrizeState.COLLECTED
    assert sorted(each.score.name for each in a.prizes.all()) == list("ABCD")
    with pytest.raises(DataError, match="Nobody"):
        a.prizes.replace(a.prizes.all()[-1], a.entrants())


def test_the_command_draws_more_or_afresh(open_store, tmp_path):
    open_store().scores.store(score(1, name) for name in "ABC")

    def drawn(*options):
        run = sandglass("kiosk", "--data", tmp_path / "a", "--draw", "2", *options)
        return [json.loads(line)["name"] for line in run.stdout.splitlines()]

    assert sorted(drawn() + drawn("--more")) == list("ABC")
    assert len(drawn()) == 2


def test_an_export_has_codes_ranks_and_prizes_and_brings_the_prizes_along(open_store):
    store, other = open_store(cutoff=Cutoff.parse("12:30")), open_store("b")
    made = [score(9, "LATE", 40), score(8, "ANN"), score(7, "ANN"), score(6)._replace(id=1)]
    store.scores.store(made)
    store.prizes.draw(store.entrants(), 1)
    path = store.export()
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [(row["rank"], row["prize"]) for row in rows] == [
        ("", ""),
        ("1", "won"),
        ("", ""),
        ("2", ""),
    ]
    assert [row["code"].lstrip("'") for row in rows] == [each.code for each in made]
    assert rows[-1]["code"] == "'000001"
    other.merge([path])
    assert other.prizes.winners() == [made[1]]


@pytest.mark.parametrize("is_drawn_first", [True, False])
@pytest.mark.parametrize("renamed", [[0], [1], [0, 1]])
def test_no_renaming_lets_a_player_win_twice(open_store, folder, renamed, is_drawn_first):
    a, b = (open_store(name, share=folder) for name in "ab")
    a.scores.store(made := [score(9, "mina 2"), score(5, "MINA 2")])
    if is_drawn_first:
        a.prizes.draw(a.entrants(), 1)
    a.scores.rename([made[index] for index in renamed], "Minah", NOON)
    if is_drawn_first:
        a.scores.store([score(1, "Mina2")])
    a.scores.store([score(1, "Bo")])
    meet([a, b])
    b.prizes.draw(b.entrants(), 5)
    assert sorted(each.name[0].upper() for each in b.prizes.winners()) == ["B", "M"]


def test_a_winner_whose_winning_score_is_removed_is_not_drawn_again(open_store):
    store = open_store()
    store.scores.store([score(9, "Mina"), score(5, "Mina")])
    store.scores.remove(store.prizes.draw(store.entrants(), 1))
    assert store.prizes.draw(store.entrants(), 1) == []


def test_a_name_that_was_corrected_before_the_draw_is_free_for_somebody_else(open_store):
    store = open_store()
    store.scores.store([first := score(9, "민수")])
    store.scores.rename([first], "김민수", NOON)
    store.scores.store([score(5, "민수")])
    assert len(store.prizes.draw(store.entrants(), 2)) == 2


@pytest.mark.parametrize("is_collected", [True, False])
def test_a_prize_that_has_changed_meanwhile_is_not_given_to_another(open_store, is_collected):
    store = open_store()
    store.scores.store(score(1, name) for name in "ABC")
    store.prizes.draw(store.entrants(), 1)
    (prize,) = store.prizes.all()
    if is_collected:
        store.prizes.mark(prize, PrizeState.COLLECTED)
    else:
        store.prizes.replace(prize, store.entrants())
    before = store.prizes.all()
    with pytest.raises(DataError, match="Nobody else was drawn"):
        store.prizes.replace(prize, store.entrants())
    assert store.prizes.all() == before


@pytest.mark.parametrize("by_export", [True, False])
def test_a_collection_wins_any_merge_with_an_absence(open_store, folder, by_export):
    a, b = (open_store(name, share=folder) for name in "ab")
    a.scores.store(score(1, name) for name in "AB")
    a.prizes.draw(a.entrants(), 1)
    meet([a, b])
    (prize,) = a.prizes.all()
    a.prizes.mark(prize, PrizeState.COLLECTED)
    b.prizes.replace(prize, b.entrants())
    if by_export:
        theirs = b.export()
        b.merge([a.export()])
        a.merge([theirs])
    else:
        meet([a, b])
    for store in (a, b):
        assert store.prizes.all() == [prize._replace(state=PrizeState.COLLECTED)]
    (stand_in,) = b.prizes.draw(b.entrants(), 1)  # who has won nothing, and so has a chance again
    assert b.prizes.winners() == [prize.score, stand_in]


@pytest.mark.parametrize("collectors", range(3))
def test_two_stand_ins_for_one_prize_become_one_unless_both_collected(
    open_store, folder, collectors
):
    stores = [open_store(name, share=folder) for name in "ab"]
    stores[0].scores.store(made := [score(1, name) for name in "ABC"])
    stores[0].prizes.draw(made[:1], 1)
    meet(stores)
    for index, store in enumerate(stores):
        stand_in = store.prizes.replace(store.prizes.all()[0], [made[1 + index]])
        if index < collectors:
            (prize,) = (each for each in store.prizes.all() if each.score == stand_in)
            store.prizes.mark(prize, PrizeState.COLLECTED)
    meet(stores)
    winners, theirs = (store.prizes.winners() for store in stores)
    assert (winners, len(winners)) == (theirs, max(1, collectors))
    assert set(made[1 : 1 + collectors]) <= set(winners)


def test_a_player_who_was_drawn_on_two_stations_wins_once(open_store, folder):
    stores = [open_store(name, share=folder) for name in "ab"]
    meet(stores)
    for store in stores:
        store.scores.store([own := score(1, "Mina")])
        store.prizes.draw([own], 1)
    meet(stores)
    winners, theirs = (store.prizes.winners() for store in stores)
    assert (winners, len(winners)) == (theirs, 1)
