"""The share of a core that a game of bots takes, shown and minimised. It needs a window manager.

python -m tests.benchmarks.minimised
"""

import tempfile
import threading
import time
from pathlib import Path

from scenes import sound
from scenes.window import Loop, open_window
from tests.scenes.driver import Driver

SECONDS = 10


def share_of_a_core(loop, app, seconds):
    app.running = True
    threading.Timer(seconds, app.quit).start()
    before = time.process_time()
    loop.run()
    return (time.process_time() - before) / seconds


if __name__ == "__main__":
    window = open_window()
    sound.start()
    driver = Driver(Path(tempfile.mkdtemp()), surface=window.get_surface())
    driver.start("amunre", "easy,easy,easy")
    loop = Loop(window, driver.app, driver.home.settings)
    print(f"shown: {share_of_a_core(loop, driver.app, SECONDS):.1%}")
    window.minimize()
    share_of_a_core(loop, driver.app, 2)  # while the music fades
    print(f"minimised: {share_of_a_core(loop, driver.app, SECONDS):.1%}")
    sound.stop()
    driver.close()
