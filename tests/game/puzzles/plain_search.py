"""Blind trial and error, which shares no search and no model with the game's solvers and grades.

It fills a puzzle in a fixed order, tries pieces in a random one, and counts the tries.
"""

from collections import Counter
from itertools import product

from game.core.grid import ALL_SIDES, beside, opposite, write_sides
from game.puzzles import polycubes, tangram
from game.puzzles.blocks import write_answer
from game.puzzles.kinds import is_solution
from game.puzzles.pipes import PIECE_WITH


class PlainSearch:
    def __init__(self, puzzle, rng, start=()):
        self.puzzle, self.rng, self.tries = puzzle, rng, 0
        self.solved = getattr(self, puzzle.kind)(list(start))

    def any_of(self, options, works):
        for option in self.rng.sample(options, len(options)):
            self.tries += 1
            if works(option):
                return True
        return False

    def weights(self, _):
        count, left = self.puzzle.count, len(self.puzzle.left)
        values = [*self.puzzle.left, *(-value for value in self.puzzle.right)]
        heads = product(range(count + 1), repeat=left + len(self.puzzle.right) - 1)
        fillings = [(*head, count - sum(head)) for head in heads if sum(head) <= count]
        return self.any_of(fillings, lambda ns: sum(map(int.__mul__, ns, values)) == 0)

    def shards(self, down):
        empty = self.puzzle.region.difference(*(tangram.covered(*shard[1:]) for shard in down))
        if len(down) == len(tangram.SET) or not empty:
            return len(down) == len(tangram.SET) and not empty
        x, y, side = min(empty)
        options = [
            (name, pose, (x - across, y - along))
            for name in Counter(tangram.SET) - Counter(shard[0] for shard in down)
            for pose in tangram.poses(name)
            for across, along, its_side in [min(tangram.covered(pose, (0, 0)))]
            if its_side == side and tangram.covered(pose, (x - across, y - along)) <= empty
        ]
        return self.any_of(options, lambda shard: self.shards([*down, shard]))

    def conduits(self, down):
        puzzle, layout = self.puzzle, {cell: sides for _, sides, cell in down}
        cell = next((cell for cell in puzzle.cells if cell not in layout), None)
        if cell is None:
            return is_solution(puzzle, [write_sides(layout[cell]) for cell in puzzle.cells])

        def suits(side, is_open):
            other = beside(cell, side)
            if other in layout:
                return is_open == (opposite(side) in layout[other])
            return other in puzzle.cells or is_open == ((cell, side) in puzzle.ports)

        left = Counter(puzzle.pieces) - Counter(pipe[0] for pipe in down)
        options = [
            (name, sides, cell)
            for sides, name in PIECE_WITH.items()
            if left[name] and all(suits(side, side in sides) for side in ALL_SIDES)
        ]
        return self.any_of(options, lambda pipe: self.conduits([*down, pipe]))

    def blocks(self, down):
        built = {name: polycubes.shifted(pose, place) for name, pose, place in down}
        letter = next((letter for letter in polycubes.SHAPES if letter not in built), None)
        if letter is None:
            return is_solution(self.puzzle, write_answer(built))
        target, taken = self.puzzle.target, polycubes.all_cubes(built)
        own = {square for square in target if target[square] == letter}
        options = [
            (letter, shape, (0, 0, 0))
            for shape in polycubes.placements(letter)
            if all((x, z) in own or (y and (x, z) in target) for x, y, z in shape)
            and own <= {(x, z) for x, _, z in shape}
            and taken.isdisjoint(shape)
        ]
        return self.any_of(options, lambda block: self.blocks([*down, block]))
