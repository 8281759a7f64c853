"""Amun-Re with a device for each player: all offer at once, and nothing is handed over."""

from random import Random
from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.amunre.moves import Bid, Offer, PickHand
from game.base.paths import LEVELS
from game.commands.referee import judge
from game.core.seats import SeatKind
from game.match.match import Match
from scenes.amunre.cards import pharaoh_marker
from scenes.amunre.together import OfferTogether
from scenes.input.devices import KEYBOARD, LEFT_KEYS, MOUSE, RIGHT_KEYS, Device, DeviceKind
from scenes.stack import routes
from scenes.table.results import ResultsScene
from scenes.theme import IconSize
from tests.scenes import hands
from tests.scenes.driver import PAD_BUTTONS, SMALL, SMALL_TALL, plan
from tests.scenes.keys import Keys
from tests.scenes.pixels import to_pixel
from tests.scenes.proofreading import inscriptions
from tests.scenes.sound.listening import listening

HAND = (0, 2, 4, 8)
PLACES = [Device(DeviceKind.TOUCH, place) for place in range(4)]


class Player:
    """Does everything by one device. It stands in for the driver where a hand needs one."""

    def __init__(self, driver, device, pads=None, pad=None):
        self.driver, self.device, self._pads, self._pad = driver, device, pads, pad
        self.points = device.kind in (DeviceKind.MOUSE, DeviceKind.TOUCH)

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def key(self, key):
        if self._pad:
            self._pads.tap(self.driver, PAD_BUTTONS[key], self._pad)
        else:
            self.driver.key(key)

    def tap(self, point, button=1):
        if self.device == MOUSE:
            self.driver.tap(point, button)
        else:
            self.driver.touch(point, self.device.number)

    def reach(self, name, pad=False):
        type(self.driver).reach(self, name)

    def press(self, name, pad=False):
        type(self.driver).press(self, name)

    def click(self, name):
        type(self.driver).click(self, name) if self.points else self.press(name)

    def make(self, move):
        hands.make_move(self, move, by_dragging=False) if self.points else Keys(self).make(move)

    def offering(self, pane, offer):
        """Make an offer, and yield after each press, so that other players can act between."""
        for card in pane.decision.draft.available:
            if self.device.kind is DeviceKind.TOUCH:
                if card in offer:
                    yield from self._touch(pane, f"gold-{card}")
            elif card and self.device == MOUSE:
                yield self.tap(self.scene.screen.center, 1 if card in offer else 3)
            elif card:
                yield self.key(pygame.K_LEFT if card in offer else pygame.K_RIGHT)
        yield
        if self.device.kind is DeviceKind.TOUCH:
            yield from self._touch(pane, "confirm")
        elif self.device == MOUSE:
            self.tap(self._point(pane, "confirm"))
        else:
            self.key(pygame.K_RETURN)

    def _touch(self, pane, name):
        point = self._point(pane, name)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            yield self.finger(kind, point, self.device.number)

    def _point(self, pane, name):
        (control,) = (each for each in pane.controls() if each.name == name)
        pixel = Vector2(to_pixel(pane.canvas.viewport, control.rect.center))
        return pixel / self.scene.canvas.pictures.scale


def sit(driver, pads, kinds):
    players = []
    for seat, kind in enumerate(kinds.split(",")):
        pad = pads.plug_in(driver) if kind == "pad" else None
        named = {"mouse": MOUSE, "keys": KEYBOARD, "touch": PLACES[seat]}
        players.append(Player(driver, pad.device if pad else named[kind], pads, pad))
    return players


def offer_at_once(driver, players, offers, after_each=lambda: None):
    panes = {pane.seat: pane for pane in driver.scene.seat_panes()}
    busy = [players[seat].offering(panes[seat], offer) for seat, offer in offers.items()]
    while busy:
        busy = [each for each in busy if next(each, "done") != "done"]
        driver.wait()
        after_each()


def at_the_offering(driver, devices, offers=()):
    count = len(devices)
    match = plan("amunre", ",".join(["human"] * count), pharaoh=0).deal(LEVELS, 1)
    for seat in range(count):
        match.play(PickHand(seat, HAND))
    while match.view(None).table.phase == "bid":
        match.play(Bid(match.waiting[0], match.waiting[0], 0))
    for offer in offers:
        match.play(offer)
    driver.go(routes.PlayOn(Match(match.record)))
    driver.context.window.seating.assign(dict(enumerate(devices)))
    driver.wait()
    driver.wait()


