import shutil

from game.base.paths import ROOT
from game.match.match import Match
from game.match.record import Record
from game.storage.library import SaveLibrary

RECORD = ROOT / "tests/fixtures/amunre-4.json"


def test_a_long_game_is_replayed_over_several_frames_and_only_once(tmp_path):
    shutil.copy(RECORD, tmp_path)
    library, frames = SaveLibrary(tmp_path), 0
    library.refresh()
    while not library.complete:
        library.read_more(1 / 60)
        frames += 1
    assert 10 < frames < 20
    assert library.games[0].summary.result == Match(Record.load(RECORD)).result
    library.refresh()
    library.read_more(0)
    assert len(library.games) == 1
