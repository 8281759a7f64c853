"""Everything that needs no screen: rules, puzzles, bots, records, levels and commands."""

__version__ = "0.1.0"
