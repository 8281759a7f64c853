"""The illustrations of Amun-Re's rules."""

from game.amunre.estate import Estate, Province, Stack
from game.amunre.gold import GOLD_CARDS, OPENING_GOLD
from game.amunre.table import FLOOD_LEVELS
from game.base.text import say
from scenes.amunre import boards, cards, nile
from scenes.amunre.gold import GoldCard, GoldCardStyle, card_row
from scenes.draw.art import icon
from scenes.draw.effects import rotated, shadowed, soft_oval
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.motion import arc, progress_between
from scenes.draw.rects import centred_row, stacked
from scenes.kit.panels import box, panel, pill, recess
from scenes.kit.players import portrait
from scenes.kit.skin import LAPIS
from scenes.learn.rules.diagram import Diagram
from scenes.theme import ALERT_GROUND, BAD, GOLD, METAL, SUNLIGHT, TEXT
from scenes.ui.tree import paint_node

_FARM = Province(0, 4, 1, 0, 0, "Memphis", "farmland")
_OASIS = Province(0, 1, 2, 1, 1, "Dakhla", "oasis")
_TOMBS = Province(0, 1, 0, 0, 2, "Giza", "necropolis")
_TEMPLE = Province(1, 2, 3, 0, 0, "Dendera", "sanctuary")
_HAND = (0, 2, 4, 8)
_BID_SECONDS = 5
_COSTS_A_ROW, _COST_ROWS = 5, 3
_FLOOD_SECONDS = 2


def aim(diagram: Diagram) -> None:
    for kingdom, numeral in enumerate(cards.NUMERALS):
        x = 300.0 * (kingdom - 1)
        diagram.put(shadowed(cards.emblem("province-back", 250), 6), x, -240)
        diagram.put(words(numeral, 46, GOLD, Typeface.CARVED), x, -236)
        diagram.put(words(say(f"kingdom.{kingdom}"), 32, TEXT, Typeface.CARVED, 280), x, -80)
    diagram.put(panel(LAPIS, (1032, 390)), 0, 188)
    diagram.put(words(say("diagram.amunre.each"), 36, METAL, Typeface.CARVED, 900), 0, 40)
    steps = {
        "auctions": cards.province(_FARM, 170),
        "offering": cards.gold(0, 5, 160),
        "building": cards.emblem("pyramid", 130),
        "scoring": cards.emblem("scarab-points", 136),
    }
    for index, (step, sprite) in enumerate(steps.items()):
        x = 254 * (index - 1.5)
        diagram.put(shadowed(sprite, 5), x, 174)
        diagram.caption(f"amunre.{step}", x, 274, 230)
        if index:
            diagram.arrow(x - 127, 174)


def gold(diagram: Diagram) -> None:
    places = [
        GoldCard(0, card, GoldCardStyle.PICKED if card in _HAND else GoldCardStyle.PASSED_OVER)
        for card in GOLD_CARDS
    ]
    paint_node(diagram.canvas, diagram.area(0, -260, (1000, 160)), card_row(places), LAPIS)
    diagram.put(soft_oval((900, 560), SUNLIGHT, 0.4), 0, 70)
    for index, card in enumerate(_HAND):
        away = index - 1.5
        sprite = shadowed(rotated(cards.gold(0, card, 280), 9 * away), 8)
        diagram.put(sprite, 170 * away, 56 + 14 * away**2)
    total = f"{' + '.join(map(str, _HAND))} = {OPENING_GOLD}"
    diagram.put(shadowed(words(total, 72, METAL)), 0, 320)


def provinces(diagram: Diagram) -> None:
    diagram.put(soft_oval((1000, 900), SUNLIGHT, 0.35), 0, 0)
    card = diagram.area(0, 0, (600 * cards.PROVINCE_ASPECT, 600))
    diagram.put(shadowed(cards.province(_OASIS, 600), 10), 0, 0)
    marks = (
        ("pyramid", -392, -190, (20, 150)),
        ("field", 392, 20, (306, 450)),
        ("ankh", -392, 170, (160, 542)),
        ("caravan", 392, 230, (404, 542)),
    )
    for name, x, y, (across, down) in marks:
        diagram.label(f"amunre.{name}", x, y, (card.x + across, card.y + down))
        diagram.caption(f"amunre.{name}_does", x, y + 34, 280)


