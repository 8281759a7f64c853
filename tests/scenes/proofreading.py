"""Reads a screen as a proofreader would: does each text fit, and can it be seen?"""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from unittest.mock import patch

import pygame
from pygame import Color, Rect, Surface

from game.base.text import speaking
from scenes.draw import lettering
from scenes.draw.canvas import Canvas
from scenes.draw.painter import Painter
from scenes.draw.pictures import PictureCache
from scenes.draw.text_overflows import Fault, collecting_faults, report
from scenes.kit import buttons, panels
from scenes.learn import callout
from scenes.ui import Image

PHONE_SIZES = ((360, 540), (640, 300))  # the smallest pages, in CSS pixels
LEAST_PHONE_TEXT, LEAST_PHONE_TARGET, SWIPE_MARGIN = 12, 44, 24
WIDEST_SHADOW = 48
LINES = {each.__wrapped__ for each in (lettering.words, lettering.paragraph)}
BOXES = {each.__wrapped__ for each in (panels.panel, panels.recess, buttons.plate, callout._card)}


@dataclass
class Inscription:
    text: str
    letters: Surface
    at: Rect
    ground: Surface  # what it was drawn on

    @cached_property
    def ink(self):
        return self.letters.get_bounding_rect(128).move(self.at.topleft)


def text_faults(driver, size=None):
    """Every text on the screen that is cut, too small, out of its box, or on top of another.

    Given a size, the window first changes to it.
    """
    with collecting_faults() as found:
        if size:
            driver.resize(size, draw=False)
        inscriptions(driver)
    return found


def controls_out_of_reach(driver):
    """The names of the controls that are partly outside their pane."""
    return [
        control.name
        for pane in (driver.scene, *driver.scene.seat_panes())
        for control in pane.controls()
        if not pane.canvas.rect.inflate(2, 2).contains(control.rect)
    ]


def squeezed_pictures(driver):
    """The places of the pictures that reach further out of their room than a shadow does."""
    pictures, margin = driver.scene.canvas.pictures, 2 * WIDEST_SHADOW
    return [
        Rect(node.rect)
        for node in driver.scene.tree.nodes
        if isinstance(node, Image)
        and any(
            side > room + margin
            for side, room in zip(pictures.measure(node.picture), node.rect.size, strict=True)
        )
    ]


def phone_faults(player, size, language):
    """`text_faults` on a phone's page, and the names of what a finger cannot press there."""
    player.page.turn(size)
    player.page.speak(language)
    player.page.confirm()
    player.surface = Surface(size)

    def paint(_):
        canvas = player.scene.canvas
        canvas.display.discard()
        with speaking(language):
            player.scene.rebuild()
            player.scene.draw_whole()
        canvas.display.present(player.surface)

    def report_if_small(text, pixels, scale):
        if pixels < LEAST_PHONE_TEXT:
            report(Fault.TOO_SMALL, text)

    with collecting_faults() as found, patch.object(lettering, "report_if_small", report_if_small):
        inscriptions(player, paint)
    return found | set(_awkward_targets(player))


def _awkward_targets(player):
    """Yield what is too small for a finger, off the page, or dragged from where Back begins."""
    pane, scale = player.scene, player.pixel((1, 1))[0]
    bench = getattr(pane, "bench", None)
    slots = {f"slot-{index}": slot for index, slot in enumerate(bench.slots() if bench else ())}
    for name, rect in ({each.name: each.rect for each in pane.controls()} | slots).items():
        if round(min(rect.size) * scale) < LEAST_PHONE_TARGET:
            yield "small target", name
        if not pane.screen.inflate(2, 2).contains(rect):
            yield "out of reach", name
    for name, rect in slots.items():
        if round(min(rect.left, pane.screen.right - rect.right) * scale) < SWIPE_MARGIN:
            yield "too near an edge", name


