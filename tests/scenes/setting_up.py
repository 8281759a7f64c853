"""Sets a table as a player does, by clicks on the set-up screen."""

# The named opponents who are seated for the plain bots, in the order in which they are used.
_STEPS = {"easy": "123", "medium": "456", "hard": "87"}


def click(driver, *names):
    for name in names:
        driver.click(name)


def set_seats(driver, seats):
    """Turn the ready table into, for example, "human,hard,human". Further humans are guests."""
    roster, unused = driver.scene.roster, {word: list(steps) for word, steps in _STEPS.items()}
    words = seats.split(",")
    click(driver, "seat-2", "remove", "seat-1", "person", "guest")
    for _ in words[2:]:
        click(driver, "add-person", "guest")
    for seat, word in enumerate(words):
        if word != "human":
            click(driver, f"seat-{seat}", "opponent", f"level-{unused[word].pop(0)}")
    assert [seat.player for seat in roster.seats] == words


def choose(driver, *options):
    """Press buttons behind More options."""
    click(driver, "more", *options, "close")


def open_guest(driver):
    """Add a guest, and open the dialog with their name."""
    click(driver, "add-person", "guest")
    driver.click(f"seat-{len(driver.scene.roster.places) - 1}")
