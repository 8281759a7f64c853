"""A player's corner in an offering that all make at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.amunre.gold import Cards
from game.base.text import say
from scenes.amunre import cards, panels
from scenes.amunre.answers import OFFERS, Answers
from scenes.amunre.layout import centred_rows
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, words
from scenes.input.devices import Action, Device, DeviceKind
from scenes.kit.controls import Button, Control, Style
from scenes.kit.panels import box
from scenes.kit.players import draw_seat_panel, name_tag, portrait
from scenes.stack.pane import SeatPane

PANE_SIZE = (344, 320)  # with a margin for the panel's glow
_FRAME = FRect(8, 8, 328, 304)
_SEAL = FRect(24, 236, 296, 64)
_AGAIN = FRect(24, 150, 296, 64)
_CARDS = FRect(16, 92, 312, 138)
_HAND = FRect(20, 250, 304, 46)
_OFFER_SIDE, _KEEP_SIDE = FRect(14, 72, 104, 160), FRect(226, 72, 104, 160)


@dataclass(frozen=True)
class Offerer:
    seat: int
    name: str
    hand: Cards
    device: Device
    seal: Callable[[Cards], None]
    pause: Callable[[], None]
    help: Callable[[], None]


class OfferPane(SeatPane, ABC):
    """Nothing in a pane sounds before sealing, since the cards could be counted by ear."""

    def __init__(self, offerer: Offerer, canvas: Canvas) -> None:
        super().__init__((offerer.device,), canvas)
        self.offerer = offerer
        self.sealed = False

    @abstractmethod
    def forget(self) -> None:
        """Drop a choice that is not sealed."""

    @abstractmethod
    def choices(self) -> Iterable[Control]: ...

    @abstractmethod
    def draw_choice(self, canvas: Canvas) -> None: ...

    def controls(self) -> Iterable[Control]:
        return () if self.sealed else self.choices()

    def back(self) -> None:
        self.offerer.pause()

    def help(self) -> None:
        self.offerer.help()

    def draw(self, canvas: Canvas) -> None:
        seat = self.offerer.seat
        draw_seat_panel(canvas, self.skin, _FRAME, seat, not self.sealed)
        canvas.draw(portrait(seat, 44), (42, 38))
        canvas.draw(name_tag(seat, self.offerer.name, 30, Face.CARVED, 250), (72, 38), "left")
        if self.sealed:
            canvas.draw(shadowed(cards.gold_back(seat, 160)), (_FRAME.centerx, 160))
            canvas.draw(words(say("together.sealed"), 32, GOLD, fit=300), _SEAL.center)
        else:
            self.draw_choice(canvas)

    def seal_button(self, offer: Cards) -> Button:
        refusal, seal = "" if offer else say("illegal.empty_offer"), partial(self.seal, offer)
        return Button("confirm", _SEAL, seal, say("discreet.seal"), "lock", Style.PRIMARY, refusal)

    def seal(self, offer: Cards) -> None:
        self.sealed = True
        self.offerer.seal(offer)


class ButtonPane(OfferPane):
    """For a pad, keys or the mouse: left offers the card that is up, and right keeps it."""

    def __init__(self, offerer: Offerer, canvas: Canvas) -> None:
        super().__init__(offerer, canvas)
        self._answers = Answers(offerer.hand)

    def forget(self) -> None:
        self._answers.clear()

    def choices(self) -> Iterator[Control]:
        if self._answers.asked is None:
            yield Button("again", _AGAIN, self.forget, say("discreet.again"), "reset")
            yield self.seal_button(self._answers.offer)

    def claimed_actions(self) -> Collection[Action]:
        return () if self.sealed or self._answers.asked is None else (*OFFERS, Action.ACCEPT)

    def act(self, action: Action) -> None:
        if action in OFFERS:
            self.answer(OFFERS[action])

    def press(self, point: Vector2) -> None:
        self.answer(not _KEEP_SIDE.collidepoint(point))

    def right_click(self, point: Vector2) -> None:
        self.answer(False)

    def answer(self, offered: bool) -> None:
        self._answers.give(offered)
        self.focus.move_to(None)
        by_mouse = self.offerer.device.kind is DeviceKind.MOUSE
        if not by_mouse or self._answers.asked is None:
            self.input.debounce()  # a held direction must not answer for the next card too

    def draw_choice(self, canvas: Canvas) -> None:
        seat, hand, asked = self.offerer.seat, self.offerer.hand, self._answers.asked
        if asked is None:
            done = words(say("together.answered"), 26, self.skin.soft, Face.BODY, 300)
            canvas.draw(done, (_FRAME.centerx, 104))
            return
        canvas.draw(shadowed(cards.gold(seat, asked, 140)), (_FRAME.centerx, _KEEP_SIDE.centery))
        by_mouse = self.offerer.device.kind is DeviceKind.MOUSE
        for side, arrow, rect in (("left", "back", _OFFER_SIDE), ("right", "next", _KEEP_SIDE)):
            canvas.draw(icon(f"mouse-{side}" if by_mouse else arrow, 56, GOLD), (rect.centerx, 130))
            label = words(say(f"discreet.{side}.does"), 26, GOLD, fit=rect.width)
            canvas.draw(label, (rect.centerx, 186))
        for card, rect in zip(hand, panels.gold_rects(_HAND, len(hand)), strict=True):
            face, back = cards.gold(seat, card, rect.height), cards.gold_back(seat, rect.height)
            canvas.draw(back if card in self._answers.answered else face, rect.center)


class TouchPane(OfferPane):
    """For a finger: cards small enough for one hand to hide while the other taps them."""

    def __init__(self, offerer: Offerer, canvas: Canvas) -> None:
        super().__init__(offerer, canvas)
        self._picked: set[int] = set()
        hand = offerer.hand
        rects = centred_rows(_CARDS, len(hand), 1 + (len(hand) > 3), 62, 0, 0)
        self._rects = dict(zip(hand, rects, strict=True))

    def forget(self) -> None:
        self._picked.clear()

    def choices(self) -> Iterator[Control]:
        for card, rect in self._rects.items():
            toggle = partial(self._picked.symmetric_difference_update, {card})
            yield Control(f"gold-{card}", rect, toggle)
        yield self.seal_button(tuple(sorted(self._picked)))

    def draw_choice(self, canvas: Canvas) -> None:
        advice = words(say("together.cup"), 22, self.skin.soft, Face.BODY, 310)
        canvas.draw(advice, (_FRAME.centerx, 76))
        for card, rect in self._rects.items():
            canvas.draw(cards.gold(self.offerer.seat, card, 62), rect.center)
            if card in self._picked:
                corner = rect.centerx + 18, rect.centery - 22
                canvas.draw(box((24, 24), 12, self.skin.recess, GOLD), corner)
                canvas.draw(icon("confirm", 18, GOLD), corner)


class PhoneCorner(OfferPane):
    """For a phone, which has the choice itself. The corner only says that it is being made."""

    def __init__(self, offerer: Offerer, canvas: Canvas, is_away: Callable[[], bool]) -> None:
        super().__init__(offerer, canvas)
        self._is_away = is_away

    def forget(self) -> None:
        """Keep the choice, since nobody else can see it."""

    def choices(self) -> Iterable[Control]:
        return ()

    def draw_choice(self, canvas: Canvas) -> None:
        is_away = self._is_away()
        canvas.draw(icon("phone", 130, self.skin.soft if is_away else GOLD), (_FRAME.centerx, 156))
        status = say("phones.away" if is_away else "phones.choosing")
        canvas.draw(words(status, 26, self.skin.soft, Face.BODY, 300), _SEAL.center)
