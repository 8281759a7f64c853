"""Everything that needs no screen: rules, puzzles, bots, records, levels and commands."""

__version__ = "0.2.0"
