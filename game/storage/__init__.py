"""The player's own files: games, settings and history. `docs/data.md` describes the folder."""
