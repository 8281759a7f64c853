"""What the editor changes and how that is written. `docs/create/editor.md` describes it."""
