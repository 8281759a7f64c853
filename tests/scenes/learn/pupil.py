"""A newcomer who knows nothing, and does only what the guide's hand shows."""

from scenes.learn.invitations import Graduation
from scenes.learn.remark import Remark


def follow_the_hand(driver):
    touch = driver.scene.instruction.touch
    driver.drag(*touch) if len(touch) == 2 else driver.tap(touch[0])


def study(driver, act=follow_the_hand, go_on=None, until=lambda: False, watch=lambda: None):
    """Play a tutorial to its end. `watch` is called whenever something is asked of the pupil."""
    for _ in range(600):
        driver.wait(0.7)
        scene = driver.scene
        if isinstance(scene, Graduation) or until():
            return
        if isinstance(scene, Remark):
            driver.wait()
            watch()
            (go_on or driver.click)("next")
        elif scene.instruction and scene.instruction.touch:
            driver.wait()
            if driver.scene is scene and scene.instruction:
                watch()
                act(driver)
        elif scene.instruction:
            watch()
            driver.wait(30)
    raise AssertionError(f"stuck at {driver.scene.instruction}")
