"""What holds for the source as a whole."""

import ast
import re

from game.base.paths import ROOT
from game.base.text import catalogue

SOURCES = [*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]
KEY_TAKERS = re.compile(r"say|phrase|fault|(?!Assertion)\w+Error")


def test_every_key_that_the_source_spells_out_is_in_the_catalogue():
    known = {key.removesuffix(".other") for key in catalogue("en")}
    calls = (
        node
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
    )
    used = {
        call.args[0].value
        for call in calls
        if KEY_TAKERS.fullmatch(ast.unparse(call.func).split(".")[-1])
    }
    assert len(used) > 100
    assert used - known == set()
