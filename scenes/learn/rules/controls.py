"""The illustrations of the controls: what to press, beside what it does."""

from collections.abc import Sequence

from game.base.text import say
from scenes.draw.art import art, icon
from scenes.draw.effects import rotated, shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import caption, row, words
from scenes.draw.pictures import Picture
from scenes.kit.panels import pill
from scenes.learn.rules.diagram import Diagram
from scenes.theme import BAD, GOLD, GOOD, INK, PAD_BLUE, PAPER, TEXT, WHITE

_PAD_COLOURS = {"A": GOOD, "B": BAD, "X": PAD_BLUE, "Y": GOLD}


def pointer(diagram: Diagram) -> None:
    hand, arrow = art("learn/hand", 92), icon("next", 48, GOLD)
    _draw_list(
        diagram,
        (
            ("tap", [hand]),
            ("drag", [hand, arrow, art("enigma/weight", 92)]),
            ("right", [icon("mouse-right", 92, GOLD)]),
            ("wheel", [art("learn/wheel", 92)]),
        ),
    )


def keyboard(diagram: Diagram) -> None:
    _draw_list(
        diagram,
        (
            ("move", [*_arrows(), _key("Tab")]),
            ("press", [_key("Enter"), _key(say("diagram.controls.space"))]),
            ("turn", [_key("E"), _key("R")]),
            ("flip", [_key("F")]),
            ("tip", [_key("T")]),
            ("back", [_key("Esc")]),
            ("explain", [_key("I")]),
            ("help", [_key("F1")]),
        ),
    )


def halves(diagram: Diagram) -> None:
    entries = (
        ("move", _keys("W", "A", "S", "D"), _arrows()),
        ("press", _keys(say("diagram.controls.space")), _keys("Enter")),
        ("turn", _keys("E", "R"), _keys("O", "P")),
        ("flip", _keys("F"), _keys("K")),
        ("tip", _keys("T"), _keys("L")),
        ("next", _keys("Tab"), _keys("M")),
        ("return", _keys("Q"), _keys("Backspace")),
    )
    canvas = diagram.canvas
    head = diagram.area(0, -336, (1020, 86))
    lines = diagram.lines(diagram.area(0, 48, (1020, 664)), len(entries), 10)
    columns = head.x + 170, head.right - 170
    for name, x in zip(("left_half", "right_half"), columns, strict=True):
        canvas.draw(caption(say(f"diagram.controls.{name}"), fit=300), (x, head.centery + 16))
    for (name, *both), line in zip(entries, lines, strict=True):
        canvas.draw(
            words(say(f"diagram.controls.{name}"), 30, TEXT, Typeface.BODY, 380), line.center
        )
        for sprites, x in zip(both, columns, strict=True):
            canvas.draw(shadowed(row(*sprites, gap=0), 2), (x, line.centery))


def gamepad(diagram: Diagram) -> None:
    _draw_list(
        diagram,
        (
            ("move", _arrows()),
            ("press", [_pad_button("A")]),
            ("turn", [_key("LB"), _key("RB")]),
            ("flip", [_pad_button("X")]),
            ("tip", [_pad_button("Y")]),
            ("back", [_pad_button("B"), _key("Start")]),
            ("explain", [_key("RS")]),
            ("help", [_key("Back")]),
        ),
    )


def _draw_list(diagram: Diagram, entries: Sequence[tuple[str, list[Picture]]]) -> None:
    lines = diagram.lines(diagram.area(0, 0, (1020, 760)), len(entries), 10)
    for (name, sprites), line in zip(entries, lines, strict=True):
        diagram.canvas.draw(shadowed(row(*sprites, gap=0), 2), (line.x + 250, line.centery))
        text = words(say(f"diagram.controls.{name}"), 32, TEXT, Typeface.BODY, 480)
        diagram.canvas.draw(text, (line.x + 510, line.centery), "left")


def _key(name: str, colour: str | tuple[str, str] = PAPER) -> Picture:
    return pill(words(name, 30, INK, Typeface.BOLD), colour, WHITE, 62)


def _keys(*names: str) -> list[Picture]:
    return [_key(name) for name in names]


def _pad_button(name: str) -> Picture:
    return _key(name, _PAD_COLOURS[name])


def _arrows() -> list[Picture]:
    arrows = (rotated(icon("next", 24, INK), angle) for angle in (180, 270, 90, 0))
    return [pill(arrow, PAPER, WHITE, 62) for arrow in arrows]
