"""What is listed to be installed is what is imported."""

import ast
import re
import sys
import tomllib

from game.base.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
REQUIREMENTS = [line for line in LINES if line and not line.startswith("#")]
OURS = {"main", "game", "scenes", "assets", "tests", "licences"}
DISTRIBUTIONS = {
    "bs4": "beautifulsoup4",
    "markdown_it": "markdown-it-py",
    "PIL": "pillow",
    "pygame": "pygame-ce",
    "pyspiel": "open-spiel",
}


def names(requirements):
    return {re.match(r"[\w-]+", line)[0] for line in requirements}


def libraries(*patterns):
    modules = set()
    for path in (path for pattern in patterns for path in ROOT.glob(pattern)):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    tops = {module.partition(".")[0] for module in modules} - OURS - sys.stdlib_module_names
    return {DISTRIBUTIONS.get(top, top).replace("_", "-").lower() for top in tops}


def test_the_package_depends_on_exactly_what_the_game_imports():
    assert libraries("main.py", "game/**/*.py", "scenes/**/*.py") == names(PROJECT["dependencies"])


def test_a_clone_installs_the_same_versions_and_what_the_tests_import():
    assert set(PROJECT["dependencies"]) <= set(REQUIREMENTS)
    assert libraries("tests/**/test_*.py", "tests/**/conftest.py") <= names(REQUIREMENTS)


def test_whatever_else_a_tool_or_a_benchmark_imports_is_an_extra():
    extras = [line for lines in PROJECT["optional-dependencies"].values() for line in lines]
    wanted = libraries("tests/**/*.py", "assets/**/*.py", ".packaging/*.spec", ".packaging/*.py")
    assert wanted <= names([*REQUIREMENTS, *extras])
