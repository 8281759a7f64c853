from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from game.amunre.events import Built, Flooded
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.amunre.painting import painting
from scenes.amunre.panels import SeatSummary
from scenes.amunre.reference import CloseUp
from scenes.stack import routes
from tests.game.amunre.staging import blank_game, card, new_game, play_quietly
from tests.game.support import deal
from tests.scenes import hands
from tests.scenes.proofreading import inscriptions
from tests.scenes.tour.games import played


@pytest.fixture
def auction(driver):
    match = driver.start("amunre", "human,human", pharaoh=0)
    for seat in (0, 1):
        hands.play_until_turn(driver, "hand", seat)
        hands.make_move(driver, PickHand(seat, (0, 2, 4, 8)))
    hands.play_until_turn(driver, "bid")
    return match


def test_a_hand_of_the_wrong_total_says_so_and_a_suggestion_mends_it(driver):
    match = driver.start("amunre", "human,hard", pharaoh=0)
    driver.click("gold-8")
    driver.click("confirm")
    assert driver.notice == "These cards add up to 8, but the hand must add up to 14"
    assert match.length == 0
    driver.click("suggestion-3")
    driver.click("confirm")
    assert match.record.moves[0]["gold"] == (0, 6, 8)


def test_a_bid_that_is_too_low_says_why_and_a_higher_one_knocks_the_card_back(driver, auction):
    hands.make_move(driver, Bid(0, 1, 4))
    driver.wait(2)
    hands.make_move(driver, Bid(1, 1, 4))
    assert driver.notice == "You need a card higher than 4 to bid there"
    assert auction.waiting == (1,)
    hands.make_move(driver, Bid(1, 1, 8))
    assert auction.waiting == (0,)


def test_undo_takes_back_a_bid_but_not_a_deal(driver, auction):
    before = auction.view(None)
    hands.make_move(driver, Bid(0, 1, 4))
    driver.click("undo")
    driver.click("yes")
    assert auction.view(None) == before
    driver.click("undo")
    assert auction.view(None) == before
    assert "Nothing to undo" in driver.notice


def test_undo_goes_back_past_the_bots_replies(driver):
    match = driver.start("amunre", "human,hard,hard,hard,hard", pharaoh=0)
    driver.click("suggestion-0")
    driver.click("confirm")
    driver.wait_until(lambda: match.length == 3)
    driver.click("undo")
    assert (match.length, driver.scene.actor) == (0, 0)


def test_a_build_that_is_too_dear_says_why(driver):
    driver.start("amunre", "human,hard")
    hands.play_until_turn(driver, "build")
    driver.click("build-10")
    assert driver.notice.startswith("That costs 66 gold")


@pytest.mark.parametrize("by", ["mouse", "keys", "pad"])
def test_pressing_on_and_on_builds_nothing_until_a_count_is_chosen(driver, by):
    match = played("amunre", "human,human", lambda table: table.phase == "build")
    driver.app.table.sit_down(match)
    made = match.length
    for _ in range(6):
        driver.wait()
        if by == "mouse":
            driver.click("confirm")
        else:
            (driver.pad if by == "pad" else driver.key)(pygame.K_RETURN)
    assert match.length == made
    for name in ("build-0", "confirm"):
        driver.click(name) if by == "mouse" else driver.press(name, pad=by == "pad")
    assert match.record.moves[made]["pyramids"] == 0


@pytest.mark.parametrize(("phase", "option"), [("hand", "suggestion-1"), ("build", "build-1")])
def test_a_second_press_on_an_option_leads_to_the_main_button(driver, phase, option):
    match = played("amunre", "human,human", lambda table: table.phase == phase)
    driver.app.table.sit_down(match)
    driver.wait()
    made = match.length
    driver.press(option)
    assert driver.focused == option
    driver.key(pygame.K_RETURN)
    assert (driver.focused, match.length) == ("confirm", made)


def test_right_from_the_tools_stays_in_their_row(driver):
    driver.app.table.sit_down(played("amunre", "human,human", lambda table: table.phase == "build"))
    driver.wait()
    driver.reach("log")
    driver.key(pygame.K_RIGHT)
    assert driver.focused == "confirm"


def test_down_from_a_chosen_count_leads_to_the_main_button(driver):
    driver.app.table.sit_down(played("amunre", "human,human", lambda table: table.phase == "build"))
    driver.wait()
    driver.press("build-1")
    driver.key(pygame.K_DOWN)
    assert driver.focused == "confirm"


def test_a_bid_in_flight_has_left_its_players_panel(driver, auction):
    for place in ("gold-4", "lot-1"):
        driver.wait()
        driver.tap(driver.scene.tree.rect_of(place).center)
    assert driver.scene.showing.progress() < 1
    assert SeatSummary.of(driver.scene.session, driver.scene.showing, 0).hand == (0, 2, 8)


