"""The workbench of the toy puzzle."""

from pygame import Vector2

from scenes import theme
from scenes.kit.panels import box
from scenes.puzzles.benches import KindScreens, Miniature
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.piece import Piece

_PITCH = 130  # from one place to the next


def pillar(height):
    return box((70, 20 + 6 * height), 8, theme.GILT)


def socket():
    return box((_PITCH - 20, 200), 12, theme.NIGHT)


class StairsBench(Bench):
    def make_pieces(self):
        return [Piece(str(height), None) for height in self.puzzle.heights]

    def slots(self):
        pairs, odd = divmod(len(self.pieces), 2)
        return self.tray_slots([2] * pairs + [1] * odd)

    def centre_of(self, piece, place):
        return self.area.center + Vector2((place - (len(self.pieces) - 1) / 2) * _PITCH, 0)

    def stops(self, piece):
        taken = {other.place for other in self.placed if other is not piece}
        return {place: (place, 0) for place in range(len(self.pieces)) if place not in taken}

    def landing(self, piece, centre):
        return next((place for place in self.stops(piece) if self._is_at(place, centre)), None)

    def piece_at(self, point):
        return next((piece for piece in self.placed if self._is_at(piece.place, point)), None)

    def sprite(self, piece, in_tray):
        return pillar(int(piece.name))

    def draw_board(self, canvas, now):
        for place in range(len(self.pieces)):
            canvas.draw(socket(), self.centre_of(None, place))
        for piece, place in self.resting:
            canvas.draw(self.sprite(piece, in_tray=False), self.centre_of(piece, place))

    def _is_at(self, place, point):
        return self.centre_of(None, place).distance_to(point) < _PITCH / 2


SCREENS = KindScreens(StairsBench, lambda: Miniature((), [pillar(10)], socket()))
