"""Keys, gamepads and fingers, turned into what scenes already understand: taps and shortcuts."""
