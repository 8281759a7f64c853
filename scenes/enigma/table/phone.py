"""Enigma's two decisions on a phone. Both show the views that the table itself shows."""

from game.base.errors import errors_shown_by
from game.base.text import Phrase, phrase
from game.core.move import Move
from game.enigma.drafts import LayDraft
from scenes.draw.canvas import Canvas
from scenes.enigma.map.lighting import claimed_squares
from scenes.enigma.map.map_view import MapView
from scenes.enigma.table.chambers import chamber_cards
from scenes.enigma.table.laying import LayView
from scenes.enigma.table.map_area import MapArea
from scenes.kit.players import seat_colour
from scenes.kit.skin import BRASS
from scenes.stack.phone_pane import Carried, PhonePane
from scenes.table.session import AnySession
from scenes.theme import Gap
from scenes.ui import Along, Column, FormFactor, Layers, Node, Plain, Prompt, Recess, Row

_TARGETS_A_TILE = 4  # a tile's cells lie a quarter of it apart, and each is a finger's target


class ChoosePane(PhonePane):
    skin = BRASS

    def __init__(self, canvas: Canvas, session: AnySession, seat: int) -> None:
        super().__init__((), canvas)
        self._session, self._seat, self._table = session, seat, session.table

    def build(self, form: FormFactor) -> Node:
        name_of, columns = self._session.name_of, 2 if form.is_tall else len(self._table.chambers)
        cards = chamber_cards(self._table, name_of, self._take, columns)
        return _page(
            self, self._seat, phrase("enigma.prompt.choose", name=name_of(self._seat)), cards
        )

    def _take(self, move: Move) -> None:
        with errors_shown_by(self.refuse):
            self._session.play(move)


class LayPane(PhonePane):
    """Shares its draft with the table, so that everybody sees the tile being tried."""

    skin = BRASS

    def __init__(self, canvas: Canvas, session: AnySession, draft: LayDraft) -> None:
        super().__init__((), canvas)
        self._session = session
        self.map = MapView(draft.table.scoring)
        self.lay = LayView(draft, self.map, self.focus, session.submit, self.refuse)
        self.map_area = MapArea(self.map, draft.table.board, lambda c: self.lay.draw_on_map(c, 0))
        self.map_area.lay = self.lay
        self.update(0)

    def build(self, form: FormFactor) -> Node:
        draft, side = self.lay.draft, _TARGETS_A_TILE * form.least_target
        hand = Row(
            Layers(self.lay.hand, width=side, height=side),
            Layers(self.lay.buttons(stacked=True), grow=1, least_width=3 * form.least_target),
        )
        body = Along(self.map_area.framed(form, Recess()), hand, grow=1)
        return _page(self, draft.seat, draft.prompt(self._session.name_of(draft.seat)), body)

    def watched(self) -> object:
        return self.lay.watched()

    def update(self, seconds: float) -> None:
        table = self.lay.draft.table
        self.map_area.aim(table.board, claimed_squares(table.board, table.tokens), None)

    def carried(self) -> Carried | None:
        return self.lay.carried()


def _page(pane: PhonePane, seat: int, prompt: Phrase, body: Node) -> Node:
    # The prompt's height is fixed, or the map would move whenever its words wrap.
    height = pane.form.least_target * (1.25 if pane.form.is_tall else 1)
    line = Prompt(prompt, seat, seat_colour(pane.canvas, seat), height=height)
    return Plain(Column(line, body, gap=Gap.TIGHT), padding=Gap.USUAL)
