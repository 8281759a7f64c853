"""The card of a result, which is made to be photographed."""

from pygame import FRect, Vector2

from game.base.text import phrase, say
from game.kiosk.config import Config
from game.kiosk.result import Result
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, row, sentence, words
from scenes.draw.motion import ease_out, progress_between, stepped
from scenes.kiosk.event import draw_event
from scenes.kiosk.ranking import name_of, spaced_code
from scenes.kit.controls import around, side_by_side, split_top, stacked
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import box, panel, recess
from scenes.kit.players import portrait, seat_colour
from scenes.kit.skin import ENERGY, GILT, INK, LAPIS

SIZE, TALL_SIZE = (1480, 860), (1032, 1260)
_MOST_BADGES = 7
_WARNING = "#ffb4a8"


class CardLayout:
    """The event along the top, and then what was achieved beside or above its claim code."""

    def __init__(self, frame: FRect) -> None:
        self.frame = frame
        self.event, rest = split_top(frame.inflate(-72, -48), 140, 8)
        is_tall = frame.height > frame.width
        self.summary, self.claim = stacked(rest, 2, 0) if is_tall else side_by_side(rest, 2, 40)
        self.summary = around(self.summary.center, (min(760, self.summary.width), 530))
        self.claim = around(self.claim.center, (min(760, self.claim.width), 530))
        self.name = around((self.claim.centerx, self.claim.y + 66), (self.claim.width, 104))


def draw_card(
    canvas: Canvas, layout: CardLayout, config: Config, result: Result, seconds: float, named: bool
) -> None:
    """Draw a card. Unless it is `named`, the name's place is left to a button."""
    frame, place = layout.frame, result.player.place
    accent = "" if place is None else seat_colour(canvas, place)
    canvas.draw(panel(LAPIS, frame.size, accent), frame.center)
    draw_event(canvas, layout.event, config)
    canvas.draw(box((layout.event.width, 3), 1, GILT), (frame.centerx, layout.event.bottom + 6))
    _draw_summary(canvas, layout.summary, result, seconds)
    if result.score:
        _draw_claim(canvas, layout, result, named)
    else:
        why = say("kiosk.finish.assisted" if result.outcome.assisted else "kiosk.finish.nothing")
        text = paragraph(why, 48, layout.claim.width - 60, GOLD, centred=True)
        canvas.draw(text, layout.claim.center)


def _draw_summary(canvas: Canvas, area: FRect, result: Result, seconds: float) -> None:
    """Lead with the points if they earned a good place, and else with what was solved."""
    outcome, x, place = result.outcome, area.centerx, result.player.place
    mode = words(say(f"kiosk.mode.{outcome.mode}.name"), 40, GOLD, fit=area.width - 100)
    canvas.draw(mode if place is None else row(portrait(place, 64), mode, gap=16), (x, area.y + 40))
    is_strong = bool(result.rank) or outcome.won
    verdict = (
        "won" if outcome.won else "over" if is_strong else "good" if outcome.points else "thanks"
    )
    canvas.draw(words(say(f"kiosk.finish.{verdict}"), 60, fit=area.width), (x, area.y + 116))
    middle = Vector2(x, area.y + 250)
    canvas.draw(soft_oval((560, 300), "#ffc060", 0.45), middle)
    if is_strong:
        share = stepped(ease_out(progress_between(seconds, 0.2, 1.2)), 1 / 16)
        total = say("kiosk.points", points=round(outcome.points * share))
        canvas.draw(shadowed(words(total, 150, METAL, fit=area.width), 6), middle)
    elif solved := outcome.solved[-_MOST_BADGES:]:
        size = min(160, round(area.width / len(solved)) - 12)
        canvas.draw(row(*(chamber_badge(kind, size) for kind in solved), gap=12), middle)
    else:
        canvas.draw(shadowed(art("title/logo-hourglass", 180)), middle)
    for index, part in enumerate(outcome.parts):
        line = FRect(area.x, area.y + 352 + 60 * index, area.width, 54)
        canvas.draw(recess(LAPIS, line.size), line.center)
        label = say(f"kiosk.finish.{part.name}", count=part.times)
        text = words(label, 36, TEXT, Face.BODY, area.width - 190)
        canvas.draw(text, (line.x + 20, line.centery), "left")
        gain = words(say("kiosk.points", points=part.points), 36, GOLD)
        canvas.draw(gain, (line.right - 20, line.centery), "right")


def _draw_claim(canvas: Canvas, layout: CardLayout, result: Result, named: bool) -> None:
    area, score = layout.claim, result.score
    if score is None:
        return
    x = area.centerx
    if named:
        name = words(name_of(score), 72, TEXT, Face.BOLD, area.width - 240 * bool(score.name))
        canvas.draw(name, layout.name.center)
    if result.rank or not result.is_in_time:
        standing = phrase(
            "kiosk.finish.rank" if result.rank else "kiosk.finish.late", rank=result.rank
        )
        canvas.draw(sentence(standing, 44, fit=area.width), (x, area.y + 164))
    plate = around((x, area.y + 296), (640, 172))
    canvas.draw(box(plate.size, 20, "#fbf7ea", GILT, 6), plate.center)
    canvas.draw(words(spaced_code(score.code), 116, INK, Face.BOLD, 600, 4), plate.center)
    advice = words(say("kiosk.finish.photo"), 36, TEXT, Face.BODY, area.width - 60)
    canvas.draw(row(icon("camera", 44, GOLD), advice, gap=12), (x, area.y + 426))
    state, mark, colour = (
        ("saved", "confirm", ENERGY) if result.saved else ("unsaved", "close", _WARNING)
    )
    text = say(f"kiosk.finish.{state}", when=f"{result.earned:%Y-%m-%d %H:%M}")
    note = words(text, 36, colour, Face.BODY, area.width - 48)
    canvas.draw(row(icon(mark, 36, colour), note), (x, area.y + 494))
