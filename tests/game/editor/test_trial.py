from concurrent.futures import Future

from game.base.paths import LEVELS
from game.editor.trial import GAMES_PER_DECK, Trial


class SlowWorker:
    """Answers each game with its seed, and two of them with nothing, as after an overrun."""

    def ask(self, task):
        future, overruns = Future(), task.seed == (2 if task.levels == LEVELS else 1)
        future.set_result(None if overruns else task.seed)
        return future

    def poll(self):
        pass


def test_a_game_that_takes_too_long_is_left_out_for_both_decks(tmp_path):
    trial = Trial("enigma", tmp_path, 2, "own")
    while trial.progress < 1:
        trial.advance(SlowWorker())
    assert trial.own == trial.shipped == [0, *range(3, GAMES_PER_DECK)]
