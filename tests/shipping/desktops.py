"""What the try-out asks of the system's desktop: who has a window, and that it be closed."""

import contextlib
import ctypes
import subprocess
import sys

from tests.scenes.test_window import environment


class X11:
    """A display of its own, under Xvfb."""

    def __init__(self, display):
        self.variables = environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0")

    def window_owners(self):
        search = ["xdotool", "search", "--onlyvisible", "--class", ".", "getwindowpid", "%@"]
        found = subprocess.run(search, env=self.variables, capture_output=True)
        return set(map(int, found.stdout.split()))

    def close_window(self, process):
        process.terminate()  # which SDL reports as a request to close


class Windows:
    """The desktop of whoever runs the tests."""

    WM_CLOSE = 0x10

    def __init__(self):
        self.variables = environment()
        self._user32 = ctypes.windll.user32

    def window_owners(self):
        return set(self._windows())

    def close_window(self, process):
        self._user32.PostMessageW(self._windows()[process.pid], self.WM_CLOSE, 0, 0)

    def _windows(self):
        windows, window, owner = {}, None, ctypes.c_ulong()
        while window := self._user32.FindWindowExW(None, window, None, "Sandglass"):
            if self._user32.IsWindowVisible(window):
                self._user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
                windows[owner.value] = window
        return windows


@contextlib.contextmanager
def open_desktop():
    if sys.platform == "win32":
        yield Windows()
        return
    # A server that reset whenever its last client left would now and then turn a window away.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield X11(f":{int(server.stdout.readline())}")
        server.terminate()
