"""Whatever is done at set-up, the table stays one that can start."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.looks import PLAYER_PORTRAITS, Colour
from game.core.opponents import Opponent
from game.core.seats import comparable_name
from game.match.casting import opponent_seat
from game.solo.ready_table import first_table
from scenes.input.devices import Device, DeviceKind
from scenes.table.roster import Roster

STEPS = ("guest", "opponent", "replace", "remove", "join", "colour", "portrait")


def take(roster, step, number):
    place = roster.places[number % len(roster.places)]
    free = [each for each in Opponent if each not in roster.opponents]
    opponent = opponent_seat(free[number % len(free)])
    if step == "guest" and roster.has_room_for_a_person:
        roster.add(roster.guest())
    elif step == "opponent" and roster.has_room:
        roster.add(opponent)
    elif step == "replace":
        roster.reseat(place, opponent if place.seat.is_human else roster.guest())
    elif step == "remove" and roster.can_shrink:
        roster.remove(place)
    elif step == "join":
        roster.join(Device(DeviceKind.PAD, number))
    elif step == "colour":
        roster.choose_colour(place, colour := list(Colour)[number % len(Colour)])
        assert roster.look_of(place).colour is colour
    elif step == "portrait" and place.seat.is_human:
        roster.choose_portrait(place, portrait := PLAYER_PORTRAITS[number % len(PLAYER_PORTRAITS)])
        assert roster.look_of(place).portrait is portrait


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 29)), max_size=20))
def test_the_seats_stay_distinct_and_within_the_games_limits(driver, steps):
    players = driver.context.players
    roster = Roster(first_table("amunre", players).seats, {}, range(2, 6), players)
    for step in steps:
        take(roster, *step)
        count = len(roster.seats)
        colours, portraits = zip(*roster.looks[:count], strict=True)
        names = {comparable_name(seat.name) for seat in roster.seats}
        assert 2 <= count == len(names) == len(set(colours)) == len(set(portraits)) <= 5
        assert all(roster.seats[seat].is_human for seat in roster.devices)
        assert not any(map(roster.is_name_taken, roster.places))
