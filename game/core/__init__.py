"""What both games are written against: the game protocol, advice, seats and grids."""
