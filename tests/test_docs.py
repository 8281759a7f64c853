"""Links to and within the manual lead somewhere, and its Korean pages keep up with the English."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from game.base.paths import ROOT
from game.base.text import raw_templates

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
TRANSLATED = ("installing.md", "event.md", "phones.md")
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


def test_every_picture_is_shown_on_a_page():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set(ROOT.glob("docs/images/**/*.*")) - shown == set()


def translation(name):
    return ROOT / "docs" / "host" / name, ROOT / "docs" / "ko" / name


def outline(page):
    """Each heading's level, with the steps, table rows, commands and pictures beneath it."""
    sections = []
    for block in blocks(page):
        if block.type == "heading_open":
            sections.append([block.tag])
        elif block.type in ("list_item_open", "tr_open", "fence"):
            sections[-1].append(block.content or block.tag)
        pictures = (each.attrGet("src") for each in block.children or () if each.type == "image")
        sections[-1] += [picture.rpartition("/")[2] for picture in pictures]
    return sections


def stressed(page):
    """The words in bold or italics, where "A > B" stands for two labels."""
    text = " ".join(page.read_text(encoding="utf-8").split())
    return {label for path in re.findall(r"\*+([^*]+)\*+", text) for label in path.split(" > ")}


@pytest.mark.parametrize("name", TRANSLATED)
def test_a_korean_page_has_the_headings_and_steps_of_the_english(name):
    english, korean = translation(name)
    assert outline(korean) == outline(english)


@pytest.mark.parametrize("name", TRANSLATED)
def test_a_korean_page_names_the_same_buttons_as_the_korean_screens_do(name):
    english, korean = map(stressed, translation(name))
    labels, translations = {}, raw_templates("ko")
    for key, label in raw_templates("en").items():
        labels.setdefault(label, set()).add(translations.get(key))
    named = english & labels.keys()
    assert named
    assert [label for label in sorted(named) if not labels[label] & korean] == []


@pytest.mark.parametrize("name", TRANSLATED)
def test_a_korean_page_is_linked_both_ways_and_shows_korean_screens(name):
    english, korean = translation(name)
    for start, end in ((english, korean), (korean, english), (ROOT / "README.ko.md", korean)):
        assert (end, "") in links(start)
    assert {path.parent.name for path, _ in links(korean) if path.suffix == ".jpg"} == {"ko"}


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
