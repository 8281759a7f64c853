"""A kingdom's points, itemised for every player."""

from collections.abc import Iterable, Iterator

from game.amunre.table import Table
from game.base.text import say
from scenes import theme
from scenes.amunre import boards, cards
from scenes.amunre.showing import Showing
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.pictures import Picture
from scenes.kit.players import portrait, symbol
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Aligned,
    Along,
    Child,
    Cluster,
    Column,
    FormFactor,
    Headline,
    Image,
    Layers,
    Node,
    Panel,
    Recess,
    Row,
    Text,
)

_COLUMNS = {**boards.POINT_EMBLEMS, "kingdom": "ornament-lotus", "total": "scarab-points"}


def columns_counted(showing: Showing) -> int:
    """Return how many columns show their points. They appear one after another."""
    return int(showing.progress() * len(_COLUMNS))


def score_stage(showing: Showing, form: FormFactor) -> Node:
    table = showing.after
    headings = (
        Column(
            Image(cards.emblem(emblem, TypeSize.HEADING)),
            boards.note(say(f"points.{key}")),
            gap=Gap.HAIR,
        )
        for key, emblem in _COLUMNS.items()
    )
    is_counted = columns_counted(showing) == len(_COLUMNS)  # or a note would give the winner away
    notes = (boards.note(text if is_counted else "", theme.GOLD) for text in _notes(showing))
    sheet = Column(
        Headline(say("amunre.points_of", kingdom=say(f"kingdom.{table.kingdom}"))),
        Layers(_line(None, headings, form), padding=(Gap.USUAL, 0), anchor="points"),
        *(_seat_line(showing, seat, form) for seat in table.order),
        *notes,
        gap=Gap.TIGHT,
    )
    return Aligned(Panel(sheet, width=Width.PAGE))


def _line(who: Child, cells: Iterable[Node], form: FormFactor) -> Node:
    """Return a name beside its figures, or above them on a tall screen."""
    figures = Row(*(Layers(cell, grow=1) for cell in cells), gap=Gap.TIGHT, grow=1)
    return Along(who if form.is_tall else Layers(who, width=Width.SIDEBAR), figures, gap=0)


def _seat_line(showing: Showing, seat: int, form: FormFactor) -> Node:
    """Return a seat's points, each above the count that it comes from."""
    table = showing.after
    estate, points = table.estates[seat], table.points[-1][seat]

    def count(name: str, value: int) -> Picture:
        return cards.icon_count(name, value, TypeSize.SMALL, LAPIS.soft)

    heights = words(
        " · ".join(map(str, estate.pyramids)), TypeSize.SMALL, LAPIS.soft, fit=IconSize.HUGE
    )
    entries = (
        (_signed(points.pyramids), heights),
        (_signed(points.fields), count("field", estate.fields)),
        (_signed(points.pharaoh), count("ankh", estate.ankhs)),
        (_signed(points.fewest_ankhs), count("ankh", estate.ankhs)),
        (words(f"= {points.total}", TypeSize.FIGURE, theme.GOLD), None),
        (
            words(str(table.scores[seat]), TypeSize.FIGURE, theme.GOLD),
            count("pyramid", sum(estate.pyramids)),
        ),
    )
    cells = (
        Cluster(
            Image(figure, alpha=index < columns_counted(showing), height=Height.TEXT_LINE),
            source and Image(source, height=IconSize.SMALL),
        )
        for index, (figure, source) in enumerate(entries)
    )
    who = Row(
        Image(portrait(seat, IconSize.LARGE), width=IconSize.LARGE),
        Image(symbol(seat, TypeSize.LARGE), width=TypeSize.LARGE),
        Text(showing.name_of(seat), TypeSize.LARGE, face=Typeface.CARVED, grow=1),
        gap=Gap.TIGHT,
    )
    return Recess(_line(who, cells, form), padding=(Gap.USUAL, Gap.TIGHT), anchor="points")


def _signed(points: int) -> Picture:
    text = f"{points:+}".replace("-", "−") if points else "0"
    colour = theme.BAD if points < 0 else theme.TEXT if points else LAPIS.soft
    return words(text, TypeSize.FIGURE, colour)


def _notes(showing: Showing) -> Iterator[str]:
    """Say which ties were settled, and how."""
    table = showing.after
    ankhs = [estate.ankhs for estate in table.estates]
    for key, seat in (("most", table.pharaoh), ("fewest", table.fewest_ankhs)):
        if ankhs.count(ankhs[seat]) > 1:
            yield say(f"amunre.tie.{key}", name=showing.name_of(seat))
    if table.in_last_kingdom and (key := tie_break(table)):
        winner = table.leader()
        pyramids = sum(table.estates[winner].pyramids)
        yield say(f"amunre.tie.{key}", name=showing.name_of(winner), count=pyramids)


def tie_break(table: Table) -> str:
    """Name what decides between the leaders at the end, or return "" if their points do."""
    ranks = [(s, sum(e.pyramids)) for s, e in zip(table.scores, table.estates, strict=True)]
    if ranks.count(max(ranks)) > 1:
        return "order"
    return "pyramids" if table.scores.count(max(table.scores)) > 1 else ""
