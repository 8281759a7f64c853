"""A toy game and a toy puzzle, which prove that a descriptor is all that either needs.

docs/develop/extending.md uses them as its examples. The TOML files have their catalogue entries.
"""
