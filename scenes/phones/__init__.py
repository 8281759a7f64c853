"""Draws the phones' panes off screen, and shows the host who has joined."""
