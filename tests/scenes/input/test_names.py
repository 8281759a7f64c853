"""Entering a seat's name in the set-up, and seeing it in pygame-gui's widgets."""

import pygame
import pytest

from game.base.text import say
from game.core.seats import Seat, SeatKind
from game.match.match import MatchConfig
from scenes.stack import routes
from scenes.stack.reader import ReaderDialog
from scenes.stack.typing_dialog import TypingDialog
from tests.scenes.setting_up import click, open_guest


@pytest.fixture
def setup(driver):
    driver.go(routes.Setup("amunre"))
    driver.wait()
    scene = driver.scene
    open_guest(driver)
    return scene


def rename(driver, name):
    driver.click("name")
    driver.type(name)


def shown_in(driver, name):
    driver.wait()
    area = driver.scene.canvas.viewport.to_local(
        driver.scene.tree.rect_of(name) or driver.targets()[name].rect
    )
    return pygame.image.tobytes(driver.surface.subsurface(area), "RGB")


def test_a_click_selects_the_suggested_name_and_another_places_the_caret(driver, setup):
    rename(driver, "Ann")
    assert setup.roster.seats[-1].name == "Ann"
    driver.wait(1)
    rename(driver, "a")
    assert setup.roster.seats[-1].name == "Anna"


def test_the_name_field_has_every_letter(driver, setup):
    seen = set()
    for name in ("Ł민", "Ş민", "Ł준"):
        rename(driver, name)
        driver.click("colour-ivory")
        seen.add(shown_in(driver, "name"))
    assert len(seen) == 3


def test_the_log_has_every_letter(driver, setup):
    seen = set()
    for name in ("Ł민", "Ş민", "Ł준"):
        lines = [(name, "#ffffff")]
        driver.stack.push(ReaderDialog(driver.context, setup.skin, str, lines.copy), fade=False)
        seen.add(shown_in(driver, "lines"))
        driver.scene.close()
    assert len(seen) == 3


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(
    ("text", "name", "notice"),
    [
        ("Łukasz Şahin", "Łukasz Şahin", None),
        ("Zoe\u0308\u00a0\u1106\u1175", "Zoë 미", None),
        ("🙂", "Ramose", "entry.no_font"),
        ("Anกn", "Ann", "entry.no_font"),
        ("Ann\r\n", "Ann", "entry.one_line"),
        ("x" * 40, "x" * 16, "entry.full"),
    ],
)
def test_what_cannot_be_shown_is_refused(driver, setup, monkeypatch, pasted, text, name, notice):
    driver.click("name")
    if pasted:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        driver.key(pygame.K_v, mod=pygame.KMOD_CTRL)
    else:
        driver.type(text)
    character = "“slightly smiling face”" if "🙂" in text else "“thai character ko kai”"
    wanted = say(notice, most=16, character=character) if notice else ""
    assert (setup.roster.seats[-1].name, driver.notice) == (name, wanted)


@pytest.mark.parametrize("same", ["Mira", " mira ", "미나"])
def test_two_seats_cannot_start_with_one_name(driver, setup, same):
    rename(driver, same)
    driver.click("close")
    driver.tap(driver.targets()["start"].rect.center)
    assert (driver.scene, driver.notice) == (setup, say("setup.name_taken"))
    click(driver, "seat-3", "remove")
    driver.click("start")
    assert len(driver.match.seats) == 3


def test_a_name_that_the_game_suggests_is_never_taken(driver):
    last = MatchConfig("amunre", (Seat("Tiye", SeatKind.HUMAN), Seat("Ann", SeatKind.HUMAN)), {})
    driver.go(routes.Setup("amunre", last))
    driver.wait()
    click(driver, "add-person", "guest", "add-person", "guest")
    open_guest(driver)
    rename(driver, " ")
    driver.click("close")
    driver.click("start")
    assert len({seat.name for seat in driver.match.seats}) == 5


def test_a_game_with_equal_names_still_opens(driver):
    driver.go(routes.NewGame(MatchConfig("amunre", (Seat("Ann", SeatKind.HUMAN),) * 2, {})))
    (path,) = driver.saved_games()
    driver.go(routes.Title())
    driver.go(routes.OpenFile(path))
    assert [seat.name for seat in driver.match.seats] == ["Ann", "Ann"]


def test_a_pad_alone_enters_a_name(driver, setup):
    driver.press("name", pad=True)
    assert isinstance(driver.scene, TypingDialog)
    for key in ("key-A", "key-X", "erase", "key-L", "hangul", "key-ㅁ", "key-ㅣ", "save", "close"):
        driver.press(key, pad=True)
    driver.press("start", pad=True)
    assert driver.match.seats[-1].name == "Al미"


@pytest.mark.parametrize("keys", [("save",), ("key-A", "cancel")])
def test_the_name_stays_if_the_pad_enters_none(driver, setup, keys):
    dialog = driver.scene
    for key in ("name", *keys):
        driver.press(key, pad=True)
    assert (driver.scene, setup.roster.seats[-1].name) == (dialog, "Ramose")


def test_the_warning_about_a_long_name_stands_by_its_field(driver, setup):
    driver.click("name")
    driver.move((5, 5))
    driver.type("a" * 17)
    scene = driver.scene
    field, (_, warning) = driver.targets()["name"].rect, scene.input.notice.laid_out(scene.canvas)
    assert "16" in driver.notice
    assert field.inflate(0, 60).colliderect(warning)
    assert not field.inflate(0, -2).colliderect(warning)
