"""What a player does in any puzzle mode."""

from tests.scenes.solving import solve


def go(driver, *names):
    for name in names:
        driver.click(name)
    return driver.scene


def begin(driver):
    if "ready" in driver.targets():
        driver.click("ready")


def win(driver, seconds=1):
    """Think for a while, solve, and sit through the celebration."""
    begin(driver)
    driver.wait(seconds)
    solve(driver, driver.scene.bench)
    driver.wait(2)
    driver.wait(0)
