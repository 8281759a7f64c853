"""The screens around the games. Their widgets are pygame-gui's."""
