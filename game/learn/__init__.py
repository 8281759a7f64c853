"""What is taught, and when. `scenes/learn/` shows it."""
