"""The editor's screens: packs and their puzzles, both games' decks, and the trial of a deck."""
