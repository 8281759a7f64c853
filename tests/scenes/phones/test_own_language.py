"""Each phone reads its own language, whatever the big screen and the other phones do."""

import pytest

from game.base.text import catalogue, say, speaking
from game.phones.addresses import Endpoint
from tests.scenes import proofreading
from tests.scenes.phones import playing
from tests.scenes.phones.pages import difference


def korean(key, **values):
    with speaking("ko"):
        return say(key, **values)


def test_the_form_refuses_in_the_pages_language(driver, new_page):
    driver.lobby.switch_on(Endpoint())
    page = new_page(language="ko").open()
    assert page.ask_to_join(" ") == korean("phone.no_name")
    page.speak("en")
    assert page.form["note"] == say("phone.no_name")
    assert new_page(language="../xx").open().ask_to_join(" ") == say("phone.no_name")


@pytest.mark.paints
def test_a_move_on_a_korean_phone_leaves_no_korean_on_the_big_screen(driver, new_page):
    mina, jo = playing.sit_down(driver, "enigma", [new_page(language="ko"), new_page()], first=0)
    assert jo.standby.text == say("couch.turn", name="Mina")
    mina.click("shards")
    mina.wait_until(lambda: not jo.standby)
    assert mina.standby.text == korean("couch.turn", name="Jo")
    for page in (mina.page, jo.page):
        page.confirm()
    with proofreading.overhearing() as texts:
        proofreading.repaint(driver)
    assert texts and not [text for text in texts if any("가" <= each <= "힣" for each in str(text))]


def test_the_switch_changes_one_phone_and_the_big_screens_changes_none(driver, new_page):
    _, jo = playing.sit_down(driver, "enigma", [new_page(), new_page()], first=0)
    english = jo.page.look().copy()
    driver.speak("ko")
    assert difference(jo.page.look(), english) == 0
    assert jo.targets()["language"].label == catalogue("ko")["language.name"]
    jo.click("language")
    assert difference(jo.page.look(), english) > 0
    assert jo.page.messages("language") == [{"type": "language", "language": "ko"}]
    jo.click("language")
    assert difference(jo.page.look(), english) == 0
