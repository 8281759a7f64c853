"""What a player earns over time: ratings, achievements and the journey."""
