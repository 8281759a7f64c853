"""Levels as each format version stored them must keep opening."""

from game.amunre.levels import load_kingdoms, load_tables
from game.enigma.face import write_face
from game.enigma.levels import load_start
from game.levels.scenery import load_scenery
from tests.game.enigma.staging import load_deck
from tests.game.support import FIXTURES

FORMAT_1 = FIXTURES / "formats" / "levels-1"


def test_enigmas_tiles_of_format_1_open_whole():
    deck = load_deck(FORMAT_1, 4)
    assert [len(faces) for faces in deck.values()] == [27] * 4
    assert sum(len(each.cells) for faces in deck.values() for face in faces for each in face) == 336
    assert write_face(load_start(FORMAT_1))[3] == {"edges": "W", "cells": [3]}


def test_amunres_cards_and_tables_of_format_1_open_whole():
    kingdoms = load_kingdoms(FORMAT_1, 5)
    assert [len(cards) for cards in kingdoms] == [15] * 3
    assert (kingdoms[0][2]["name"], kingdoms[0][2]["pyramids"]) == ("Giza", 2)
    assert load_tables(FORMAT_1).floods == dict.fromkeys((2, 3, 4, 5), (6, 11, 16))


def test_scenery_of_format_1_opens_whole():
    (flame,) = load_scenery(FORMAT_1, "amunre").layers["backdrop"]
    assert flame.centre == (120, 228)
    assert flame.tile.animation.image_at(0.2).name == "flame-1.svg"
