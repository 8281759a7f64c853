"""Learning the games: the tutorials, the coach, the illustrated rules and the credits."""
