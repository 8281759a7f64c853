"""Which seat is yours? A phone that has lost its token asks, and the big screen confirms."""

import pytest

from game.base.text import say
from game.core.seats import SeatKind
from game.phones.messages import Farewell
from scenes.input.devices import phone
from scenes.phones.claim_dialog import ClaimDialog
from scenes.phones.dialog import PhonesDialog
from scenes.stack import routes
from tests.scenes.phones import playing
from tests.scenes.phones.pages import PhonePlayer


@pytest.fixture
def table(driver, new_page):
    """Three phones, one move into a game. Then Mina's and Jo's go away."""
    mina, jo, _ = playing.sit_down(driver, "enigma", [new_page() for _ in range(3)], first=0)
    mina.click("shards")
    for player in (mina, jo):
        player.page.leave()
    return mina.page, jo.page


def held(driver):
    return {seat: each.number for seat, each in driver.stack.window.seating.devices.items()}


def names(driver):
    return [seat.name for seat in driver.match.seats]


def test_a_phone_without_a_token_gets_its_own_seat_by_one_press(driver, new_page, table):
    page = new_page().open()
    assert page.form["seats"] == [[0, "Mina"], [1, "Jo"]]
    page.deliver("claim", seat=1)
    driver.wait()
    check = driver.lobby.claims[0].check
    assert page.form["note"] == say("phone.claimed", check=check)
    assert say("phones.claim.message", name="Jo", check=check) in driver.texts()
    driver.click("yes")
    assert page.form == {"type": "ask"}
    jo = PhonePlayer(driver, page, "Jo")
    jo.wait_until(lambda: not jo.standby)
    jo.click("weights")
    assert driver.match.record.moves[-1]["seat"] == 1
    assert table[1].open().form["seats"] == [[0, "Mina"]]  # the old token is worth nothing


def test_typing_ones_own_name_is_the_same_claim(driver, new_page, table):
    page = new_page().open()
    assert page.ask_to_join(" JO ") == say("phone.claimed", check=driver.lobby.claims[0].check)
    driver.wait()
    driver.click("yes")
    assert (set(driver.lobby.pages), held(driver)) == ({2, 3}, {0: 1, 1: 2, 2: 3})


def test_another_name_takes_no_seat_and_renames_none(driver, new_page, table):
    driver.lobby.remove(1)
    driver.stack.push(PhonesDialog(driver.context, driver.scene.skin, playing.table_of(driver)))
    page = new_page().open().join("Johanna")
    driver.wait()
    assert (held(driver), names(driver)) == ({1: 2, 2: 3}, ["Mina", "Jo", "하늘"])
    assert page.form["seats"] == [[0, "Mina"], [1, "Jo"]]
    page.deliver("claim", seat=1)
    driver.wait()
    driver.click("yes")
    assert [guest.name for guest in driver.lobby.guests] == ["Jo", "하늘"]
    assert (set(driver.lobby.pages), names(driver)) == ({2, 3}, ["Mina", "Jo", "하늘"])


def test_a_seat_without_a_phone_is_claimed_too(driver, new_page, table):
    driver.lobby.remove(1)
    page = new_page().open()
    page.deliver("claim", seat=0)
    driver.wait()
    driver.click("yes")
    assert (held(driver)[0], driver.lobby.guests[-1].name) == (4, "Mina")


def test_a_declined_claim_changes_nothing_and_says_so(driver, new_page, table):
    page = new_page().open()
    page.deliver("claim", seat=0)
    driver.wait()
    driver.click("no")
    assert (page.form["note"], page.token) == (say("phone.declined"), "")
    assert table[0].open().form == {"type": "ask"}


def test_a_seat_whose_phone_is_there_cannot_be_claimed(driver, new_page, table):
    page = new_page().open()
    for seat in (2, 3, 99):
        page.deliver("claim", seat=seat)
    assert driver.lobby.claims == []
    page.deliver("claim", seat=0)
    assert isinstance(driver.scene, ClaimDialog)
    table[0].open()
    driver.wait()
    assert not isinstance(driver.scene, ClaimDialog)
    assert page.form["seats"] == [[1, "Jo"]]


def test_of_two_claims_to_one_seat_the_confirmed_one_gets_it(driver, new_page, table):
    first, second = new_page().open(), new_page().open()
    for page in (first, second):
        page.deliver("claim", seat=0)
    for answer in ("no", "yes"):
        driver.wait()
        driver.click(answer)
    assert ("seats" in first.form, "seats" in second.form) == (True, False)


def test_a_press_meant_for_the_game_does_not_confirm_a_claim(driver, new_page, table):
    new_page().open().deliver("claim", seat=0)
    driver.tap(driver.targets()["yes"].rect.center)
    assert isinstance(driver.scene, ClaimDialog)


def use_phones(driver):
    driver.go(routes.Setup("enigma"))
    driver.wait()
    driver.click("phones")


def test_at_set_up_a_namesake_does_not_evict_a_locked_phone(driver, new_page):
    use_phones(driver)
    mina = new_page().open().join("Mina")
    mina.leave()
    new_page().open().ask_to_join("Mina")
    driver.wait()
    driver.click("no")
    assert mina.open().form == {"type": "ask"}
    assert PhonePlayer(driver, mina, "Mina").standby.seat is not None


def test_a_bots_name_is_refused(driver, new_page):
    use_phones(driver)
    bot = driver.stack.ground.table_seats()[-1].name
    assert new_page().open().ask_to_join(bot) == say("phone.name_at_table")


def test_a_phone_that_scanned_again_outlasts_further_removals(driver, new_page):
    use_phones(driver)
    mina, *_ = (new_page().open().join(name) for name in ("Mina", "Jo", "Ada"))
    driver.lobby.remove(2)
    scanned = mina.open().address
    driver.lobby.remove(3)
    assert mina.open(scanned).farewell is None
    driver.lobby.remove(1)
    mina.expect()
    assert mina.farewell == Farewell.REMOVED


def test_a_phone_is_told_that_a_bot_has_its_seat(driver, new_page):
    mina, _ = playing.sit_down(driver, "enigma", [new_page(), new_page()], first=1)
    playing.table_of(driver).hand_over(0, SeatKind.EASY)
    mina.wait()
    assert (mina.standby.text, mina.page.form) == (say("phone.gone_to_bot"), {"type": "ask"})
    playing.table_of(driver).hand_over(0, SeatKind.HUMAN)
    mina.wait()
    assert driver.stack.window.seating.device_of(0) == phone(1)
    assert mina.standby.text == say("couch.turn", name="Jo")
