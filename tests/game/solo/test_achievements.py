from dataclasses import replace

from game.core.opponents import Opponent
from game.enigma import CHAMBERS
from game.match.match import Match
from game.solo.achievements import IN_A_GAME, Performance
from game.solo.milestones import OVER_TIME, award
from game.storage.history import PlayedGame, Rating
from tests.game.support import EXAMPLES, example, replay


def earned(match, seat):
    return {name for name, test in IN_A_GAME.items() if test(Performance(match, seat))}


def test_one_games_feats_are_never_earned_in_the_other():
    enigma = {"surge", "steady_hand", "glass_turner", "enigma_adept", "enigma_master"}
    for name in EXAMPLES:
        match = replay(example(name))
        for seat in range(len(match.seats)):
            feats = earned(match, seat)
            assert ("first_win" in feats) == (seat in match.result.winners)
            assert not feats & ({"dynasty", "granary", "favoured"} if "enigma" in name else enigma)


def test_beating_the_queen_counts_as_beating_the_priest_too():
    record = replay(example("amunre-2")).record
    for rival, wanted in (
        ("4", set()),
        ("5", {"amunre_adept"}),
        ("8", {"amunre_adept", "amunre_master"}),
    ):
        match = Match(
            replace(record, seats=tuple(s.played_by(Opponent(rival)) for s in record.seats))
        )
        assert earned(match, match.result.winners[0]) & {"amunre_adept", "amunre_master"} == wanted


def test_feats_over_time_are_earned_once_and_not_by_help_or_luck(players):
    history = players.history()
    for kind in CHAMBERS:
        history.record_solve(kind, 5, 1000, "practice", assisted=True)
        history.record_rating(kind, Rating(1700, 300))
    for each in Opponent:
        history.record_game(PlayedGame("enigma", each, 2, 15, won=True, rated=False), [each])
    assert award(history, OVER_TIME, history) == ["first_game"]
    for kind in CHAMBERS:
        history.record_solve(kind, 5, 60_000, "practice")
        history.record_rating(kind, Rating(1450, 90))
    for each in Opponent:
        history.record_game(PlayedGame("amunre", each, 2, 15, won=True, rated=True), [each])
    assert award(history, OVER_TIME, history) == [
        "first_solves",
        "every_kind",
        "winning_run",
        "all_eight",
        "all_rounder",
        "fiendish",
    ]
    assert award(history, OVER_TIME, history) == []