def auction(diagram: Diagram) -> None:
    clock = (diagram.now - 1) % _BID_SECONDS
    for x, card in ((-170, _FARM), (170, _TOMBS)):
        diagram.put(shadowed(cards.province(card, 380), 8), x, -170)
        diagram.put(box((108, 148), 12, LAPIS.recess, LAPIS.soft, opacity=0.6, dashed=True), x, 120)
    for seat, x in ((0, -440), (1, 440)):
        diagram.put(shadowed(portrait(seat, 130)), x, 300)
    slot, other = diagram.at(-170, 120), diagram.at(170, 120)
    mine, theirs = diagram.at(-310, 300), diagram.at(310, 300)
    knocked = arc(slot, theirs, progress_between(clock, 1.5, 2.3), 90)
    rival = arc(theirs, other, progress_between(clock, 3, 3.6)) if clock > 3 else knocked
    diagram.canvas.draw(shadowed(cards.gold(1, 1, 140), 5), rival)
    diagram.canvas.draw(
        shadowed(cards.gold(0, 4, 140), 5), arc(mine, slot, progress_between(clock, 1, 1.6))
    )
    shout = pill(words(say("amunre.outbid"), 32, fit=220), ALERT_GROUND, BAD, 54)
    diagram.put(shout, -170, 236, progress_between(clock, 1.5, 1.7))


def pharaoh(diagram: Diagram) -> None:
    for seat, (x, ankhs, verdict) in enumerate(((-350, 3, ""), (0, 5, "+1"), (350, 1, "−1"))):
        diagram.put(panel(LAPIS, (320, 470), GOLD if x == 0 else ""), x, 90)
        diagram.put(shadowed(portrait(seat, 170)), x, -30)
        diagram.put(row(*[cards.emblem("ankh", 56)] * ankhs, gap=0), x, 110)
        if verdict:
            diagram.caption(f"amunre.{'most' if x == 0 else 'fewest'}", x, 156, 290)
            diagram.put(cards.icon_count("scarab-points", verdict, 56, GOLD), x, 274)
    diagram.put(soft_oval((520, 420), SUNLIGHT, 0.7), 0, -260)
    diagram.put(cards.pharaoh_marker(190), 0, -260)


def offering(diagram: Diagram) -> None:
    level = 1 + int(diagram.now / _FLOOD_SECONDS) % len(FLOOD_LEVELS)
    nile.draw_gauge(
        diagram.canvas,
        diagram.area(306, -120, (400, 500)),
        diagram.numbers.flood,
        level,
        diagram.now,
    )
    diagram.put(panel(LAPIS, (400, 220)), 306, 260)
    harvest = (
        cards.emblem("field", 96),
        icon("next", 44, GOLD),
        cards.icon_count("coin", level, 76, GOLD),
    )
    diagram.put(row(*harvest, gap=20), 306, 260)
    _draw_favours(diagram)


def _draw_favours(diagram: Diagram) -> None:
    diagram.put(soft_oval((620, 420), SUNLIGHT, 0.5), -220, -240)
    for seat in range(2 if diagram.numbers.duel else 3):
        x = -220 + 130 * (seat - (0.5 if diagram.numbers.duel else 1))
        diagram.put(shadowed(cards.gold_back(seat, 160)), x, -280)
    diagram.put(shadowed(cards.emblem("altar", 126), 3), -220, -136)
    diagram.put(words(say("diagram.amunre.secret"), 30, GOLD, Typeface.BOLD, 440), -220, -116)
    favours = boards.favours(2 if diagram.numbers.duel else 3)
    paint_node(diagram.canvas, diagram.area(-220, 180, (580, 380)), favours, LAPIS)


