"""A human's move on the map before it is confirmed."""

from game.base.errors import IllegalMoveError
from game.base.text import Phrase, phrase
from game.core.grid import Square
from game.enigma.face import Face, Spot, spots, turned
from game.enigma.laying import Laying, pending_payouts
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
        self.warned_of: Lay | None = None  # a move whose `missed_points` the player has been told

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
        """The cells that may take the token, the best first."""
        options = (
            sorted(self.laying.token_options(), key=_worth, reverse=True) if self.laying else ()
        )
        return [option.move.token for option in options if option.move.token]

    @property
    def missed_points(self) -> int:
        """What another cell would score at once, if the token scores nothing where it stands."""
        if self.laying is None or self.token is None:
            return 0
        bare = self.laying.without_token().points(self.seat)
        if self.laying.points(self.seat) > bare:
            return 0
        return max(each.points(self.seat) for each in self.laying.token_options()) - bare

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
        self.turn, self.warned_of = move.turn, move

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
        """Move the token to the next best cell, or off the tile after the last."""
        allowed = self.token_spots or spots(self.face)  # with no legal cell, the rules say why
        later = allowed[allowed.index(self.token) + 1 :] if self.token else allowed
        if spot := later[0] if later else self.token:
            self.toggle_token(spot)

    def prompt(self, name: str) -> Phrase:
        if self.laying is None:
            return phrase("enigma.prompt.place", name=name)
        if missed := self.missed_points:
            return phrase("enigma.prompt.better_cell", name=name, count=missed)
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


def _worth(laying: Laying) -> tuple[int, float]:
    """Rank a token by its points now, and then by the points that wait for each square to fill."""
    seat, pending = laying.move.seat, pending_payouts(laying.board, laying.tokens)
    # Half a point stands for the cells that an open system may still gain.
    hopes = (
        (each.points(seat) + 0.5) / len(each.system.gaps) for each in pending if seat in each.owners
    )
    return laying.points(seat), sum(hopes)
