"""The rules of docs/develop/screens.md that can be read off the source."""

import re

from game.base.paths import ROOT

SOURCE = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "scenes").rglob("*.py"))
_HEADINGS = re.findall(r"^class (\w+)(?:\(([^)]*)\))?:", SOURCE, re.MULTILINE)
CLASSES = [name for name, _ in _HEADINGS]
OUR_BASES = {
    name: set(re.findall(r"\w+", re.sub(r"\[.*?\]", "", bases))) & set(CLASSES)
    for name, bases in _HEADINGS
}


def is_pane(name):
    return name == "Pane" or any(map(is_pane, OUR_BASES.get(name, ())))


def test_no_class_mixes_two_of_ours():
    assert OUR_BASES["Dialog"] == {"Scene"}
    assert {name: bases for name, bases in OUR_BASES.items() if len(bases) > 1} == {}


def test_nothing_tells_scenes_apart_by_their_classes():
    tests = re.findall(r"isinstance\([^,]+, ([^)]+)\)|^ +case (.+):$", SOURCE, re.MULTILINE)
    asked = set(re.findall(r"(?<![.\w])\w+", " ".join(map(" ".join, tests))))
    assert "Scored" in asked
    assert set(filter(is_pane, asked)) <= {"Scene"}
