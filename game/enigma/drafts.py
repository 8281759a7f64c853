"""What a player has half chosen while laying a tile. Every device edits it by the same rules."""

from game.base.errors import IllegalMoveError
from game.base.text import Phrase, phrase
from game.core.grid import Square
from game.enigma.face import Face, Spot, spots, turned
from game.enigma.laying import Laying, pending_payouts
from game.enigma.moves import Lay
from game.enigma.table import Table


class LayDraft:
    """The square, turn and token chosen so far.

    A change that the rules forbid raises `IllegalMoveError`, and leaves the draft as it was.
    """

    def __init__(self, table: Table, seat: int, previews: bool = True) -> None:
        self.table = table
        self.seat = seat
        self.previews = previews  # a journey's position leaves the counting to the player
        self.turn = 0
        self.laying: Laying | None = None
        self.token_spots: list[Spot] = []  # the cells that may take the token, the best first
        self._warned_of: Lay | None = None  # a move whose `missed_points` the player has been told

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
    def missed_points(self) -> int:
        """What another cell would score at once, if the token scores nothing where it stands."""
        if self.laying is None or self.token is None or not self.previews:
            return 0
        bare = self.laying.without_token().points(self.seat)
        return 0 if self.laying.points(self.seat) > bare else self._most_points() - bare

    @property
    def is_warned(self) -> bool:
        """Whether the token misses points, and the player has been told so."""
        return bool(self.laying and self.laying.move == self._warned_of and self.missed_points)

    def foreseen_points(self, seat: int) -> int:
        """Return what a seat is shown to score by the laying."""
        return self.laying.points(seat) if self.laying and self.previews else 0

    def place(self, square: Square) -> None:
        """Try the tile on a square. The token stays on its cell if the rules allow it there."""
        token = self.token
        laying = self._lay(Lay(self.seat, *square, self.turn))
        if token and token in self.token_spots:
            self.laying = laying.with_token(token)

    def set_move(self, move: Lay) -> None:
        """Replace the draft with a whole move, such as a hint's."""
        self._lay(move)
        self.turn, self._warned_of = move.turn, move

    def rotate(self, quarter_turns: int = 1) -> None:
        self.turn = (self.turn + quarter_turns) % 4
        if self.square:
            self.place(self.square)

    def toggle_token(self, spot: Spot) -> None:
        laying = self._placed()
        self.laying = laying.without_token() if spot == self.token else laying.with_token(spot)

    def next_token(self) -> None:
        """Move the token to the next best cell, or off the tile after the last."""
        self._placed()
        allowed = self.token_spots or spots(self.face)  # with no legal cell, the rules say why
        if not allowed:
            raise IllegalMoveError("enigma.no_cells")
        later = allowed[allowed.index(self.token) + 1 :] if self.token else allowed
        self.toggle_token(later[0] if later else allowed[-1])

    def confirm(self) -> Lay:
        """Return the move, or raise why not yet. A token that misses points is refused once."""
        move = self._placed().move
        if self.missed_points and not self.is_warned:
            self._warned_of = move
            raise IllegalMoveError("enigma.better_cell", count=self.missed_points)
        return move

    def prompt(self, name: str) -> Phrase:
        """Return what the player should do next, or what confirming would bring."""
        if self.laying is None:
            return phrase("enigma.prompt.place", name=name)
        if not self.previews:
            return phrase("enigma.prompt.confirm", name=name)
        if missed := self.missed_points:
            return phrase("enigma.prompt.better_cell", name=name, count=missed)
        points = self.laying.points(self.seat)
        if self.token is None and self.token_spots:
            if (most := self._most_points()) > points:
                return phrase("enigma.prompt.token_scores", name=name, count=most)
            if most == 0:
                return phrase(f"enigma.prompt.token.{self.table.scoring}", name=name)
        if points:
            return phrase("enigma.prompt.scores", name=name, count=points)
        if any(self.laying.token in payout.tokens for payout in self.laying.payouts):
            return phrase("enigma.prompt.token_idle", name=name)
        return phrase("enigma.prompt.confirm", name=name)

    def _lay(self, move: Lay) -> Laying:
        self.laying = Laying.of(self.table, self.table.holdings[self.seat].face, move)
        options = list(self.laying.token_options())
        if self.previews:
            options.sort(key=_worth, reverse=True)
        self.token_spots = [option.move.token for option in options if option.move.token]
        return self.laying

    def _placed(self) -> Laying:
        if self.laying is None:
            raise IllegalMoveError("enigma.square_first")
        return self.laying

    def _most_points(self) -> int:
        """Return what the tile scores with the token on the best cell."""
        return self._placed().with_token(self.token_spots[0]).points(self.seat)


def _worth(laying: Laying) -> tuple[int, float]:
    """Rank a token by its points now, and then by the points that wait for each square to fill."""
    seat, pending = laying.move.seat, pending_payouts(laying.board, laying.tokens)
    # Half a point stands for the cells that an open system may still gain.
    hopes = (
        (each.points(seat) + 0.5) / len(each.system.gaps) for each in pending if seat in each.owners
    )
    return laying.points(seat), sum(hopes)
