import csv
import json

import pytest

from game.base.errors import DataError
from game.kiosk.cutoff import Cutoff
from game.kiosk.prizes import PrizeState
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import meet, score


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
        a.prizes.replace(first, a.entrants())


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
