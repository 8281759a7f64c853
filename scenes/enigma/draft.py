"""A human's move on the map before it is confirmed."""

from game.base.errors import IllegalMoveError
from game.base.text import Phrase, phrase
from game.core.grid import Square
from game.enigma.face import Face, Spot, spots, turned
from game.enigma.laying import Laying
from game.enigma.moves import Lay
from game.enigma.table import Table
from scenes import sound
from scenes.sound import Cue


class Draft:
    """The square, turn and token chosen so far.

    A change that the rules forbid raises `IllegalMoveError`, and leaves the draft as it was.
    """

    def __init__(self, table: Table, seat: int) -> None:
        self.table = table
        self.seat = seat
        self.turn = 0
        self.laying: Laying | None = None

    @property
    def face(self) -> Face:
        return turned(self.table.holdings[self.seat].face, self.turn)

    @property
    def square(self) -> Square | None:
        return (self.laying.move.x, self.laying.move.y) if self.laying else None

    @property
    def token(self) -> Spot | None:
        return self.laying.move.token if self.laying else None

    @property
    def token_spots(self) -> list[Spot]:
        options = self.laying.token_options() if self.laying else ()
        return [option.move.token for option in options if option.move.token]

    def place(self, square: Square) -> None:
        token = self.token
        face = self.table.holdings[self.seat].face
        self.laying = Laying.of(self.table, face, Lay(self.seat, *square, self.turn))
        if token and token in self.token_spots:
            self.laying = self.laying.with_token(token)
        sound.play(Cue.SNAP)

    def set_move(self, move: Lay) -> None:
        """Replace the draft with a whole move, such as a hint's."""
        self.laying = Laying.of(self.table, self.table.holdings[self.seat].face, move)
        self.turn = move.turn

    def rotate(self, quarter_turns: int = 1) -> None:
        self.turn = (self.turn + quarter_turns) % 4
        if self.square:
            self.place(self.square)
        else:
            sound.play(Cue.TURN)

    def toggle_token(self, spot: Spot) -> None:
        if self.laying is None:
            raise IllegalMoveError("enigma.square_first")
        self.laying = (
            self.laying.without_token() if spot == self.token else self.laying.with_token(spot)
        )
        sound.play(Cue.TOKEN)

    def next_token(self) -> None:
        """Move the token to the next cell that may take it, or off the tile after the last."""
        allowed = self.token_spots or spots(self.face)  # with no legal cell, the rules say why
        later = [spot for spot in allowed if self.token is None or spot > self.token]
        if spot := later[0] if later else self.token:
            self.toggle_token(spot)

    def prompt(self, name: str) -> Phrase:
        if self.laying is None:
            return phrase("enigma.prompt.place", name=name)
        points = self.laying.points(self.seat)
        if self.token is None:
            best = max((each.points(self.seat) for each in self.laying.token_options()), default=-1)
            if best > points:
                return phrase("enigma.prompt.token_scores", name=name, count=best)
            if best == 0:
                return phrase(f"enigma.prompt.token.{self.table.scoring}", name=name)
        if points:
            return phrase("enigma.prompt.scores", name=name, count=points)
        if any(self.laying.token in payout.tokens for payout in self.laying.payouts):
            return phrase("enigma.prompt.token_idle", name=name)
        return phrase("enigma.prompt.confirm", name=name)
