"""Two Syncthing instances that know only each other, on loopback."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from xml.etree import ElementTree

# Everything by which Syncthing would reach another host.
OFFLINE = {
    "globalAnnounceEnabled": "false",
    "localAnnounceEnabled": "false",
    "relaysEnabled": "false",
    "natEnabled": "false",
    "stunKeepaliveStartS": "0",
    "urAccepted": "-1",
    "crashReportingEnabled": "false",
    "autoUpgradeIntervalH": "0",
    "startBrowser": "false",
}


@contextmanager
def synced_pair(root):
    """Yield two folders that are kept equal."""
    homes = [root / f"syncthing-{name}" for name in "ab"]
    addresses = {}
    for home in homes:
        options = "--no-default-folder", "--skip-port-probing", f"--home={home}"
        subprocess.run(["syncthing", "generate", *options], check=True, capture_output=True)
        device = ElementTree.parse(home / "config.xml").find("device").get("id")
        addresses[device] = f"tcp://127.0.0.1:{_free_port()}"
    with ExitStack() as stack:
        for home, address in zip(homes, addresses.values(), strict=True):
            _configure(home, address, addresses)
            options = "--no-browser", "--no-restart", "--no-upgrade", "--no-default-folder"
            command = ["syncthing", "serve", *options, f"--home={home}"]
            log = stack.enter_context((home / "log").open("w"))
            process = stack.enter_context(subprocess.Popen(command, stdout=log, process_group=0))
            stack.callback(os.killpg, process.pid, signal.SIGTERM)
        yield [home / "scores" for home in homes]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _configure(home, own_address, addresses):
    tree = ElementTree.parse(home / "config.xml")
    root = tree.getroot()
    root.find("gui").set("enabled", "false")
    for name, value in {**OFFLINE, "listenAddress": own_address}.items():
        (option,) = root.findall(f"options/{name}")
        option.text = value
    root.remove(root.find("device"))
    (home / "scores").mkdir()
    watching = {"fsWatcherEnabled": "true", "fsWatcherDelayS": "1", "rescanIntervalS": "60"}
    folder = ElementTree.SubElement(
        root, "folder", watching, id="scores", path=str(home / "scores")
    )
    for device, address in addresses.items():
        ElementTree.SubElement(folder, "device", id=device)
        ElementTree.SubElement(
            ElementTree.SubElement(root, "device", id=device), "address"
        ).text = address
    tree.write(home / "config.xml")
