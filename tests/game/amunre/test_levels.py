import pytest

from game.amunre.levels import load_kingdoms
from game.base.errors import DataError
from game.base.paths import LEVELS
from tests.game.support import deal, edit, table

ABYDOS = "1,Abydos,sanctuary,3,3,0,2"


def setup(levels, seed=0):
    return deal("amunre", seed=seed, levels=levels).record.setup


def test_the_shipped_deck_has_45_cards_within_the_ranges_of_the_rules():
    kingdoms = load_kingdoms(LEVELS, 5)
    assert [len(cards) for cards in kingdoms] == [15, 15, 15]
    for cards in kingdoms:
        assert all(c["fields"] <= 5 and c["ankhs"] <= 3 and c["pyramids"] <= 2 for c in cards)
        assert [card["fields"] <= 1 for card in cards if card["caravans"]] == [True] * 3


@pytest.mark.parametrize("seat_count", [2, 3, 4, 5])
def test_the_shipped_tables_agree_with_the_summarys_example(seat_count):
    now = table(deal("amunre", seat_count))
    assert (now.flood_level(9), now.cost(4)) == (2, 15)


def test_each_number_of_seats_is_dealt_its_own_flood(levels):
    lines = [f"flood.{count} = [{count}, 10, 20]" for count in (2, 3, 4, 5)]
    (levels / "amunre" / "tables.toml").write_text("\n".join(["format = 1", "costs = []", *lines]))
    floods = [table(deal("amunre", count, levels=levels)).flood for count in (2, 3, 4, 5)]
    assert floods == [(2, 10, 20), (3, 10, 20), (4, 10, 20), (5, 10, 20)]


def test_the_seed_decides_the_deal():
    assert setup(LEVELS, 1) == setup(LEVELS, 1)
    assert setup(LEVELS, 1)["kingdoms"] != setup(LEVELS, 2)["kingdoms"]


def test_an_edited_card_is_dealt(levels):
    edit(levels / "amunre" / "cards.csv", ABYDOS, "2,아비도스,oasis,7,6,5,4")
    kingdoms = setup(levels)["kingdoms"]
    symbols = {"fields": 7, "ankhs": 6, "caravans": 5, "pyramids": 4}
    assert [len(cards) for cards in kingdoms] == [14, 16, 15]
    assert {"name": "아비도스", "landscape": "oasis", **symbols} in kingdoms[1]


def test_edited_tables_are_dealt(levels):
    text = "format = 1\nflood = [2, 4, 9]\ncosts = [1, 5]\n"
    (levels / "amunre" / "tables.toml").write_text(text)
    assert (setup(levels)["flood"], setup(levels)["costs"]) == ([2, 4, 9], [1, 5])


def test_cards_saved_by_a_spreadsheet_are_read(levels):
    path = levels / "amunre" / "cards.csv"
    text = path.read_text(encoding="utf-8") + ",,,,,,\n"
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert setup(levels) == setup(LEVELS)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("cards.csv", "ankhs", "anks", "once: ankhs"),
        ("cards.csv", ABYDOS, "1,Abydos,sanctuary,many,3,0,0", "line 2.fields"),
        ("cards.csv", ABYDOS, "4,Abydos,sanctuary,1,3,0,0", "line 2.kingdom"),
        ("cards.csv", ABYDOS, "1,Abydos", "line 2"),
        ("cards.csv", ABYDOS, "", "kingdom 1 has 14 of the 15 cards"),
        ("tables.toml", "format = 1", "format = 2", "format 2"),
        ("tables.toml", "[6, 11, 16]", "[6, 16, 11]", "flood.2"),
        ("tables.toml", "flood.4", "flood.four", "flood.four is not known"),
        ("tables.toml", "[6, 11, 16]", "[6, 11,", "cannot be read"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(levels, file, old, new, cause):
    edit(levels / "amunre" / file, old, new)
    with pytest.raises(DataError) as caught:
        deal("amunre", 5, levels=levels)
    assert file in str(caught.value)
    assert cause in str(caught.value)


def test_a_file_in_another_encoding_is_named(levels):
    (levels / "amunre" / "cards.csv").write_bytes("Царство".encode("koi8-r") + b"\x98\x81")
    with pytest.raises(DataError, match=r"cards\.csv.*UTF-8"):
        setup(levels)
