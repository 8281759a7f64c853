"""Devices and each seat's input: from pygame's events to a pane's presses, drags and actions."""
