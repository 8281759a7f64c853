"""Blocks that must also match a view from above.

A second view alone makes blocks easier, since it gives the depth away. So some squares of both
views are blank: a block must be there, but they do not say which.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.puzzles import stock
from game.puzzles.blocks import BlockFit, Blocks, read_answer, structure_of
from game.puzzles.grading import HARDER_BANDS, HARDER_GRADES
from game.puzzles.pictures import BLANK, BlockPicture, picture_of, read_picture, shows, view_of
from game.puzzles.polycubes import DEPTH, Projection, front_view, top_view
from game.puzzles.search import Arrangement, SolutionSearch, options_by_key

_STOCK_SHARE = (50, 100)
_BLANK_SHARES = {6: (45, 55, 65), 7: (65, 75)}  # by grade, the percentages of squares to try


@dataclass(frozen=True)
class TwoViewBlocks(Blocks):
    grades: ClassVar[range] = HARDER_GRADES
    marker_key: ClassVar[str] = "above"
    above: BlockPicture  # the back row, and then the front row

    @property
    def top_target(self) -> Projection:
        return view_of(self.above)

    def check(self, answer: object) -> None:
        super().check(answer)
        if not shows(top_view(read_answer(answer)), self.top_target):
            raise IllegalMoveError("wrong.above")

    def mirrored(self) -> Self:
        return replace(super().mirrored(), above=tuple(row[::-1] for row in self.above))

    def canonical_form(self) -> object:
        return min((each.picture, each.above) for each in (self, self.mirrored()))

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        picture, above = (read_picture(node[key], with_blanks=True) for key in ("picture", "above"))
        if (len(above[0]), len(above)) != (len(picture[0]), DEPTH):
            raise node["above"].fault("data.bad_above")
        return cls(picture, above)

    def _write(self) -> Json:
        return {**super()._write(), "above": list(self.above)}

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        plain = Blocks.from_line(stock.draw(cls.kind, rng, _STOCK_SHARE)).oriented(rng.randrange(2))
        built = structure_of(rng.choice(list(plain.solutions())))
        return cls(plain.picture, picture_of(top_view(built), len(plain.picture[0]), DEPTH))

    def _at_grade(self, grade: int, rng: Random) -> Self | None:
        """Blank more and more squares, until the puzzle is hard enough."""
        front, top, width = self.target, self.top_target, len(self.picture[0])
        squares = [(view, square) for view in (front, top) for square in view]
        rng.shuffle(squares)
        least, most = HARDER_BANDS[grade]
        for percent in _BLANK_SHARES[grade]:
            for view, square in squares[: len(squares) * percent // 100]:
                view[square] = BLANK
            picture = picture_of(front, width, len(self.picture))
            puzzle = replace(self, picture=picture, above=picture_of(top, width, DEPTH))
            if puzzle.effort.seconds >= least:
                return puzzle if puzzle.effort.seconds < most else None
        return None

    def _spots(self) -> list[BlockFit]:
        """Keep the spots where a block covers all its squares of the view from above, too."""
        target, spots = self.top_target, []
        for spot in super()._spots():
            own = {square for square, seen in target.items() if seen == spot.placement.name}
            if own <= {(x, y) for x, y, _ in spot.cubes} <= target.keys():
                spots.append(spot)
        return spots

    def _search(self) -> SolutionSearch:
        """Add that each square of either view needs a block, and which one is seen there."""
        search, spots = super()._search(), self._spots()
        behind = options_by_key({(x, z) for x, _, z in spot.cubes} for spot in spots)
        beneath = options_by_key({(x, y) for x, y, _ in spot.cubes} for spot in spots)
        front, top = self.target, self.top_target

        def accepts(blocks: Arrangement) -> bool:
            built = structure_of(blocks)
            is_right = shows(front_view(built), front) and shows(top_view(built), top)
            return is_right and search.accepts(blocks)

        needs = [behind[square] for square in front] + [beneath[square] for square in top]
        return replace(search, needs=needs, accepts=accepts)
