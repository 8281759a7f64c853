"""The kinds of puzzle. Each has a checker, a complete solver, a grade and a generator."""
