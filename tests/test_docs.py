"""Links in the manual, and mentions of its pages elsewhere, lead somewhere."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from game.base.paths import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
TEXT_SUFFIXES = {".py", ".toml", ".json", ".txt", ".csv", ".tmx", ".tsx", ".svg"}


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each relative link and image."""
    for block in blocks(page):
        for token in block.children or ():
            if address := token.attrGet("href") or token.attrGet("src"):
                url = urlsplit(address)
                if not url.scheme:
                    target = page.parent / unquote(url.path) if url.path else page
                    yield target.resolve(), unquote(url.fragment)


def anchors(page):
    """GitHub names a heading by its text in lower case, with hyphens and no punctuation."""
    return {
        re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-")
        for opening, heading in pairwise(blocks(page))
        if opening.type == "heading_open"
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_anchors_and_images_resolve(page):
    broken = [
        (target, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()


def test_pages_named_in_the_source_assets_and_levels_exist():
    folders = ("game", "scenes", "assets", "levels")
    files = [ROOT / "main.py", *(path for name in folders for path in (ROOT / name).rglob("*"))]
    named = [
        (path, page)
        for path in files
        if path.suffix in TEXT_SUFFIXES
        for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))
    ]
    assert named
    assert [(path, page) for path, page in named if not (ROOT / page).is_file()] == []
