"""Amun-Re's screens. One scene draws the table, and each step has a view for its middle."""