@pytest.mark.trusts_trees
@pytest.mark.parametrize(
    ("kinds", "size"), [("touch,touch,touch,touch", SMALL_TALL), ("mouse,keys,pad,pad", SMALL)]
)
def test_a_whole_game_needs_no_hand_over_and_the_referee_agrees(launch, pads, kinds, size):
    driver, rng, offerings = launch(size=size), Random(0), 0
    driver.app.draw = lambda: None  # the tour draws these screens
    players = sit(driver, pads, kinds)
    match = driver.start("amunre", "human,human,human,human", devices=[p.device for p in players])

    def choose(seat):
        return match.game.quick_move(match.view(seat), SeatKind.HARD, rng)

    for _ in range(1000):
        driver.wait(2)
        scene, made = driver.scene, match.length
        assert "discreet" not in driver.targets()
        if isinstance(scene, ResultsScene):
            break
        if isinstance(scene, OfferTogether):
            offers = {seat: choose(seat).gold for seat in match.waiting}
            offer_at_once(driver, players, offers)
            assert {move["seat"]: move["gold"] for move in match.record.moves[made:]} == offers
            offerings += 1
        elif "continue" in driver.targets():
            rng.choice(players).click("continue")
        elif scene.actor is not None:
            move = choose(scene.actor)
            players[move.seat].make(move)
            assert match.record.moves[made] == move.to_json()

    (save,) = driver.saved_games()
    result = driver.scene.result
    assert offerings == 3
    assert judge(save) == {
        "over": True,
        "scores": result.scores,
        "winners": result.winners,
        "waiting": (),
    }


def test_every_offer_by_pad_keys_or_mouse_looks_and_sounds_the_same(launch, pads):
    films = []
    for offer in ((0,), (2, 4, 8)):
        driver, frames = launch(), []
        players = sit(driver, pads, "pad,keys,mouse,touch")
        at_the_offering(driver, [player.device for player in players])
        with listening() as heard:
            offers = dict.fromkeys(range(3), offer)
            offer_at_once(driver, players, offers, lambda d=driver, f=frames: f.append(d.frame()))
        assert [move["gold"] for move in driver.match.record.moves[-3:]] == [offer] * 3
        films.append(([hash(frame) for frame in frames], heard.cues))
    assert films[0] == films[1]


def test_a_held_direction_answers_for_one_card_only(driver):
    at_the_offering(driver, [KEYBOARD, MOUSE])
    driver.send(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, scancode=0, unicode="")
    for _ in range(4):
        driver.wait()
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
        driver.wait()
    assert driver.match.record.moves[-1] == Offer(0, (2,)).to_json()


def test_seats_that_share_a_device_take_turns_after_those_who_do_not(driver):
    at_the_offering(driver, [MOUSE, KEYBOARD, MOUSE])
    offer_at_once(driver, {1: Player(driver, KEYBOARD)}, {1: (4,)})
    hands.play_until(driver, lambda: "discreet" in driver.targets())
    assert driver.match.waiting == (0, 2)


def test_a_pad_that_drops_out_pauses_and_its_seat_is_handed_the_mouse(driver, pads):
    pad = pads.plug_in(driver)
    at_the_offering(driver, [pad.device, KEYBOARD])
    pad.unplug()
    pads.pump(driver)
    driver.wait()
    driver.click("resume")
    driver.wait()
    offer_at_once(driver, {1: Player(driver, KEYBOARD)}, {1: (4,)})
    hands.play_until(driver, lambda: "discreet" in driver.targets())
    assert driver.scene.actor == 0


def test_each_half_of_the_keyboard_is_shown_its_own_keys(driver):
    at_the_offering(driver, [LEFT_KEYS, RIGHT_KEYS])
    named = [
        {getattr(node, "text", "") for node in p.tree.nodes} for p in driver.scene.seat_panes()
    ]
    assert [{"A", "D"} <= texts for texts in named] == [True, False]
    for key in (pygame.K_d, pygame.K_a, pygame.K_d, pygame.K_SPACE):
        driver.key(key)
        driver.wait()
    assert driver.match.record.moves[-1] == Offer(0, (4,)).to_json()


def test_an_offer_that_was_sealed_before_the_game_was_reopened_looks_sealed(driver):
    at_the_offering(driver, [MOUSE, KEYBOARD], [Offer(0, (2,))])
    assert [pane.is_sealed for pane in driver.scene.seat_panes()] == [True, False]
    assert [line.text for line in inscriptions(driver)].count("Sealed") == 1


def test_the_offering_of_all_at_once_marks_the_pharaoh(driver):
    driver.start("amunre", "human,human,easy", devices=[LEFT_KEYS, RIGHT_KEYS])
    match, rng = driver.match, Random(0)
    while (view := match.view(match.waiting[0])).table.phase != "offer":
        match.play(match.game.quick_move(view, SeatKind.EASY, rng))
    driver.app.table.sit_down(match)
    driver.wait_until(lambda: isinstance(driver.scene, OfferTogether))
    scene = driver.scene
    with patch.object(type(scene.canvas), "draw") as draw:
        scene.draw_above(scene.canvas)
    portrait = scene.tree.rect_of(f"portrait-{view.table.pharaoh}")
    draw.assert_called_once_with(pharaoh_marker(IconSize.USUAL), Vector2(portrait.topleft))
