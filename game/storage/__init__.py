"""The player's own files: saved games and settings. `docs/data.md` describes the folder."""