def inscriptions(driver, paint=None):
    """Paint the screen from nothing, and list what is written on it."""
    written, boxes, draw = {}, {}, Painter.draw

    def watched(painter, recipe, at, anchor="centre", alpha=1):
        place = draw(painter, recipe, at, anchor, alpha)
        scale, ground = painter.pictures.scale, getattr(painter, "surface", driver.surface)
        rect = Rect([round(value * scale) for value in place])
        lines, frames = written.setdefault(painter, []), boxes.setdefault(painter, [])
        if recipe.paint in BOXES:
            size = next(each for each in recipe.args if type(each) is tuple)
            frames.append(Rect((0, 0), painter.pictures.pixel_size(size)))
            frames[-1].center = rect.center
            lines[:] = [line for line in lines if not frames[-1].collidepoint(line.ink.center)]
            if recipe.paint is callout._card.__wrapped__:  # which may lie on half of a text
                lines[:] = [line for line in lines if not frames[-1].colliderect(line.ink)]
        elif alpha >= 1:
            for text, letters, where in texts_in(painter.pictures, recipe, rect):
                line = Inscription(text, letters, where, ground)
                if line.ink and overflows(line, frames, lines):
                    report(Fault.OVERFLOWED, text)
                lines.append(line)
        return place

    def filled(canvas, rect, colour, opacity=1, fill=Canvas.fill):
        fill(canvas, rect, colour, opacity)
        if opacity < 1:  # what is dimmed is not meant to be read
            written.pop(canvas, None)
            boxes.pop(canvas, None)

    with patch.object(Painter, "draw", watched), patch.object(Canvas, "fill", filled):
        (paint or repaint)(driver)
    return [line for lines in written.values() for line in lines]


@contextmanager
def overhearing():
    """Lists every text that is painted meanwhile, also deep within a picture."""
    texts, fresh = [], PictureCache.fresh

    def painted(pictures, recipe):
        if recipe.paint in LINES:
            text = recipe.args[0]
            texts.append(plain(text))
        return fresh(pictures, recipe)

    with patch.object(PictureCache, "fresh", painted):
        yield texts


def repaint(driver):
    """Paint the present moment from nothing, with no fade over it."""
    driver.stack.repaint()
    driver.wait(0)


def plain(text):
    return text if isinstance(text, str) else "".join(span.words for span in text)


def texts_in(pictures, recipe, rect):
    if recipe.paint in LINES or recipe.paint is lettering.sentence.__wrapped__:
        yield plain(recipe.args[0]), pictures.surface(recipe), rect
    elif recipe.paint is lettering.row.__wrapped__:
        widths = [pictures.surface(part).width for part in recipe.args]
        x, gap = rect.x, (rect.width - sum(widths)) // max(1, len(widths) - 1)
        for part, width in zip(recipe.args, widths, strict=True):
            height = pictures.surface(part).height
            place = Rect(x, rect.y + (rect.height - height) // 2, width, height)
            yield from texts_in(pictures, part, place)
            x += width + gap


def overflows(line, frames, others):
    ink = line.ink.inflate(-2, -2)
    around = (frame for frame in reversed(frames) if frame.collidepoint(ink.center))
    inside = next(around, line.ground.get_rect()).contains(ink)
    crowded = (ink.inflate(6, 0).colliderect(o.ink) for o in others if o.text != line.text)
    return not inside or any(crowded)


def luminance(colour):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(first, second):
    return (max(first, second) + 0.05) / (min(first, second) + 0.05)


def contrast(ink, ground):
    """As WCAG 2 defines it, from 1 to 21."""
    return ratio(luminance(ink), luminance(ground))


def contrast_as_drawn(line):
    """Between the middling pixel of the letters and that of the ground between them.

    It is None where the ground is not yet painted, or where something else covers the text.
    """
    solid, touched = (pygame.mask.from_surface(line.letters, level) for level in (240, 0))
    area, inks, grounds = line.ink.clip(line.ground.get_rect()), [], []
    for x in range(area.left, area.right, 2):
        for y in range(area.top, area.bottom, 2):
            own, seen = (x - line.at.x, y - line.at.y), line.ground.get_at((x, y))
            if solid.get_at(own):
                inks.append((luminance(seen), luminance(line.letters.get_at(own))))
            elif not touched.get_at(own):
                grounds.append(luminance(seen) if seen.a > 240 else None)
    if not inks or not grounds or None in grounds:
        return None
    seen, meant = map(median, zip(*inks, strict=True))
    return ratio(seen, median(grounds)) if ratio(seen, meant) < 1.2 else None
