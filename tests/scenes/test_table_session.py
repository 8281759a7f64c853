"""A table's session needs no screen, and obeys its policy."""

from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import SeatKind
from game.match.table_access import TableAccess
from scenes.table.policy import TablePolicy
from scenes.table.session import TableSession
from tests.scenes.driver import plan


class Unseen:
    """Presents a session to nobody."""

    def __init__(self, context, seats, policy):
        self.match, self.refusals = plan("amunre", seats, pharaoh=0).deal(context.levels, 1), []
        self.refuse = self.refusals.append
        self.session = TableSession(context, TableAccess(self.match), policy, self)

    actor = property(lambda self: self.session.actor)

    def take_turns(self, moves):
        self.session.play_when_rested(moves)

    def seconds_for(self, event):
        return 0.1

    def nothing(self, *_):
        return []

    holds_for = cues_for = moods_at = suggest = follow_match = follow_timeline = nothing


def test_bots_play_a_game_to_the_policys_ending(driver):
    class Ending(TablePolicy):
        finished = False

        def finish(self, session):
            self.finished = True

    table = Unseen(driver.context, "easy,easy", policy := Ending())
    for _ in range(2000):
        table.session.update(1)
    assert (table.match.over, policy.finished) == (True, True)


def test_a_policys_objection_stops_a_legal_move(driver):
    class Strict(TablePolicy):
        def objection(self, move):
            return say("hint.not_now")

    table = Unseen(driver.context, "human,easy", Strict())
    table.session.submit(table.match.move_request(0).quick_answer())
    assert (table.match.length, table.refusals) == (0, [say("hint.not_now")])


def test_an_opponents_name_leaves_the_seat_with_them(driver):
    table = Unseen(driver.context, "human,1,2", TablePolicy())
    for seat, level in enumerate((Opponent.OWL, Opponent.LIONESS, SeatKind.HUMAN)):
        table.session.hand_over(seat, level)
    assert [seat.name for seat in table.match.seats] == ["Mira", "Sekhet", "Ramose"]
