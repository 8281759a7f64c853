"""The duel: its rounds, a pane for each racer, and the scene that holds them."""