def building(diagram: Diagram) -> None:
    estate = Estate((0, 4), tuple(Stack((card,)) for card in (_FARM, _OASIS, _TOMBS)))
    diagram.put(panel(LAPIS, (1032, 270)), 0, -250)
    diagram.put(words(say("diagram.amunre.income"), 36, METAL, Typeface.CARVED, 900), 0, -340)
    income = boards.income_sum(estate.income(2), 76)
    paint_node(diagram.canvas, diagram.area(0, -220, (940, 140)), income, LAPIS)
    diagram.put(panel(LAPIS, (1032, 476)), 0, 146)
    diagram.put(words(say("diagram.amunre.prices"), 36, METAL, Typeface.CARVED, 900), 0, -46)
    costs = list(enumerate(diagram.numbers.costs, 1))[: _COSTS_A_ROW * _COST_ROWS]
    rows = [costs[start : start + _COSTS_A_ROW] for start in range(0, len(costs), _COSTS_A_ROW)]
    lines = stacked(diagram.area(0, 180, (980, 356)), max(2, len(rows)), 12)
    for prices, line in zip(rows, lines, strict=False):
        for (count, cost), cell in zip(
            prices, centred_row(line, len(prices), 186, 12), strict=True
        ):
            size = cell.height * 0.33
            diagram.canvas.draw(recess(LAPIS, cell.size, LAPIS.rim[1]), cell.center)
            pyramids, price = (
                cards.icon_count("pyramid", count, size),
                cards.icon_count("coin", cost, size * 0.8, GOLD),
            )
            diagram.canvas.draw(pyramids, (cell.centerx, cell.centery - size * 0.62))
            diagram.canvas.draw(price, (cell.centerx, cell.centery + size * 0.66))


def points(diagram: Diagram) -> None:
    for x, card, height in ((-300, _TOMBS, 3), (0, _OASIS, 3), (300, _FARM, 2)):
        if height == 2:
            diagram.put(box((270, 410), 20, GOLD, GOLD, 4, opacity=0.16), x, -186)
        diagram.put(row(*[cards.emblem("pyramid", 60)] * height, gap=2), x, -334)
        diagram.put(shadowed(cards.province(card, 270), 6), x, -146)
    diagram.label("amunre.lowest", 300, 20)
    items = (
        ("pyramids", "pyramid", "+2"),
        ("fields", "field", "+1"),
        ("pharaoh", "pharaoh-marker", "+1"),
        ("fewest_ankhs", "ankh", "−1"),
    )
    lines = diagram.lines(diagram.area(0, 232, (900, 316)), len(items), 6)
    for (key, emblem, worth), line in zip(items, lines, strict=True):
        diagram.canvas.draw(cards.emblem(emblem, 50), (line.x + 50, line.centery))
        label = words(say(f"points.{key}"), 30, TEXT, Typeface.BODY, 620)
        diagram.canvas.draw(label, (line.x + 100, line.centery), "left")
        tally = cards.icon_count("scarab-points", worth, 44, GOLD)
        diagram.canvas.draw(tally, (line.right - 24, line.centery), "right")


def covering(diagram: Diagram) -> None:
    old = Stack((_TOMBS,))
    for x, stack in ((-290, old), (260, Stack((_TOMBS, _TEMPLE)))):
        estate = Estate(stacks=(stack,))
        diagram.put(shadowed(cards.stack(stack, 440), 8), x, -20)
        counts = (("pyramid", stack.pyramids), ("field", estate.fields), ("ankh", estate.ankhs))
        tallies = row(*(cards.icon_count(name, count, 50) for name, count in counts), gap=28)
        diagram.put(pill(tallies, LAPIS.recess, LAPIS.rim[0], 88), x, 290)
    diagram.arrow(-30, -20)
    diagram.label("amunre.still_count", 10, -330, diagram.at(98, -160))
