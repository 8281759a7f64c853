"""Tests of screens repeat the same deals, bots' moves and pictures, so each is made once.

`tests/game/` checks that a seed does give the same result.
"""

import pickle
from contextlib import contextmanager
from copy import deepcopy
from hashlib import sha256
from unittest.mock import patch

from game.base.paths import LEVELS
from game.base.text import current_language
from game.enigma import game as enigma
from game.match.requests import AdviceRequest, MoveRequest
from scenes.draw.pictures import PictureCache

_RESULTS = {}
_KEPT_PIXELS = 80e6


def _once(work, *arguments):
    key = work.__qualname__, sha256(pickle.dumps(arguments)).digest()
    if key not in _RESULTS:
        _RESULTS[key] = work(*arguments)
    return _RESULTS[key]


def _load_tiles(levels, *table, load=enigma.load_printed):
    """A test may edit levels of its own, so only the shipped decks are remembered."""
    return _once(load, levels, *table) if levels == LEVELS else load(levels, *table)


def _with_next_state(rng, *arguments, fill=enigma._fill_chamber):
    return fill(rng, *arguments), rng.getstate()


def _fill_chamber(rng, grade, avoid, kind, faces):
    tiles, state = _once(_with_next_state, rng, grade, sorted(avoid), kind, faces)
    rng.setstate(state)
    return deepcopy(tiles)


def _answered_once(answer):
    return lambda request: _once(answer, request)


_ANSWER_MOVE, _ANSWER_ADVICE = map(_answered_once, (MoveRequest.answer, AdviceRequest.answer))


@contextmanager
def remembering_results():
    with (
        patch.object(enigma, "load_printed", _load_tiles),
        patch.object(enigma, "_fill_chamber", _fill_chamber),
        patch.object(MoveRequest, "answer", _ANSWER_MOVE),
        patch.object(AdviceRequest, "answer", _ANSWER_ADVICE),
    ):
        yield


class KeptPictures:
    """Pictures that outlive a repaint and an app. The least recently used go first."""

    def __init__(self):
        self._surfaces, self._pixels = {}, 0

    def in_use(self, paint=PictureCache.surface):
        def surface(pictures, recipe):
            key = pictures.scale, pictures.large_text, pictures.looks, current_language(), recipe
            if (found := self._surfaces.pop(key, None)) is None:
                found = paint(pictures, recipe)
                self._pixels += found.width * found.height
            self._surfaces[key] = found
            while self._pixels > _KEPT_PIXELS:
                oldest = self._surfaces.pop(next(iter(self._surfaces)))
                self._pixels -= oldest.width * oldest.height
            return found

        return patch.object(PictureCache, "surface", surface)
