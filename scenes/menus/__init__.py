"""The title screen, the settings and the list of saved games."""
