"""The options of the table that is being set up, as the game's descriptor lists them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.base.text import say, shortened
from game.core.options import Choice, Number
from game.match.registry import GAMES
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import confirm
from scenes.stack.scene import Scene
from scenes.table.roster import Place, Roster
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Button,
    Child,
    Choices,
    Cluster,
    Column,
    FormFactor,
    Icon,
    Node,
    PanelButton,
    Paragraph,
    Row,
    Text,
    labelled,
    main_button,
)

_LOTS = "drawn"
_TALL_COLUMNS = 3  # of choices that have words


class OptionRow(NamedTuple):
    label: str
    meaning: str  # of what is chosen
    control: Node


class TableOptions:
    """A game whose options need more than a row of choices extends this."""

    def __init__(self, game: str, roster: Roster, last: Mapping[str, Any]) -> None:
        self.game = GAMES[game]
        self.roster = roster
        listed = (each for each in self.game.options.values() if isinstance(each, Choice | Number))
        self.offered = {each.key: each for each in listed if _values_of(each)}
        self.values = {key: last.get(key, each.usual) for key, each in self.offered.items()}
        first = last.get(self.game.first_option)
        self._first: Place | None = None if first is None else roster.places[first]

    @property
    def first(self) -> int | None:
        """The seat that begins, or None if lots are drawn."""
        places = self.roster.places
        return places.index(self._first) if self._first in places else None

    def chosen(self) -> dict[str, Any]:
        """Return the options as a configuration holds them."""
        first = {} if self.first is None else {self.game.first_option: self.first}
        return {**self.values, **first}

    def applies(self, key: str) -> bool:
        return True

    def name_of(self, key: str, value: object) -> str:
        return say(f"{key}.{value}.name") if isinstance(value, str) else str(value)

    def meaning_of(self, key: str, value: object) -> str:
        return say(f"{key}.{value}.meaning") if isinstance(value, str) else ""

    def rules(self) -> Iterator[Node]:
        """Yield each choice between sets of rules, for the first page."""
        for key in self._keys(are_rules=True):
            yield Row(*(self._rule_card(key, value) for value in _values_of(self.offered[key])))

    def rows(self, scene: Scene, form: FormFactor) -> Iterator[OptionRow]:
        """Yield all other options. `scene` can open a dialog for one of them."""
        names = {_LOTS: say("setup.drawn")} | {
            str(index): shortened(seat.shown_name) for index, seat in enumerate(self.roster.seats)
        }
        chosen = _LOTS if self.first is None else str(self.first)
        first = Choices("first", names, chosen, self._choose_first, worded_columns(form))
        yield OptionRow(self._first_label, "", first)
        for key in self._keys(are_rules=False):
            value, choose = self.values[key], partial(self.values.__setitem__, key)
            labels = {each: self.name_of(key, each) for each in _values_of(self.offered[key])}
            columns = worded_columns(form) if isinstance(value, str) else 0
            choices = Choices(key, labels, value, choose, columns)
            yield OptionRow(say(f"setup.{key}"), self.meaning_of(key, value), choices)

    def summary(self) -> Iterator[str]:
        """Yield a few words for each option of `rows` that is not as usual."""
        if self.first is not None:
            yield differing(self._first_label, shortened(self.roster.seats[self.first].shown_name))
        for key in self._keys(are_rules=False):
            if (value := self.values[key]) != self.offered[key].usual:
                yield differing(say(f"setup.{key}"), self.name_of(key, value))

    @property
    def _first_label(self) -> str:
        return say(f"setup.{self.game.first_option}")

    def _keys(self, are_rules: bool) -> list[str]:
        offered = self.offered.items()
        return [key for key, each in offered if each.is_rule == are_rules and self.applies(key)]

    def _choose_first(self, seat: str) -> None:
        self._first = None if seat == _LOTS else self.roster.places[int(seat)]

    def _rule_card(self, key: str, value: object) -> Node:
        is_chosen = value == self.values[key]
        colour = theme.ENERGY if is_chosen else theme.TEXT
        name = self.name_of(key, value)
        if not isinstance(value, str):  # a bare number says nothing
            name = differing(say(f"setup.{key}"), name)
        title = Row(
            Icon("confirm", colour=colour) if is_chosen else None,
            Text(name, TypeSize.LARGE, colour, Typeface.BOLD),
            height=Height.TEXT_LINE,
        )
        return PanelButton(
            f"{key}-{value}",
            partial(self.values.__setitem__, key, value),
            Column(title, Paragraph(self.meaning_of(key, value), TypeSize.SMALL), gap=Gap.HAIR),
            chosen=is_chosen,
            grow=1,
        )


def differing(label: str, value: str) -> str:
    return say("setup.differs", option=label, value=value)


def worded_columns(form: FormFactor) -> int:
    """Return the `columns` for choices that are words, of which a tall pane holds few in a row."""
    return _TALL_COLUMNS if form.is_tall else 0


def _values_of(option: Choice | Number) -> Sequence[object]:
    return option.values if isinstance(option, Choice) else option.offered


class OptionsDialog(Dialog):
    least_width = Width.WIDE_DIALOG
    most_width = Width.PAGE

    def __init__(self, context: Context, skin: Skin, options: TableOptions) -> None:
        super().__init__(context, skin)
        self._options = options

    def heading(self) -> str:
        return say("setup.more")

    def content(self, form: FormFactor) -> Node:
        rows = ((self._label(row), row.control) for row in self._options.rows(self, form))
        return labelled(form, rows, Width.SIDEBAR)

    def buttons(self) -> Sequence[Child]:
        clear = Button("clear-wins", say("setup.clear_wins"), self._ask_to_clear, aside=True)
        has_wins = any(player.wins for player in self.settings.evening.players)
        done = main_button("close", say("keyboard.done"), self.back, "confirm")
        return clear if has_wins else None, done

    def _label(self, row: OptionRow) -> Node:
        meaning = Paragraph(row.meaning, TypeSize.CAPTION, self.skin.soft) if row.meaning else None
        return Cluster(Text(row.label, colour=theme.GOLD), meaning)

    def _ask_to_clear(self) -> None:
        confirm(self, "clear_wins", self._clear_wins)

    def _clear_wins(self) -> None:
        self.settings.evening = self.settings.evening.without_wins()
