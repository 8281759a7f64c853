"""Players who know each move, and must make it on their phones alone."""

from itertools import zip_longest
from random import Random

from game.amunre import moves as amunre
from game.core.seats import SeatKind
from game.enigma import moves as enigma
from game.phones.addresses import Endpoint
from game.puzzles.session import PuzzlePhase
from scenes.amunre.together import OfferTogether
from scenes.enigma.race.scene import RaceScene
from scenes.table.results import ResultsScene
from tests.scenes import solving
from tests.scenes.driver import plan
from tests.scenes.phones.pages import PhonePlayer

NAMES = ("Mina", "Jo", "하늘", "Ruben", "Ada")


def sit_down(driver, game, pages, bots=(), seed=1, names=NAMES, **options):
    """Start a game as `play --phones` does, and let the pages join in the order of the seats."""
    if not driver.lobby.is_on:
        driver.lobby.switch_on(Endpoint())
    driver.app.table.expect(phones=True)
    seats = ",".join(["human"] * len(pages) + list(bots))
    driver.app.table.sit_down(plan(game, seats, **options).deal(driver.context.levels, seed))
    players = [
        PhonePlayer(driver, page.open().join(name), name)
        for page, name in zip(pages, names, strict=False)
    ]
    driver.app.update(driver.pause)
    return players


def table_of(driver):
    """The session of the game at the table."""
    return driver.stack.scenes[0].session


def make_move(player, move):
    pane = player.scene
    match move:
        case enigma.Choose():
            player.click(move.chamber)
        case enigma.Lay():
            _lay(player, pane, move)
        case amunre.PickHand() | amunre.Offer():
            for card in sorted(set(move.gold) ^ set(pane.decision.draft.picked)):
                press(player, f"gold-{card}")
            player.click("confirm")
        case amunre.Bid():
            card, lot = map(pane.tree.rect_of, (f"gold-{move.gold}", f"lot-{move.province}"))
            if player.rng.random() < 0.5:
                player.drag(card.center, lot.center)
            else:
                player.tap(card.center)
                player.tap(lot.center)
        case amunre.Cover():
            player.click(f"cover-{move.stack}")
        case amunre.Build():
            press(player, f"build-{move.pyramids}")
            player.click("confirm")


def gold_of(player):
    """The gold cards that a phone offers to choose from, the lowest first."""
    pane = player.scene
    names = {each.name for each in (*pane.controls(), *pane.spots())}
    return sorted(int(name[5:]) for name in names if name.startswith("gold-"))


def press(player, name):
    player.tap(player.scene.tree.rect_of(name).center)


def _lay(player, pane, move):
    def square():
        return pane.map.camera.point_of((move.x, move.y))

    if not pane.map.camera.shows((move.x, move.y)):
        press(player, "fit")
    if player.rng.random() < 0.5:
        player.drag(pane.lay.hand.rect.center, square())
    else:
        player.tap(square())
    for _ in range(move.turn):
        press(player, "turn")
    while pane.lay.draft.token != move.token:
        press(player, "token")
    if pane.lay.draft.missed_points:
        press(player, "confirm")
    player.click("confirm")


def racers(driver, players):
    return [players[seat] for seat in driver.scene.live_race.clock.seats]


def reach_puzzles(driver, players):
    live_race = driver.scene.live_race
    players[0].wait()
    for player in racers(driver, players):
        press(player, "ready")
    players[0].wait_until(lambda: live_race.phase is PuzzlePhase.SOLVING)
    return live_race


def put(player, step):
    solving.put_piece(
        player, solving.bench_of(player.scene), *step, by_dragging=player.rng.random() < 0.5
    )


def finish_race(driver, players):
    """All put in a piece in turn until every puzzle is solved."""
    racing, live_race = racers(driver, players), driver.scene.live_race
    for steps in zip_longest(
        *(solving.wanted_layout(solving.bench_of(each.scene)) for each in racing)
    ):
        for player, step in zip(racing, steps, strict=True):
            if step:
                put(player, step)
    assert all(runner.solved_ms is not None for runner in live_race.runners)


def play_until(driver, players, done):
    """Play every human seat by rules of thumb, checking that each move is made as meant."""
    rng, match = Random(0), driver.match
    for _ in range(4000):
        players[0].wait()
        if done():
            return
        scene = driver.scene
        deciding = [seat for seat, player in enumerate(players) if not player.standby]
        if isinstance(scene, RaceScene):
            if scene.phase is PuzzlePhase.BRIEFING:
                reach_puzzles(driver, players)
                finish_race(driver, players)
        elif deciding:
            players[0].wait()
            move, made = (
                match.game.quick_move(match.view(deciding[0]), SeatKind.HARD, rng),
                match.length,
            )
            make_move(players[move.seat], move)
            assert match.record.moves[made] == move.to_json()
        elif "reply" in players[-1].targets():
            players[-1].click("reply")
    raise AssertionError("the game does not move on")


def play_to_the_end(driver, players):
    play_until(driver, players, lambda: isinstance(driver.scene, ResultsScene))


def start_race(driver, pages, **options):
    players = sit_down(driver, "enigma", pages, first=0, **options)
    choose_chambers(driver, players)
    return players


def choose_chambers(driver, players):
    """A fourth player is given the chamber that is left."""
    for player, chamber in zip(players, ("shards", "conduits", "blocks"), strict=False):
        player.wait_until(lambda player=player: not player.standby)
        player.wait()
        player.click(chamber)
    players[0].wait_until(lambda: isinstance(driver.scene, RaceScene))


def start_offering(driver, pages, **options):
    players = sit_down(driver, "amunre", pages, **options)
    play_until(driver, players, lambda: isinstance(driver.scene, OfferTogether))
    players[0].wait()
    return players
