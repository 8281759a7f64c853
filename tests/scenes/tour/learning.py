"""The rules, page by page, and the tutorials."""

from game.learn.rule_numbers import RuleNumbers
from game.learn.script import has_tutorial
from game.match.registry import GAMES
from scenes.learn.help import all_pages
from scenes.learn.invitations import BackToSetup, TutorialDone, TutorialOffer
from scenes.learn.note_overlay import NoteOverlay
from scenes.stack import routes
from tests.scenes.learn.pupil import follow_the_hand


def help_pages(driver):
    driver.click("learn")
    yield "learn"
    driver.click("credits")
    yield "credits"
    for page in all_pages(RuleNumbers()):
        driver.go(routes.Rules(page.topic))
        yield page.topic.replace(".", "-")


def tutorials(driver):
    for game in filter(has_tutorial, GAMES):
        driver.go(routes.Setup(game))
        driver.stack.push(TutorialOffer(driver.context, game))
        yield f"{game}-welcome"
        driver.go(routes.Tutorial(game))
        for number, name in enumerate(_steps(driver), 1):
            yield f"{game}-{number:02}-{name}"
        yield f"{game}-graduation"
        driver.stack.push(BackToSetup(driver.context, game))
        yield f"{game}-back-to-setup"


def _steps(driver):
    seen = set()
    while not isinstance(scene := driver.scene, TutorialDone):
        driver.wait(0.7)
        driver.wait()
        if driver.scene is not scene:
            continue
        if isinstance(scene, NoteOverlay):
            yield scene.note.key.rpartition(".")[2]
            driver.click("next")
        elif instruction := scene.guidance.instruction:
            if instruction.step and (words := _wording(scene)) not in seen:
                seen.add(words)
                yield instruction.step
            driver.wait(30) if instruction.step == "unaided" else follow_the_hand(driver)


def _wording(scene):
    step, scripted = scene.guidance.instruction.step, scene.guidance.guide.scripted
    return scripted.wording.get(step, step) if scripted else step
