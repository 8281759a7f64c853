from game.base.paths import LEVELS
from game.learn.script import Script, finished_key
from game.solo.journey.loading import load_journey
from game.solo.journey.stops import Contest, Lesson
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes.learn.pupil import study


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
    assert driver.context.settings.has_seen(finished_key("enigma-claim"))
    assert not driver.context.settings.has_seen(finished_key("enigma"))
    driver.wait()
    driver.click("yes")
    assert driver.match.record.setup["scoring"] == "claim"


def test_the_journey_teaches_claim_before_it_is_played():
    tasks = [stop.task for region in load_journey(LEVELS)[0] for stop in region.stops]
    games = [t for t in tasks if isinstance(t, Contest) and t.setup.get("scoring") == "claim"]
    assert len(games) == 3
    assert tasks.index(Lesson("enigma", "claim")) < tasks.index(games[0])
