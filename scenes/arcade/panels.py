"""The panels around a workbench that the modes share."""

from pygame import FRect

from game.base.text import say
from scenes.arcade import ornaments
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import pool
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, caption, paragraph, words
from scenes.draw.motion import span
from scenes.draw.pictures import Picture
from scenes.kit import frames
from scenes.kit.panels import box, panel
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.how_to import draw_how_to
from scenes.puzzles.layout import Layout

MODE_ICONS = {"attack": "sand", "practice": "hint", "level": "ladder", "daily": "calendar"}


def draw_heading(canvas: Canvas, rect: FRect, kind: str, grade: int) -> None:
    canvas.draw(frames.chamber_badge(kind, 84), (rect.x + 44, rect.centery))
    title = words(say(f"chamber.{kind}").upper(), 44, METAL, fit=256, spacing=3)
    canvas.draw(title, (rect.x + 100, rect.y + 26), "left")
    label = caption(say("arcade.grade", grade=grade), BRASS.soft, 130)
    canvas.draw(label, (rect.x + 102, rect.y + 66), "left")
    canvas.draw(ornaments.grade_pips(grade, 116), (rect.right - 4, rect.y + 66), "right")


def draw_briefing(
    canvas: Canvas, layout: Layout, bench: AnyBench, mode: str, seconds: float
) -> None:
    """Stands in for the puzzle until the player is ready."""
    kind, tray, (x, y) = bench.puzzle.kind, layout.tray, layout.bench.center
    canvas.draw(pool((1000, 760), "#02090e", 0.9), (x, y))
    rule = paragraph(say(f"bench.{kind}.rule"), 32, 860, centred=True, height=190)
    canvas.draw(rule, (x, y - 280))
    draw_how_to(canvas, (x, y), kind, seconds, bench.device)
    how = paragraph(say(f"bench.{kind}.how"), 26, 860, BRASS.soft, centred=True, height=170)
    canvas.draw(how, (x, y + 260))
    canvas.draw(icon(MODE_ICONS[mode], 96, GOLD), (tray.centerx, tray.y + 130))
    name = words(say(f"arcade.{mode}.name"), 40, METAL, fit=tray.width - 48)
    canvas.draw(name, (tray.centerx, tray.y + 230))
    aim = paragraph(say(f"arcade.{mode}.rule"), 26, tray.width - 64, centred=True, height=360)
    canvas.draw(aim, (tray.centerx, tray.y + 280), "top")


def draw_plaque(canvas: Canvas, rect: FRect, label: str, main: Picture, note: str = "") -> None:
    """A panel with a caption, one large thing, and perhaps a line beneath it."""
    canvas.draw(panel(BRASS, rect.size), rect.center)
    canvas.draw(caption(label, fit=rect.width - 40), (rect.centerx, rect.y + 28))
    canvas.draw(main, (rect.centerx, rect.centery + (0 if note else 16)))
    if note:
        line = words(note, 22, BRASS.soft, Face.BODY, rect.width - 32)
        canvas.draw(line, (rect.centerx, rect.bottom - 28))


def draw_clock(canvas: Canvas, rect: FRect, face: Picture, urgent: bool = False) -> None:
    canvas.draw(panel(BRASS, rect.size, ALERT if urgent else "", ornate=True), rect.center)
    if urgent:
        canvas.draw(box(rect.inflate(-20, -20).size, 8, ("#8c1a18", "#4a0c10")), rect.center)
    canvas.draw(face, rect.center)


def draw_triumph(
    canvas: Canvas, tray: FRect, emblem: Picture, line: str, honour: str, seconds: float
) -> None:
    """A card over the emptied tray, so that the solved puzzle stays in view."""
    (x, y), alpha = tray.center, span(seconds, 0, 0.2)
    canvas.draw(panel(BRASS, (328, 360), ENERGY), (x, y), alpha=alpha)
    ornaments.draw_popping(canvas, emblem, (x, y - 80), span(seconds, 0, 0.35))
    canvas.draw(words(say("race.solved"), 48, METAL, fit=290), (x, y + 40), alpha=alpha)
    canvas.draw(words(line, 38, fit=290), (x, y + 102), alpha=alpha)
    if honour:
        ornaments.draw_burst(canvas, (x, y + 180), seconds - 0.3, 300)
        banner = ornaments.ribbon(honour, 30)
        ornaments.draw_popping(canvas, banner, (x, y + 180), span(seconds, 0.25, 0.6))


def tick() -> Picture:
    return ornaments.glowing(icon("confirm", 140, ENERGY), ENERGY)
