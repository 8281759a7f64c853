"""The panels around a workbench that the modes share."""

from pygame import FRect, Vector2

from game.base.text import say
from scenes.arcade import ornaments
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, caption, words
from scenes.draw.motion import progress_between
from scenes.draw.pictures import Picture
from scenes.kit import frames
from scenes.kit.panels import box, panel
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles.benches.tray import is_wide


def draw_heading(canvas: Canvas, rect: FRect, kind: str, grade: int) -> None:
    canvas.draw(frames.chamber_badge(kind, 84), (rect.x + 44, rect.centery))
    title = words(say(f"chamber.{kind}").upper(), 44, METAL, fit=256, spacing=3)
    canvas.draw(title, (rect.x + 100, rect.y + 26), "left")
    label = caption(say("arcade.grade", grade=grade), BRASS.soft, 130)
    canvas.draw(label, (rect.x + 102, rect.y + 66), "left")
    canvas.draw(ornaments.grade_pips(grade, 116), (rect.right - 4, rect.y + 66), "right")


def draw_plaque(canvas: Canvas, rect: FRect, label: str, main: Picture, note: str = "") -> None:
    """Draw a panel with a caption, one large thing, and perhaps a line beneath it."""
    canvas.draw(panel(BRASS, rect.size), rect.center)
    margin = min(28, rect.height * 0.19)
    canvas.draw(caption(label, fit=rect.width - 40), (rect.centerx, rect.y + margin))
    canvas.draw(main, (rect.centerx, rect.centery + (0 if note else 16)))
    if note:
        line = words(note, 22, BRASS.soft, Face.BODY, rect.width - 32)
        canvas.draw(line, (rect.centerx, rect.bottom - margin))


def draw_clock(canvas: Canvas, rect: FRect, face: Picture, urgent: bool = False) -> None:
    canvas.draw(panel(BRASS, rect.size, ALERT if urgent else "", ornate=True), rect.center)
    if urgent:
        canvas.draw(box(rect.inflate(-20, -20).size, 8, ("#8c1a18", "#4a0c10")), rect.center)
    canvas.draw(face, rect.center)


def emblem_point(tray: FRect) -> Vector2:
    """Return where the card for a solved puzzle has its emblem: above its words, or beside them."""
    return tray.center + Vector2((-190, 0) if is_wide(tray) else (0, -80))


def draw_triumph(
    canvas: Canvas, tray: FRect, emblem: Picture, line: str, honour: str, seconds: float
) -> None:
    """Draw the card for a solved puzzle over the emptied tray, so that the puzzle stays in view."""
    wide, alpha = is_wide(tray), progress_between(seconds, 0, 0.2)
    size = (760, tray.height - 24) if wide else (328, 360)
    canvas.draw(panel(BRASS, size, ENERGY), tray.center, alpha=alpha)
    ornaments.draw_popping(canvas, emblem, emblem_point(tray), progress_between(seconds, 0, 0.35))
    x, y = tray.center + Vector2((170, -36) if wide else (0, 40))
    canvas.draw(words(say("race.solved"), 48, METAL, fit=290), (x, y), alpha=alpha)
    canvas.draw(words(line, 38, fit=290), (x, y + 62), alpha=alpha)
    if honour:
        ornaments.draw_burst(canvas, (x, y + 140), seconds - 0.3, 300)
        banner = ornaments.ribbon(honour, 30)
        ornaments.draw_popping(canvas, banner, (x, y + 140), progress_between(seconds, 0.25, 0.6))


def tick() -> Picture:
    return ornaments.glowing(icon("confirm", 140, ENERGY), ENERGY)
