"""A real keyboard types on every pad, in whichever pane it is open."""

import pygame
import pytest

from game.base.text import say
from scenes.input.devices import KEYBOARD, LEFT_KEYS, RIGHT_KEYS, TOUCH
from scenes.kit.typed_text import Case, CodeText, NameText, PinText
from scenes.stack.pane import PaneSlot, SeatPane
from scenes.stack.scene import Scene
from scenes.stack.typing_dialog import TypingDialog
from scenes.ui import Column, Row, main_button
from scenes.ui.key_pad import key_pad, typed_field

MODELS = {
    "name": lambda refuse: NameText(refuse, 4, Case.WORDS),
    "code": CodeText,
    "pin": PinText,
}


class Asker(SeatPane):
    def __init__(self, device, canvas, model):
        super().__init__([device], canvas)
        self.keyboard, self.given = MODELS[model](self.refuse), None

    def build(self, form):
        if self.keyboard is None:
            return Column()
        done = main_button("done", "Done", self._finish)
        return Column(typed_field(self.keyboard), key_pad(self.keyboard), done)

    def _finish(self):
        self.keyboard, self.given = None, self.keyboard.text


class TwoAskers(Scene):
    def __init__(self, context, devices, model):
        super().__init__(context)
        self.panes = [Asker(device, self.canvas, model) for device in devices]

    def seat_panes(self):
        return self.panes

    def build(self, form):
        return Row(*(PaneSlot(pane, grow=1) for pane in self.panes))


def ask(driver, model, devices=(TOUCH, TOUCH)):
    driver.stack.window.seating.assign(dict(enumerate(devices)))
    driver.stack.switch_to(TwoAskers(driver.context, devices, model))
    driver.wait()
    return driver.scene.panes


def touch(driver, pane, name):
    driver.touch(
        driver.scene.tree.nodes[1 + driver.scene.panes.index(pane)].rect.topleft
        + pygame.Vector2(pane.tree.rect_of(name).center)
    )


@pytest.mark.parametrize("devices", [(TOUCH, TOUCH), (LEFT_KEYS, RIGHT_KEYS)])
@pytest.mark.parametrize(
    ("model", "typed", "given"),
    [("name", "Wanda", "Wan"), ("code", "wo-1d9x", "W01D-9"), ("pin", "1a\uff1234", "123")],
)
def test_each_pane_is_typed_in_and_entered_in_turn(driver, devices, model, typed, given):
    panes = ask(driver, model, devices)
    for _ in panes:
        for letter in typed:
            driver.key(ord(letter.lower()), letter)
            driver.type(letter)
        driver.key(pygame.K_BACKSPACE)
        driver.key(pygame.K_RETURN)
        driver.wait()
    assert [pane.given for pane in panes] == [given, given]


def test_typing_goes_to_the_pad_that_was_touched_last(driver):
    first, second = ask(driver, "name")
    touch(driver, second, "key-J")
    driver.type("o")
    touch(driver, second, "key-E")
    assert (first.keyboard.text, second.keyboard.text) == ("", "Joe")
    assert (first.keyboard.has_caret, second.keyboard.has_caret) == (False, True)


def test_a_rivals_touch_does_not_take_the_keyboard_from_its_holder(driver):
    holder, rival = ask(driver, "name", (KEYBOARD, TOUCH))
    driver.type("A")
    touch(driver, rival, "key-J")
    driver.type("l")
    driver.key(pygame.K_RETURN)
    assert (holder.given, rival.given, rival.keyboard.text) == ("Al", None, "J")


def test_a_refusal_stands_by_the_field_of_a_dialog_that_another_scene_opened(driver):
    opener = driver.scene
    opener.push(TypingDialog(opener, PinText(opener.refuse), "hosting.pin.label", print))
    driver.wait()
    driver.move((5, 5))
    driver.type("x")
    _, place = opener.input.notice.laid_out(opener.canvas)
    assert driver.scene.tree.rect_of("typed-field").inflate(0, 200).colliderect(place)


@pytest.mark.parametrize(
    ("model", "copied", "text", "notice"),
    [
        ("name", "Jo\n", "Jo", ""),
        ("name", "Johanna", "", say("entry.full", most=4)),
        ("name", "\u3164", "", say("entry.no_font", character="“hangul filler”")),
        ("pin", "12 34", "", say("entry.digits_only")),
        ("code", "", "", say("entry.nothing_copied")),
    ],
)
def test_pasting_is_checked_as_typing_is(driver, monkeypatch, model, copied, text, notice):
    pane, _ = ask(driver, model)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: copied)
    driver.key(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert (pane.keyboard.text, pane.input.notice.text) == (text, notice)
