"""Screens use the theme's colours, and only a painting has a palette of its own."""

import ast
import re

from game.base.paths import ROOT

MODULES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "scenes").rglob("*.py")}
COLOUR = re.compile(r'"#[0-9a-fA-F]{6}')
WITH_COLOURS = {path: source for path, source in MODULES.items() if COLOUR.search(source)}


def test_no_module_that_builds_a_screen_spells_out_a_colour():
    builds = re.compile(r"^from scenes\.(ui|stack)\b", re.MULTILINE)
    assert ROOT / "scenes/theme.py" in WITH_COLOURS
    assert [path for path, source in WITH_COLOURS.items() if builds.search(source)] == []


def test_every_colour_of_a_painting_has_a_name():
    nameless = [
        (path, node.name)
        for path, source in WITH_COLOURS.items()
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and COLOUR.search(ast.get_source_segment(source, node))
    ]
    assert nameless == []
