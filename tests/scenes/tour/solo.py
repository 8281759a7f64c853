"""The player's page, the rated run, the journey and the choice of an opponent."""

from random import Random

from game.core.looks import PLAYER_PORTRAITS
from game.core.opponents import Opponent
from game.solo.achievements import ACHIEVEMENTS
from game.solo.rated_run import RUN, RatedPuzzle, puzzle_for
from game.solo.ratings import NEWCOMER
from game.storage.history import PlayedGame, Rating
from game.storage.players import MOST_PLAYERS
from scenes.app.greeting import greet
from scenes.solo.position import VerdictDialog
from scenes.stack import routes
from scenes.stack.routes import RatedRunOver
from scenes.table.results import ResultsScene
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.driver import plan
from tests.scenes.tour.games import NAMES


def walk(driver):
    greet(driver.app.context)
    driver.wait()
    yield "welcome"
    go(driver, "skip", "player")
    yield "new-player"
    go(driver, "players", "add", "name")
    driver.type(NAMES[0])
    go(driver, "done")
    yield "whose-history"
    driver.scene.back()
    driver.wait()
    go(driver, "close", "close")
    _play_for_a_month(driver.data)
    yield from _page(driver)
    yield from _rated_run(driver)
    yield from _opponents(driver)


def _play_for_a_month(data):
    players, rng = data.players, Random(1)
    for number in range(MOST_PLAYERS - 2):
        players.add(f"선수 {number}", PLAYER_PORTRAITS[number % 5])
    players.choose(players.add(NAMES[0], PLAYER_PORTRAITS[2]))
    for number in range(40):
        won, rival = rng.random() < 0.6, rng.choice(list(Opponent))
        data.players.history().record_game(
            PlayedGame("amunre", str(number), 2, 12, won, True), [rival]
        )
        strength = 900 + 10 * number + rng.gauss(0, 30)
        data.players.history().record_rating("amunre", Rating(strength, 60 + 300 / (1 + number)))
    data.players.history().record_rating("weights", Rating(1234, 200))
    for name in ACHIEVEMENTS[::2]:
        data.players.history().record_achievement(name)


def _page(driver):
    go(driver, "tab-results")
    yield "results"
    go(driver, "players")
    yield "players"
    go(driver, "close", "edit")
    yield "profile"
    go(driver, "remove")
    yield "remove"
    go(driver, "no", "close", "tab-achievements")
    yield "achievements"
    go(driver, "page-next")
    driver.app.solo.announcements.add(driver.data.players.current, "amunre_master")
    driver.wait(1)
    yield "announcement"
    driver.wait(5)


def _rated_run(driver):
    go(driver, "back")
    yield "title"
    go(driver, "puzzles", "rated")
    yield "rated-briefing"
    win(driver, 12)
    yield "rated-solved"
    go(driver, "next")
    begin(driver)
    yield "rated"
    run = driver.scene
    go(driver, "menu", "leave")
    yield "rated-leave"
    go(driver, "yes")
    puzzles = (puzzle_for(kind, NEWCOMER, Random(1), ()) for kind in RUN)
    driver.go(RatedRunOver(tuple(RatedPuzzle(run.history, each) for each in puzzles)))
    driver.wait()
    yield "rated-over"
    driver.app.solo.announcements.waiting.clear()


def _opponents(driver):
    config = plan("amunre", "human,8,3,6,2")
    driver.go(routes.Setup("amunre", config))
    driver.wait()
    yield "setup"
    go(driver, "seat-2")
    yield "opponents"
    go(driver, "back", "start")
    yield "greeting-amunre"
    while not driver.match.under_way:
        driver.match.play(driver.match.move_request(driver.match.waiting[0]).quick_answer())
    driver.go(routes.Setup("amunre", config))
    driver.wait()
    go(driver, "start")
    yield "left-unfinished"
    go(driver, "yes")
    driver.go(routes.NewGame(plan("enigma", "human,2,3,1", goal=3, first=0, grade=1)))
    driver.wait()
    yield "greeting-enigma"
    while not driver.match.over:
        driver.match.play(driver.match.move_request(driver.match.waiting[0]).quick_answer())
    driver.go(routes.GameOver())
    assert isinstance(driver.scene, ResultsScene)
    driver.app.solo.announcements.waiting.clear()
    driver.wait(3)
    yield "rated-results"


def journey(driver):
    driver.go(routes.Journey())
    driver.wait()
    yield "lesson"
    for name, index in (("enigma", 1), ("amunre", 7)):
        go(driver, f"stop-{index}", "play")
        yield f"position-{name}"
        go(driver, "menu")
        yield f"position-pause-{name}"
        go(driver, "resume")
        position = driver.scene.session.policy.position
        while not isinstance(driver.scene, VerdictDialog):
            if driver.scene.actor is not None:
                driver.scene.submit(next(position.solutions()))
            driver.wait(1)
        yield f"verdict-{name}"
        driver.wait()
        go(driver, "next")
    yield "region-1"
    for number, stop in enumerate((2, 5, 7, 4, 5, 0, 5), 2):
        go(driver, "region-next")
        if driver.scene.region.stops[stop] is not driver.scene.chosen:
            go(driver, f"stop-{stop}")
        yield f"region-{number}"
