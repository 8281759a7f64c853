import re
from itertools import product
from random import Random

import pytest

from game.puzzles import tangram
from game.puzzles.blocks import structure_of
from game.puzzles.hints import Force
from game.puzzles.kinds import KINDS
from game.puzzles.polycubes import all_cubes, gaps
from tests.game.puzzles.samples import puzzle


def in_words(reason):
    return "".join(span.words for span in reason.text)


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_a_step_is_called_forced_only_if_no_solution_does_without_it(kind):
    rng, seen = Random(0), set()
    for _ in range(12):
        made = KINDS[kind].make(rng, 4)
        solutions = list(made.solutions())
        missing = [step for step in solutions[0] if step not in made.fixed]
        for step, reason in made.reasons(made.fixed, missing).items():
            assert (reason.force > Force.NONE) == all(step in each for each in solutions)
            seen.add(reason.force)
    assert len(seen) >= 2


def test_a_reason_names_the_socket():
    conduits = puzzle("conduits")
    corner, other = sorted(next(conduits.solutions()), key=lambda step: step.place)
    why = conduits.reasons((other,), [corner])
    assert in_words(why[corner]) == "Only this pipe suits the socket at the top left"


def test_a_reason_names_the_corner_that_the_last_shard_fills():
    shards = puzzle("shards")
    solution = next(shards.solutions())
    (last,) = (step for step in solution if (0, 0, 0) in tangram.covered(step.pose, step.place))
    why = shards.reasons(tuple(step for step in solution if step != last), [last])
    assert in_words(why[last]) == "Only this shard fits the corner at the top left"


def test_a_blocks_reason_names_the_blocks_that_all_its_other_places_spoil():
    rng, causes = Random(1), set()
    for _ in range(12):
        made = KINDS["blocks"].make(rng, 4)
        missing = [step for step in next(made.solutions()) if step not in made.fixed]
        options = made._search().options_after(made.fixed)
        for step, reason in made.reasons(made.fixed, missing).items():
            assert {step.name, *reason.others} <= set(re.findall(r"\b[A-Z]\b", in_words(reason)))
            causes.add(reason.key)
            if reason.force is not Force.DEAD_ENDS:
                continue
            is_crowded = reason.key == "elsewhere.no_room"
            names = (step.name, *reason.others) if is_crowded else [each.name for each in missing]
            places = ([o for o in options if o.name == name and o != step] for name in names)
            for blocks in product(*places):
                built = structure_of((*made.fixed, *blocks))
                cubes = all_cubes(built)
                if len(cubes) == sum(map(len, built.values())):
                    assert not is_crowded
                    assert any(gaps(built[name]) - cubes for name in reason.others)
    assert {"elsewhere.no_room", "elsewhere.gap", "elsewhere.own_gap"} <= causes
