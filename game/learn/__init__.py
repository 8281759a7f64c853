"""The content of the tutorials and of help. `scenes/learn/` shows it."""
