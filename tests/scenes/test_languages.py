"""Both languages on the screen: everything fits, is translated, and has its letters."""

import errno
import os
import re
from itertools import product

import pytest

from game.base.text import catalogue, languages
from scenes.draw.fonts import can_show
from tests.scenes import proofreading, tour
from tests.scenes.driver import SMALL, SMALL_TALL
from tests.scenes.holdings import state_of
from tests.scenes.repeats import KeptPictures
from tests.scenes.tour import phone_panes

pytestmark = pytest.mark.paints

CLAIM_CODE = r"\b[0-9A-Z]{3} (?:[0-9A-Z]{3}\b|•••)"  # which may spell a word by chance
# These, paths and the operating system's own messages are quoted in any language.
QUOTED = re.compile(rf"{CLAIM_CODE}|\S*[/\\]\S*|{os.strerror(errno.ENOENT)}")
KEYS_AND_FILES = ("Back", "damaged.json", "tables.toml", "move.seat")


def latin_words(*texts):
    return {word.lower() for text in texts for word in re.findall("[A-Za-z]{3,}", text)}


def spelt_out(language):
    return [re.sub(r"\{.*?\}", "", template) for template in catalogue(language).values()]


@pytest.fixture(scope="module")
def english_only():
    korean = (text for text in spelt_out("ko") if "Tiled" not in text)
    # The kiosk's invitation takes turns in every language.
    everywhere = (catalogue("en")[key] for key in ("language.name", "kiosk.attract.invite"))
    return latin_words(*spelt_out("en")) - latin_words(*korean, *everywhere, *KEYS_AND_FILES)


@pytest.fixture
def kept_pictures():
    """A fault within a picture is then told only where it is first shown."""
    with KeptPictures().in_use():
        yield


@pytest.mark.parametrize("part", tour.WALKS)
@pytest.mark.usefixtures("kept_pictures")
@pytest.mark.parametrize(
    "size", [SMALL, pytest.param(SMALL_TALL, marks=pytest.mark.trusts_trees)], ids=["wide", "tall"]
)
def test_every_screen_fits_in_both_languages_and_drawing_changes_nothing(
    part, size, tmp_path, english_only
):
    faults, screens = [], 0
    for name, driver in tour.screens(part, tmp_path, size):
        before = state_of(driver.scene)
        driver.app.draw()
        faults += [(name, path) for path, _ in before.items() ^ state_of(driver.scene).items()]
        faults += [(name, control) for control in proofreading.controls_out_of_reach(driver)]
        for language in ("en", "ko"):
            driver.speak(language)
            with proofreading.overhearing() as texts:
                text_faults = proofreading.text_faults(driver)
            faults += [(name, *each) for each in text_faults if not tour.is_own_name(each.text)]
        faults += [(name, t) for t in texts if latin_words(QUOTED.sub("", t)) & english_only]
        screens += 1
    assert not faults, "\n".join(map(str, faults))
    assert screens >= 10


@pytest.mark.parametrize("part", phone_panes.PARTS)
def test_every_phones_pane_fits_both_ways_in_both_languages(part, tmp_path, english_only):
    faults, panes = [], 0
    for name, player in phone_panes.panes(part, tmp_path):
        for size, language in product(proofreading.PHONE_SIZES, ("en", "ko")):
            found = proofreading.phone_faults(player, size, language)
            faults += [(name, size, *each) for each in found if not tour.is_own_name(each[1])]
        with proofreading.overhearing() as texts:
            proofreading.phone_faults(player, size, "ko")
        faults += [(name, text) for text in texts if latin_words(text) & english_only]
        panes += 1
    assert not faults, "\n".join(map(str, faults))
    assert panes >= (5 if part in ("enigma", "amunre", "race") else 3)  # with one kind of move


def test_switching_in_the_middle_of_a_game_shows_at_once_and_leaves_the_game_alone(driver):
    match = driver.start("amunre", "human,easy", pharaoh=0)
    driver.wait(5)
    driver.click("gold-8")
    english = driver.frame()
    for name in ("menu", "settings", "language-ko"):
        driver.click(name)
    assert driver.targets()["close"].label == "닫기"
    for name in ("close", "resume"):
        driver.click(name)
    with proofreading.overhearing() as texts:
        proofreading.repaint(driver)
    rival = catalogue("ko")[f"opponent_name.{match.seats[1].face}"]
    expected = {"미나 님, 합이 ", "가 되게 골드 카드를 고르세요", rival, "6골드 더 필요"}
    assert expected <= set(texts)
    assert driver.frame() != english
    assert (driver.match, match.length, match.seats[0].name) == (match, 0, "Mira")


@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize("language", languages())
def test_the_fonts_have_every_character(language):
    letters = {letter for text in spelt_out(language) for letter in text + text.upper()}
    assert {letter for letter in letters if not can_show(letter)} <= {"\n", "\u00a0"}
