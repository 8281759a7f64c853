from random import Random

import pytest

from game.puzzles import tangram
from game.puzzles.hints import Force
from game.puzzles.kinds import KINDS
from game.puzzles.polycubes import shifted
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


def test_a_blocks_reason_names_it_and_the_block_that_its_other_places_shut_out():
    rng, causes = Random(1), set()
    for _ in range(12):
        made = KINDS["blocks"].make(rng, 4)
        missing = [step for step in next(made.solutions()) if step not in made.fixed]
        options = made._search().options_after(made.fixed)
        for step, reason in made.reasons(made.fixed, missing).items():
            assert f" {step.name} block" in in_words(reason)
            causes.add(reason.key)
            rivals = (each for each in options if each.name == step.name and each != step)
            for rival in rivals if reason.other else ():
                room = (shifted(o.pose, o.place) for o in options if o.name == reason.other)
                assert all(cubes & shifted(rival.pose, rival.place) for cubes in room)
    assert {"elsewhere.no_room", "elsewhere.gap"} <= causes
