"""What both games' screens share: set-up, the table, pausing, results, replay and review."""
