"""The one kit of panels, buttons and forms. Each game gives it a skin."""
