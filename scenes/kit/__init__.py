"""The panels, buttons and forms that all screens share. Each game styles them with a skin."""
