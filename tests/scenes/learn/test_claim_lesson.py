import re
from functools import partial

import pytest

from game.arcade.stars import total_stars
from game.base.paths import LEVELS
from game.base.text import speaking
from game.core.looks import Portrait
from game.learn.script import Script
from game.solo.journey.loading import load_journey
from game.solo.journey.stops import Contest, Lesson
from game.solo.journey.stored import has_finished_lesson
from scenes.learn.note_overlay import NoteOverlay
from scenes.stack import routes
from tests.scenes.learn.pupil import follow_the_focus, study


def test_following_the_hand_wins_with_two_colours_and_leads_to_a_game_of_claim(driver):
    driver.click("learn")
    driver.click("tutorial-enigma-claim")
    table, told = driver.stack.ground, []

    def watch():
        if isinstance(driver.scene, NoteOverlay):
            told.append(driver.scene.note)

    study(driver, watch=watch)
    script = Script.load("enigma", "claim")
    assert told == [*(note for each in script.moves for _, note in each.notes), *script.ending]
    assert table.table.scores == (5, 3)
    assert has_finished_lesson(driver.data.players.history(), "enigma-claim")
    assert not has_finished_lesson(driver.data.players.history(), "enigma")
    driver.wait()
    driver.click("yes")
    assert driver.match.record.setup["scoring"] == "claim"


def test_the_journey_teaches_claim_before_it_is_played():
    tasks = [stop.task for region in load_journey(LEVELS)[0] for stop in region.stops]
    games = [t for t in tasks if isinstance(t, Contest) and t.setup.get("scoring") == "claim"]
    assert len(games) == 3
    assert tasks.index(Lesson("enigma", "claim")) < tasks.index(games[0])


def stars_on_the_title(driver):
    """Return each player's stars, after they have been the current player."""
    players = driver.data.players
    for player in players.all:
        players.choose(player)
        driver.go(routes.Title())
    return [total_stars(players.history(player).attempts()) for player in players.all]


def test_a_lessons_stars_go_to_whoever_finished_it(driver):
    players = driver.data.players
    players.choose(players.add("Bo", Portrait.IBIS))
    driver.go(routes.Tutorial("enigma", variant="claim"))
    driver.wait()
    study(driver)
    assert stars_on_the_title(driver) == [0, 3]


def test_an_earlier_releases_lesson_stays_with_the_players_of_that_time(launch):
    driver = launch()
    driver.data.players.add("Bo", Portrait.IBIS)
    driver.data.settings.mark_seen("tutorial.enigma.finished")
    driver.close()
    driver = launch()
    driver.data.players.add("Cy", Portrait.CAT)
    driver.close()
    assert stars_on_the_title(launch()) == [3, 3, 0]


@pytest.mark.usefixtures("undrawn")
def test_the_keys_instruction_names_the_cup_that_has_the_focus(driver):
    driver.press("learn")
    driver.press("tutorial-enigma-claim")
    named = []

    def watch():
        scene = driver.scene
        if not isinstance(scene, NoteOverlay) and scene.guidance.instruction.step == "keys.add":
            said = scene.guide.words_for(scene.guidance.instruction, scene.form.device, 1)
            named.append(re.findall(r"×(\d+)", "".join(span.words for span in said)))

    study(
        driver, partial(follow_the_focus, pad=False), driver.press, lambda: len(named) == 3, watch
    )
    assert sorted(named) == [["1"], ["1"], ["2"]]


@pytest.mark.parametrize(
    ("language", "by", "wanted"),
    [
        ("en", "mouse", "^Tap [^.]+ to take its tile.$"),
        ("en", "keys", "^Press Enter on [^.]+ to take its tile.$"),
        ("en", "pad", "^Press A on [^.]+ to take its tile.$"),
        ("ko", "mouse", "[을를] 눌러 타일을 가져오세요.$"),
        ("ko", "keys", "[을를] Enter로 눌러 타일을 가져오세요.$"),
    ],
)
def test_an_instruction_names_the_device_in_hand(driver, language, by, wanted):
    press = driver.click if by == "mouse" else partial(driver.press, pad=by == "pad")
    driver.speak(language)
    driver.go(routes.Tutorial("enigma", variant="claim"))
    table = driver.stack.ground
    study(driver, go_on=press, until=lambda: table.guidance.instruction)
    with speaking(language):
        said = table.guidance.guide.words_for(table.guidance.instruction, table.form.device, 0)
    assert re.search(wanted, "".join(span.words for span in said))
