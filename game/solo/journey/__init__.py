"""The journey: regions of stops, drawn in Tiled. `docs/create/journey.md` describes the files."""