def test_gold_cards_are_dimmed_only_once_the_hand_is_full(driver):
    def dimmed():
        shown = (node for node in driver.scene.tree.nodes if isinstance(node, GoldCard))
        return [card.value for card in shown if card.look is GoldCardStyle.PASSED_OVER]

    driver.start("amunre", "human,hard", pharaoh=0)
    driver.click("gold-8")
    assert dimmed() == []
    driver.click("gold-6")
    assert dimmed() == [1, 2, 3, 4, 5, 7]


def test_a_tap_enlarges_a_rival(driver, auction):
    driver.click("rival-1")
    assert isinstance(driver.scene, CloseUp)


@pytest.mark.parametrize(
    "name", ["<b>x</i>", "\"'/\\../", "😀\x00\n\ud83d", "{name}*", "긴" * 5000, ""]
)
@pytest.mark.parametrize("game", ["amunre", "enigma"])
def test_any_name_is_only_text(driver, game, name):
    seats = (Seat(name, SeatKind.HUMAN), Seat(name, SeatKind.HUMAN))
    driver.deal(MatchConfig(game, seats), 1)
    match = driver.match
    hands.play_until(driver, lambda: match.length >= 5 and not hasattr(driver.scene, "bench"))
    if game == "amunre":
        driver.click("log")
        assert any(line.startswith(name[:20]) for line, _ in driver.scene.lines)
        assert all(len(line) < 120 for line, _ in driver.scene.lines)
        driver.click("close")
    for choice in ("menu", "seats", "close", "leave", "saves"):
        driver.click(choice)
    (saved,) = driver.listed_saves()
    assert saved.summary.seats == seats
    assert saved.path.name.isascii()


def test_the_logs_pages_reach_back_to_the_first_move(driver):
    driver.start("amunre", "human,hard,hard", pharaoh=0)
    hands.play_until_turn(driver, "build")
    driver.click("log")
    assert not any(text.startswith("Mira picks the gold cards") for text in driver.texts())
    driver.click("page-back")
    assert driver.texts()[-2].startswith("Mira picks the gold cards")


def reopen(driver, match):
    """Sit down at a staged game, with a person in seat 0."""
    seats = (Seat("Mira", SeatKind.HUMAN), *match.seats[1:])
    driver.go(routes.PlayOn(Match(replace(match.record, seats=seats))))
    driver.wait(1)
    return driver.scene


def test_a_move_without_a_choice_is_made_for_the_player(driver):
    reopen(driver, play_quietly(blank_game(2), "bid", kingdom=1))
    made = driver.match.length
    hands.make_move(driver, Bid(0, 0, 8))
    driver.wait_until(lambda: driver.match.length >= made + 3)
    assert driver.match.record.moves[made + 2] == Cover(0, 0).to_json()


def test_a_provinces_tip_names_a_loss_and_hides_neither_it_nor_any_stack(driver):
    own, rivals = [card(ankhs=1)] * 3, [card(ankhs=1)] * 4
    scene = reopen(driver, play_quietly(new_game(own, rivals), "bid", kingdom=1))
    lot = scene.tree.rect_of("card-0")
    driver.tap(lot.center)
    tip = scene.input.tips.shown
    assert "no longer be pharaoh" in tip.text
    (written,) = (line for line in inscriptions(driver) if line.text == tip.text)
    scale = scene.canvas.pictures.scale
    bubble = FRect([length / scale for length in written.at])
    stacks = [scene.tree.rect_of(name) for name in ("stacks", "stack-1-0", "stack-1-2")]
    assert bubble.collidelist([lot, *stacks]) == -1


def test_a_rivals_pyramids_rise_as_they_are_built(driver):
    match = play_quietly(new_game([], [card(fields=9)], pharaoh=0), "build")
    scene = reopen(driver, match)
    hands.make_move(driver, Build(0, 0))
    hands.play_until(driver, lambda: scene.showing.table.waiting == (1,), seed=1)
    driver.wait_until(lambda: isinstance(scene.showing.event, Built), 0.05)
    risen = []
    while isinstance(scene.showing.event, Built):
        risen.append(scene.showing.risen(1, 0))
        driver.wait(0.2)
    assert risen[0] == 0 < risen[len(risen) // 2] < risen[-1] == scene.table.estates[1].pyramids[0]


@pytest.mark.paints
def test_a_phones_hand_lacks_the_offered_cards_during_the_reveal(driver):
    match = played("amunre", "human,easy", lambda table: table.phase == "offer")
    driver.app.table.sit_down(match)
    hands.play_until_turn(driver, "offer")
    *kept, offered = match.view(0).table.estates[0].hand
    hands.make_move(driver, Offer(0, (offered,)))
    driver.wait_until(lambda: isinstance(driver.scene.showing.event, Flooded))
    assert offered
    assert driver.scene.belongings_of(0).args == (0, tuple(kept))


def test_no_two_provinces_have_the_same_painting(driver):
    pictures, deck = driver.scene.canvas.pictures, deal("amunre").view(0).unseen
    painted = {pygame.image.tobytes(pictures.fresh(painting(each, 80)), "RGB") for each in deck}
    assert len(painted) == len(deck) == 45
