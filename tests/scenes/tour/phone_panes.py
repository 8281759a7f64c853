"""What phones show, late in a game with the most seats and the longest names.

A walk yields each pane's name and the player who holds it.
"""

from contextlib import ExitStack, closing
from dataclasses import replace

from game.base.reading import Parsed
from game.core.devices import DeviceKind, DeviceName
from game.match.match import Match
from game.match.registry import GAMES
from game.phones.addresses import Endpoint
from scenes.amunre.showing import Showing
from scenes.stack import routes
from tests.scenes.driver import Driver
from tests.scenes.phones import playing
from tests.scenes.phones.pages import PhonePlayer, SocketPage, patient_server
from tests.scenes.repeats import remembering_results
from tests.scenes.tour.games import NAMES, played

PARTS = (*GAMES, "race")
_RACE_MOVES = ("solve", "give_up")


def panes(part, folder):
    with ExitStack() as stack:
        stack.enter_context(patient_server())
        stack.enter_context(remembering_results())
        driver = stack.enter_context(closing(Driver(folder)))
        pages = [stack.enter_context(closing(SocketPage(driver))) for _ in range(4)]
        walk = _race(driver, pages) if part == "race" else _table(driver, part, pages[0])
        for name, player in walk:
            yield f"phone-{part}-{name}", player


def _table(driver, game, page):
    driver.lobby.switch_on(Endpoint())
    player = PhonePlayer(driver, page.open().join(NAMES[0]), NAMES[0])
    yield "no-seat", player
    record = played(game, ",".join(["human"] * max(GAMES[game].seat_counts))).record
    seen = set(_RACE_MOVES)
    for length, move in reversed(list(enumerate(record.moves))):
        if move["seat"] == 0 and move["do"] not in seen:
            _sit_down(driver, record, length)
            for _ in range(3):
                player.wait()
            had_a_choice = all(made["seat"] for made in driver.match.record.moves[length:])
            if had_a_choice and not player.standby:
                seen.add(move["do"])
                yield move["do"], player
    assert seen >= {move["do"] for move in record.moves}
    if game == "amunre":
        for name, is_in_turn in (("outbid", True), ("outbid-waiting", False)):
            _sit_down(driver, record, _moves_until_outbid(record, is_in_turn))
            player.wait()
            yield name, player
    lengths = range(len(record.moves) * 2 // 3, len(record.moves))
    _sit_down(driver, record, next(n for n in lengths if 0 not in _after(record, n).waiting))
    yield "waiting", player
    _sit_down(driver, record, len(record.moves))
    driver.go(routes.GameOver())
    yield "results", player


def _moves_until_outbid(record, is_in_turn):
    match = _after(record, 0)
    for move in record.moves:
        match.play(match.game.read_move(Parsed(move)))
        shown = Showing(match.view(None).table, 0, str, history=match.history)
        if shown.beating_bid and (match.waiting == (0,)) == is_in_turn:
            return match.length
    raise AssertionError("the first seat is never outbid")


def _after(record, length):
    return Match(replace(record, moves=record.moves[:length]))


def _sit_down(driver, record, length):
    driver.app.table.expect({0: DeviceName(DeviceKind.PHONE, 1)})
    driver.app.table.sit_down(_after(record, length))
    driver.app.update(0)


def _race(driver, pages):
    players = playing.start_race(driver, pages, seed=4, names=NAMES)
    for seat, player in enumerate(players):
        yield f"briefing-{seat}", player
    playing.reach_puzzles(driver, players)
    for seat, player in enumerate(players):
        yield f"solving-{seat}", player
    pages[0].leave()
    yield "waiting-for-a-phone", players[1]
