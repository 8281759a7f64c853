"""Starting the kiosk at log-in."""

import plistlib
import shlex
import sys

import pytest

from game.kiosk import autostart

COMMAND = ["/opt/sand glass/sandglass", "--data", '/home/미나/50% "off" $HOME', "kiosk"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="would change the user's registry")


def test_one_switch_writes_the_entry_and_the_other_removes_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    autostart.switch_on(COMMAND)
    [entry] = tmp_path.glob("autostart/*.desktop")
    line = entry.read_text(encoding="utf-8").partition("Exec=")[2]
    unescaped = line.replace("%%", "%").replace("\\\\", "\\").replace("\\$", "$")
    assert (autostart.is_on(), shlex.split(unescaped)) == (True, COMMAND)
    autostart.switch_off()
    assert (autostart.is_on(), entry.exists()) == (False, False)


def test_macos_gets_a_launch_agent(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(autostart, "sys", type("Mac", (), {"platform": "darwin"}))
    autostart.switch_on(COMMAND)
    [agent] = tmp_path.glob("Library/LaunchAgents/*.plist")
    assert plistlib.loads(agent.read_bytes())["ProgramArguments"] == COMMAND
