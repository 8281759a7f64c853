"""What an unattended kiosk needs besides its screens."""
