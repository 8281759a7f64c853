"""A newcomer who knows nothing, and does only what the guide's hand shows."""

from pygame import K_DOWN, K_LEFT, K_RETURN, K_RIGHT, K_TAB, K_UP, K_e, K_f, K_r, K_t

from scenes.learn.invitations import Invitation
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes.solving import bench_of, pull_trigger

KEYS = {"E": K_e, "LB": K_e, "R": K_r, "RB": K_r, "F": K_f, "X": K_f, "Tab": K_TAB}
KEYS |= {"T": K_t, "Y": K_t}


def follow_the_hand(driver):
    touch = driver.scene.guidance.instruction.touch
    driver.drag(*touch) if len(touch) == 2 else driver.tap(touch[0])


def study(driver, act=follow_the_hand, go_on=None, until=lambda: False, watch=lambda: None):
    """Play a tutorial to its end. `watch` is called whenever something is asked of the pupil."""
    for _ in range(600):
        driver.wait(0.7)
        scene = driver.scene
        if isinstance(scene, Invitation) or until():
            return
        if isinstance(scene, NoteOverlay):
            driver.wait()
            watch()
            (go_on or driver.click)("next")
        elif scene.guidance.instruction and scene.guidance.instruction.step != "unaided":
            driver.wait()
            if driver.scene is scene and scene.guidance.instruction:
                watch()
                act(driver)
        elif scene.guidance.instruction:
            watch()
            driver.wait(30)
    raise AssertionError(f"stuck at {driver.scene.guidance.instruction}")


def follow_the_focus(driver, pad):
    """Press the key that the guide names, steer to the glow, or else press what has the focus."""
    scene, hit = driver.scene, driver.pad if pad else driver.key
    step, key = scene.guidance.instruction.step, scene.guidance.instruction.values.get("key")
    if key == "RT":
        pull_trigger(driver)
    elif key:
        hit(KEYS[key])
    elif step.endswith(".place") and bench_of(scene).cursor != scene.pieces.step.place:
        x, y = scene.guidance.instruction.touch[0] - bench_of(scene).home_of(
            bench_of(scene).selected
        )
        across, down = (K_LEFT, K_RIGHT)[x > 0], (K_UP, K_DOWN)[y > 0]
        hit(across if abs(x) > abs(y) else down)
    else:
        hit(K_RETURN)
