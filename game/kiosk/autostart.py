"""Starts a command when the user logs in, in each system's own way."""

import contextlib
import os
import plistlib
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from game.base.errors import naming_file
from game.base.files import remove, write_atomically

_NAME = "Sandglass"  # the installer for Windows removes the value of this name
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"

if sys.platform == "win32":
    import winreg

    def is_on() -> bool:
        with (
            contextlib.suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key,
        ):
            return bool(winreg.QueryValueEx(key, _NAME))
        return False

    def switch_on(command: Sequence[str]) -> None:
        with (
            naming_file(Path(_RUN_KEY)),
            winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key,
        ):
            winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command))

    def switch_off() -> None:
        with (
            naming_file(Path(_RUN_KEY)),
            winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key,
        ):
            if is_on():
                winreg.DeleteValue(key, _NAME)

else:

    def is_on() -> bool:
        return _entry_file().exists()

    def switch_on(command: Sequence[str]) -> None:
        entry = _launch_agent(command) if sys.platform == "darwin" else _desktop_entry(command)
        with naming_file(path := _entry_file()):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, entry, private=False)

    def switch_off() -> None:
        with naming_file(path := _entry_file()):
            remove(path)


def _entry_file() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/LaunchAgents/sandglass.kiosk.plist"
    configuration = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(configuration, "autostart/sandglass-kiosk.desktop")


def _launch_agent(command: Sequence[str]) -> str:
    agent = {"Label": "sandglass.kiosk", "ProgramArguments": list(command), "RunAtLoad": True}
    return plistlib.dumps(agent).decode()


def _desktop_entry(command: Sequence[str]) -> str:
    """Return an XDG entry. Each word is escaped twice: as in a shell, and then as a string."""
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    line = " ".join(quoted).replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
    return f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\n"
