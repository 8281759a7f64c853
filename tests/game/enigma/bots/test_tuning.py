"""The tuner and the bots must mean the same by a weight."""

import json
from random import Random

import numpy as np
import pytest

from assets.bots.make.enigma import SHAPE, WEIGHT_SETS, SelfPlay, as_text
from assets.bots.make.enigma_deals import edited_deck
from game.enigma.bots.evaluator import WEIGHTS_FILE, tuned_weights
from game.enigma.bots.tiles import Variant
from game.enigma.table import Scoring


@pytest.mark.parametrize("variant", [Variant(Scoring.OWN, 2), Variant(Scoring.CLAIM, 3)])
def test_the_features_that_the_tuner_fits_add_up_to_what_the_evaluator_expects(variant):
    rng, weights = Random(0), tuned_weights(variant)
    player = SelfPlay(variant, edited_deck(rng, height=8), weights, solving=0.8)
    history = player.play(rng)
    assert len(history) > 6
    for _, position, node in history[:-1]:
        rows = player.features(position, node, player.search.horizon(position, node))
        expected = player.search.evaluator(position, node).expected_scores(position)
        assert rows @ np.ravel(weights) + position.scores == pytest.approx(expected, abs=1e-3)


def test_the_weights_file_has_every_set_as_the_tuner_writes_it():
    text = WEIGHTS_FILE.read_text(encoding="utf-8")
    tuned = json.loads(text)
    assert {name: np.shape(each) for name, each in tuned.items()} == dict.fromkeys(
        WEIGHT_SETS, SHAPE
    )
    assert as_text(tuned) == text
