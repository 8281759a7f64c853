"""The player's own files: games, settings and history. See `docs/create/data.md`."""
