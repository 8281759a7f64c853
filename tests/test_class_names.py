"""A class's name means one thing. The two games' rules may each have a class for the same role."""

import re
from collections import defaultdict

from game.base.paths import ROOT


def test_no_two_classes_share_a_name_but_for_the_games_own():
    places = defaultdict(list)
    for path in [*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]:
        source = path.read_text(encoding="utf-8")
        for name in re.findall(r"^class ([A-Z]\w*)", source, re.MULTILINE):
            places[name].append(path.relative_to(ROOT).parts[:2])
    games = [("game", "amunre"), ("game", "enigma")]
    shared = {name for name, found in places.items() if len(found) > 1}
    assert {name for name in shared if sorted(places[name]) != games} == set()
    assert "Table" in shared
